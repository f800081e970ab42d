"""Every route, tried by a table's owner, a tablemate and a stranger; then sent junk."""

import re

import pytest
from django.contrib import admin
from django.db import transaction
from django.urls import reverse

from games import daily_clock
from games.coach.puzzles import shipped
from games.engine.rules import CUTTHROAT
from games.models import Claim, Game, Hand, Review, RuleSet, Seat
from games.pad.models import Pad
from games.pad.services import handover_token
from games.services import moves, rule_sets, seat_recovery
from pinochle_site import urls
from tests.club_routes import CLUB_ROUTES
from tests.factories import client_of, daily_deal, game_at, table_of
from tests.hands import dealt
from tests.html_pages import HTMX, soup
from tests.junk_input import stored
from tests.pads import pad_of
from tests.routes import parameters, patterns
from tests.table_positions import positions

OPEN, SEATED, NO = (200, 200, 200), (200, 200, 403), (405, 405, 405)
MOVED, SEATED_MOVED, MISSING = (302, 302, 302), (302, 302, 403), (404, 404, 404)
BAD = (400, 400, 400)

# What a GET and an empty POST get, at a table of friends: for the owner, a tablemate, a stranger.
ROUTES = {
    **dict.fromkeys(["table", "follow", "news", "choosing", "sheet", "table-rules"], (OPEN, NO)),
    **dict.fromkeys(["redraw", "moved-on", "hand", "record", "replay", "shared"], (OPEN, NO)),
    **dict.fromkeys(["home", "rules", "game-rules", "manifest", "healthz", "meld"], (OPEN, NO)),
    **dict.fromkeys(["archive", "history", "statistics"], (OPEN, NO)),
    **dict.fromkeys(["account", "download", "password-changed", "reset-sent"], (OPEN, NO)),
    **dict.fromkeys(["settings", "friends", "daily", "day"], (OPEN, MOVED)),
    **dict.fromkeys(["sign-up", "sign-in", "open-record"], (OPEN, BAD)),
    **dict.fromkeys(["new-game", "abandon", "email", "sign-out"], (NO, MOVED)),
    **dict.fromkeys(["again", "practise"], (NO, SEATED_MOVED)),
    **dict.fromkeys(["delete", "new-password", "admin-sign-in"], (OPEN, OPEN)),
    "hands": (SEATED, NO),
    **dict.fromkeys(["move", "claim", "finish"], (NO, SEATED)),
    "people": (NO, (409, 409, 403)),
    "hint": (NO, (200, 409, 403)),
    "review": (SEATED, SEATED_MOVED),
    "retry": ((200, 404, 403), (200, 404, 403)),
    "retry-answer": ((302, 404, 403), NO),
    "join": ((302, 302, 200), (302, 302, 409)),
    "seat": (OPEN, (302, 409, 302)),  # the link is the owner's, and is all that it takes
    "rename": (NO, BAD),
    "leaderboard": (OPEN, BAD),
    "password": (MOVED, MOVED),
    "reset": (MISSING, MISSING),
    **dict.fromkeys(["rule-sets", "rule-set"], (OPEN, NO)),
    **dict.fromkeys(["keep-rule-set", "delete-rule-set"], (NO, MOVED)),
    **dict.fromkeys(["lessons", "puzzles"], (OPEN, NO)),
    **dict.fromkeys(["next-puzzle", "next-mistake", "puzzle-answer"], (MOVED, NO)),
    "lesson": (OPEN, MOVED),
    "puzzle": (OPEN, OPEN),
    "new-rule-set": (OPEN, OPEN),
    "change-rule-set": ((200, 403, 403), (400, 403, 403)),
    # The table's owner keeps the score on a pad too.
    **dict.fromkeys(["score-pad", "pads", "pad", "pad-news"], (OPEN, NO)),
    **dict.fromkeys(["print-pad", "pad-csv", "share-pad"], (OPEN, NO)),
    **dict.fromkeys(["new-pad", "delete-pad"], (NO, MOVED)),
    **dict.fromkeys(["pad-hand", "pad-penalty", "pad-draft"], (NO, (400, 403, 403))),
    **dict.fromkeys(["pad-line", "pad-names"], ((200, 403, 403), (400, 403, 403))),
    **dict.fromkeys(["remove-line", "restore-line"], (NO, (302, 403, 403))),
    "pad-meld": ((200, 403, 403), (409, 403, 403)),
    "pad-again": (NO, (409, 403, 403)),
    "take-pad": ((302, 200, 200), MOVED),
}
# These take no input, so junk beside the request changes nothing about what they do.
BARE = {"daily", "day", "again", "abandon", "practise", "hint", "review", "seat"}
BARE |= {"keep-rule-set", "delete-rule-set", "lesson"}
BARE |= {"delete-pad", "remove-line", "restore-line", "take-pad"}
# These read the junk, so they must refuse it and say why.
REFUSE_JUNK = {"new-game", "settings", "friends", "rename", "leaderboard", "people", "open-record"}
REFUSE_JUNK |= {"sign-up", "sign-in", "new-rule-set", "change-rule-set"}
REFUSE_JUNK |= {"new-pad", "pad-hand", "pad-penalty", "pad-draft", "pad-line", "pad-names"}
FIELDS = [
    *"bidder bid meld tricks ending side points note dealers dealer trick_total total".split(),
    *"rules level speed deck sound game kind sheet chose".split(),
    *"at version role behind hold why card cards trump add drop step try record page date".split(),
    *"only next name action do claim seat sure username password email pasted target title".split(),
]


