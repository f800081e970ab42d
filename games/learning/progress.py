"""The points that a player loses a hand, over time and beside the levels."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from games.coach import losses, puzzles
from games.coach.decision_kinds import Kind
from games.learning import reviews
from games.learning.kind_descriptions import KINDS, KindDescription
from games.models import Player, Review
from games.presenters import descriptions

FEW = 20  # hands; under this, one bad hand swings the average
MOST_BARS = 10
BASELINE, TALLEST = 86, 66  # in templates/learning/_losses_chart.html
OWN_WIDTH, LEVELS_FROM, LEVEL_WIDTH = 160, 167, 51


class Bar(NamedTuple):
    x: int
    width: int
    height: int
    value: float
    label: str = ""  # a level's

    @property
    def y(self) -> int:
        return BASELINE - self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


class LossChart(NamedTuple):
    title: str
    average: float
    own: list[Bar]  # from the oldest hands
    levels: list[Bar]


@dataclass(frozen=True)
class GameProgress:
    preset: str
    title: str
    unit: str
    decimals: int
    hands: int
    levels_hands: int  # that each level's figure rests on
    charts: list[LossChart]
    mistakes: Counter[Kind]

    @property
    def is_few(self) -> bool:
        return self.hands < FEW

    @property
    def hands_to_a_bar(self) -> int:
        return _hands_to_a_bar(self.hands)

    @property
    def commonest(self) -> Kind:
        return self.mistakes.most_common(1)[0][0]

    @property
    def commonest_description(self) -> KindDescription:
        return KINDS[self.commonest]

    @property
    def mistake_counts(self) -> tuple[int, int]:
        """Of the commonest kind, and in all."""
        return self.mistakes[self.commonest], self.mistakes.total()

    @property
    def has_puzzles(self) -> bool:
        return any(each.kind == self.commonest for each in puzzles.shipped().values())


def by_game(player: Player) -> list[GameProgress]:
    oldest_first = list(reviews.unaided(player)[: reviews.MOST_REVIEWS])[::-1]
    games = (
        [each for each in oldest_first if each.hand.game.preset == preset]
        for preset in descriptions.GAMES
    )
    return [_progress(reviewed) for reviewed in games if reviewed]


def _progress(reviewed: list[Review]) -> GameProgress:
    rules = reviewed[0].hand.game.rules
    lost = [
        losses.losses_in(each.hand.game.rules, each.hand.actions, reviews.verdicts_of(each))
        for each in reviewed
    ]
    levels_hands, levels = losses.of_the_levels(rules.preset)
    charts = [
        chart(
            part.capitalize(),
            [getattr(each, part) for each in lost],
            {level: getattr(each, part) for level, each in levels.items()},
        )
        for part in (("bidding", "play") if rules.has_bidding else ("play",))
    ]
    return GameProgress(
        preset=rules.preset,
        title=descriptions.GAMES[rules.preset].title,
        unit="chips" if rules.is_for_chips else "points",
        decimals=2 if rules.is_for_chips else 1 if rules.trick_total < 100 else 0,
        hands=len(reviewed),
        levels_hands=levels_hands,
        charts=charts,
        mistakes=Counter(each.kind for one in reviewed for each in reviews.mistakes_in(one)),
    )


def _hands_to_a_bar(hands: int) -> int:
    return -(-hands // MOST_BARS)


def chart(title: str, own: Sequence[float], levels: Mapping[str, float]) -> LossChart:
    """The newest bar is always a full one; the oldest may stand for fewer hands."""
    size = _hands_to_a_bar(len(own))
    averages = [fmean(own[max(0, end - size) : end]) for end in range(len(own), 0, -size)][::-1]
    most = max(*averages, *levels.values()) or 1
    step = OWN_WIDTH // max(len(averages), 4)

    def bar(x: int, width: int, value: float, label: str = "") -> Bar:
        return Bar(x, width, max(2, round(TALLEST * value / most)), value, label)

    return LossChart(
        title,
        fmean(own),
        [bar(n * step, step - 3, value) for n, value in enumerate(averages)],
        [
            bar(LEVELS_FROM + n * LEVEL_WIDTH + 10, LEVEL_WIDTH - 20, value, level.capitalize())
            for n, (level, value) in enumerate(levels.items())
        ],
    )
