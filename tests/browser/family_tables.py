"""Family tables with long names, showing each banner."""

from datetime import timedelta

from django.utils import timezone

from games.services import players, seat_recovery
from tests.factories import PlayerFactory, table_of
from tests.table_positions import positions

NAMES = ("Aunt Margaret", "Grandma Rose", "Bernadette", "Uncle Walter")


def seated(position):
    state = positions()[position]
    people = [PlayerFactory(name=name) for name in NAMES[: state.rules.seats]]
    game = table_of(*people, state=state, hints=True)
    game.seats.update(seen_at=timezone.now() + timedelta(hours=1))  # however slow the test
    return game, people


def family_tables():
    """Yield the name of each, its game, and who is looking."""
    for position in (
        "play",
        "auction-play",
        "double-bidding",
        "auction-concession",
        "auction-score",
        "two-hand-melded",
        "two-hand-offers",
    ):
        game, people = seated(position)
        yield f"family-{position}", game, people[0]
    for position in ("play", "auction-play", "game-over", "two-hand-melded"):
        yield f"watching-{position}", seated(position)[0], None
    for position in ("meld", "play", "score"):
        game, people = seated(position)
        seat_recovery.ask(game=game, number=1, player=PlayerFactory())
        yield f"seat-request-{position}", game, people[0]
    game, people = seated("play")
    game.seats.filter(number=0).update(seen_at=timezone.now() - timedelta(minutes=5))
    yield "away", game, people[1]
    game, people = seated("double-play")
    players.delete_player(player=people[1])
    yield "replaced", game, people[0]
