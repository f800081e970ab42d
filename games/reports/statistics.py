"""A player's record, by game and level. Shared deals and practice are no part of it."""

from dataclasses import dataclass

from django.db.models import Avg, Case, Count, F, Q, Value, When

from games.engine.rules import PRESETS
from games.models import Game, HandPlayed, Player
from games.presenters import descriptions

FRIENDS = "friends"  # in place of a level


@dataclass
class Line:
    game: str
    has_bidding: bool
    against: str
    hands: int
    hinted: int
    handed_over: int
    contracts: int
    made: int
    meld: float | None
    best: HandPlayed | None
    won: int = 0
    lost: int = 0


def lines(player: Player) -> list[Line]:
    against = Case(
        When(seat__game__kind=Game.Kind.FRIENDS, then=Value(FRIENDS)),
        default=F("seat__game__level"),
    )
    played = HandPlayed.objects.filter(seat__player=player).annotate(
        preset=F("seat__game__preset"), against=against
    )
    sums = played.values("preset", "against").annotate(
        hands=Count("pk"),
        with_hints=Count("pk", filter=Q(hinted=True)),
        handed_over=Count("pk", filter=Q(points=None)),
        contracts=Count("made"),
        contracts_made=Count("pk", filter=Q(made=True)),
        average_meld=Avg("meld"),
    )
    found = {}
    for row in sums:
        scored = played.filter(preset=row["preset"], against=row["against"], points__isnull=False)
        level = descriptions.LEVELS.get(row["against"])
        found[row["preset"], row["against"]] = Line(
            game=descriptions.GAMES[row["preset"]].title,
            has_bidding=PRESETS[row["preset"]].has_bidding,
            against=f"Against {level.title}" if level else "With friends",
            hands=row["hands"],
            hinted=row["with_hints"],
            handed_over=row["handed_over"],
            contracts=row["contracts"],
            made=row["contracts_made"],
            meld=row["average_meld"],
            best=scored.select_related("hand__game").order_by("points", "pk").last(),
        )

    finished = player.seats.filter(
        game__status=Game.Status.OVER, game__kind__in=(Game.Kind.SOLO, Game.Kind.FRIENDS)
    )
    for seat, preset, kind, level_name, winners in finished.values_list(
        "number", "game__preset", "game__kind", "game__level", "game__winners"
    ):
        if line := found.get((preset, FRIENDS if kind == Game.Kind.FRIENDS else level_name)):
            won = PRESETS[preset].side(seat) in winners
            line.won, line.lost = line.won + won, line.lost + (not won)
    order = [
        (preset, level)
        for preset in descriptions.GAMES
        for level in (*descriptions.LEVELS, FRIENDS)
    ]
    return [found[key] for key in order if key in found]