def address(name, game):
    hand = game.hands.get(number=1)
    token = seat_recovery.token(game.seating[0]) if name == "seat" else hand.share_token
    known = {"code": game.code, "number": 1, "index": 0, "name": "score", "pk": hand.pk}
    known |= {"token": token, "when": daily_clock.today(), "uidb64": "MQ", "preset": "auction"}
    known |= {"slug": "tricks", "puzzle_code": next(iter(shipped()))}
    if "rule-set" in name:
        known["set_code"] = RuleSet.objects.get().code
    if pad := Pad.objects.first():
        known |= {"pad_code": pad.code, "side": 0, "so_far": 0}
        known["token"] = handover_token(pad) if name == "take-pad" else token
    path = reverse(name, kwargs={key: known[key] for key in parameters(urls.urlpatterns, name)})
    return f"{path}?at=1.0"


def into_second_hand(game):
    second = Hand.columns(dealt().deal)
    game.hands.create(number=2, stored_standing=game.stored_standing, **second)
    Game.objects.filter(pk=game.pk).update(hand_number=2)
    verdict = {"index": 0, "played": "bid 250", "best": "pass", "cost": 20, "flagged": True}
    verdicts = [verdict | {"gain": 0, "costs": {"pass": 0, "bid 250": 20}}]
    Review.objects.create(
        hand=game.hands.get(number=1), seat=0, verdicts=verdicts, decisions=1, judged=1
    )
    daily_deal()
    game = Game.objects.get(pk=game.pk)
    moves.let_computers_play(hand=game.hands.get(number=2))
    return game


@pytest.fixture
def game(family):
    rule_sets.create(player=family[0], title="Ours", rules=CUTTHROAT)
    pad_of(family[0], hands=1)
    return into_second_hand(table_of(*family[:2], state=positions()["score"], hints=True))


def test_every_route_has_an_entry():
    assert sorted(str(each.name) for each in patterns(urls.urlpatterns)) == sorted(
        [*ROUTES, *CLUB_ROUTES]
    )


@pytest.mark.parametrize("name", ROUTES)
def test_as_owner_tablemate_and_stranger(family, game, name):
    found = []
    for method in ("get", "post"):
        statuses = []
        for player in family[:3]:
            with transaction.atomic():
                before, rows = stored(), stored([Game, Seat, Hand, Claim])
                response = getattr(client_of(player), method)(address(name, game))
                statuses.append(response.status_code)
                if method == "get" or response.status_code >= 400:
                    assert stored() == before
                elif player == family[2] and name != "seat":
                    assert all(row in stored([Game, Seat, Hand, Claim]) for row in rows)
                transaction.set_rollback(True)
        found.append(tuple(statuses))
    assert tuple(found) == ROUTES[name]


def test_a_game_against_the_computer_is_closed_to_everyone_else(player, stranger):
    game = into_second_hand(game_at(positions()["score"], player))
    for name in ROUTES:
        if "code" in parameters(urls.urlpatterns, name):
            path = address(name, game)
            statuses = {stranger.get(path).status_code, stranger.post(path).status_code}
            assert statuses <= {403, 404, 405}, name


def test_the_admin_is_closed_to_players(owner):
    for model in admin.site._registry:
        path = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert owner.get(path).url.startswith("/admin/login/")


@pytest.mark.parametrize("name", ROUTES)
def test_junk_changes_nothing_and_is_never_taken_for_markup(family, game, name):
    """test_forms.py has the other half: a good form, with junk in one field at a time."""
    path, before = address(name, game), stored()
    marked = "<blink>\0"
    for who, junk in ((0, marked), (2, "\u202e" + "9" * 5000), (0, "²\x07../{}%")):
        client, form = client_of(family[who]), dict.fromkeys(FIELDS, junk)
        headers = HTMX if junk == marked else None
        with transaction.atomic():
            looked = client.get(path.split("?")[0], form, headers=headers)
            assert stored() == before
            sent = client.post(path.replace("1.0", "2.0"), form, headers=headers)
            assert name in BARE or stored() == before
            transaction.set_rollback(True)
        for response in (looked, sent):
            assert response.status_code < 500
            assert b"<blink>" not in response.getvalue()
            assert re.match(r"/(?!/)|$", response.get("Location", ""))
        if name in REFUSE_JUNK:
            assert sent.status_code in (400, 403, 409)
            assert sent.status_code != 400 or soup(sent).select(".alert")
