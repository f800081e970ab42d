"""What a GET and an empty POST get from each route of a club.

The cast is an organiser, a member, a removed member and a stranger, in that order.
"""

NO = (405,) * 4
OPEN, MEMBERS, ORGANISERS = (200,) * 4, (200, 200, 403, 403), (200, 403, 403, 403)
MEMBERS_MOVED, ORGANISERS_MOVED = (302, 302, 403, 403), (302, 403, 403, 403)
MEMBERS_BAD, ORGANISERS_BAD = (400, 400, 403, 403), (400, 403, 403, 403)

CLUB_ROUTES = {
    **dict.fromkeys(["clubs", "weekly-archive"], (OPEN, NO)),
    "new-club": (NO, (400,) * 4),
    "duplicate": (OPEN, (302,) * 4),
    "weekly-standings": (OPEN, (400,) * 4),
    "join-club": ((302, 302, 403, 200), (302, 302, 403, 400)),
    # The link is the member's, and is all that a stranger needs.
    "member-link": ((200, 302, 200, 200), (409, 302, 409, 302)),
    **dict.fromkeys(["club", "club-poster", "members", "member", "club-standings"], (MEMBERS, NO)),
    **dict.fromkeys(["club-results", "nights", "night", "night-screen"], (MEMBERS, NO)),
    **dict.fromkeys(["print-night", "night-csv", "board-replay"], (MEMBERS, NO)),
    **dict.fromkeys(["club-of-game", "club-of-pad"], (MEMBERS_MOVED, NO)),
    **dict.fromkeys(
        ["leave-club", "new-club-table", "sit-down", "keep-score"], (NO, MEMBERS_MOVED)
    ),
    **dict.fromkeys(["event", "board"], (MEMBERS, MEMBERS_MOVED)),
    **dict.fromkeys(["new-club-pad", "event-standings"], (MEMBERS, MEMBERS_BAD)),
    "club-events": (MEMBERS, ORGANISERS_BAD),
    **dict.fromkeys(["add-members", "rename-member"], (NO, ORGANISERS_BAD)),
    **dict.fromkeys(["club-settings", "new-night"], (ORGANISERS, ORGANISERS_BAD)),
    **dict.fromkeys(["night-round", "night-pairs"], (ORGANISERS, ORGANISERS_BAD)),
    **dict.fromkeys(["replace-link", "delete-club", "close-season"], (NO, ORGANISERS_MOVED)),
    **dict.fromkeys(["promote-member", "demote-member"], (NO, ORGANISERS_MOVED)),
    **dict.fromkeys(["remove-member", "restore-member"], (NO, ORGANISERS_MOVED)),
    **dict.fromkeys(["approve-member", "refuse-member"], (NO, ORGANISERS_MOVED)),
    **dict.fromkeys(["strike-result", "restore-result"], (NO, ORGANISERS_MOVED)),
    **dict.fromkeys(["undo-round", "end-night"], (NO, ORGANISERS_MOVED)),
}
