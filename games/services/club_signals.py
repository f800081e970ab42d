"""How a club, which the rest never imports, follows the games that are `part_of` it."""

from django.dispatch import Signal

# With `game` and `player`, who has no seat at it. A receiver raises PermissionDenied to refuse.
club_game_opened = Signal()
# With `game`, in the transaction that finishes one of its hands.
club_hand_finished = Signal()
# With `game`, `again` and `player`, in the transaction in which that player starts its rematch.
club_rematch_started = Signal()
