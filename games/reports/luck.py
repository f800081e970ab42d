"""How were my cards? A player's aces and meld, against what chance gives."""

import random
from dataclasses import dataclass, replace
from functools import cache
from statistics import NormalDist

from django.db.models import Avg, Count

from games.engine.rules import PRESETS, Rules
from games.models import HandPlayed, Player
from games.presenters import descriptions
from games.services.hand_results import aces_and_meld

SAMPLE = 4000  # hands dealt to learn what meld chance gives
USUAL = 1.96  # standard errors: nineteen players in twenty fall within this


@dataclass(frozen=True)
class Measure:
    name: str
    yours: float
    chance: NormalDist  # of the average over this many hands
    decimals: int

    @property
    def low(self) -> float:
        return max(0, self.chance.mean - USUAL * self.chance.stdev)

    @property
    def high(self) -> float:
        return self.chance.mean + USUAL * self.chance.stdev

    @property
    def verdict(self) -> str:
        errors = self.chance.zscore(self.yours)
        if abs(errors) <= USUAL:
            return "Within the usual luck"
        return "A lucky run" if errors > 0 else "An unlucky run"

    @property
    def place(self) -> int:
        """From 0 to 100, along a line whose middle half is the usual luck."""
        return round(min(97, max(3, 50 + 25 * self.chance.zscore(self.yours) / USUAL)))


@dataclass(frozen=True)
class Luck:
    game: str
    hands: int
    measures: list[Measure]


def luck(player: Player) -> list[Luck]:
    """A widow changes how many cards are dealt, so hands with and without one are kept apart."""
    played = HandPlayed.objects.filter(seat__player=player).values_list(
        "seat__game__preset", "seat__game__stored_rules__widow"
    )
    found = []
    for preset, widow, hands, aces, meld in played.annotate(
        hands=Count("pk"), mean_aces=Avg("aces"), mean_meld=Avg("dealt_meld")
    ).order_by("-hands"):
        rules, title = replace(PRESETS[preset], widow=widow), descriptions.GAMES[preset].title
        if rules != PRESETS[preset]:
            title += f" with {rules.hand_size} cards"
        measures = [
            Measure("Aces a hand", aces, _averaged(aces_by_chance(rules), hands), 2),
            Measure("Meld in your best suit", meld, _averaged(_meld_by_chance(rules), hands), 0),
        ]
        found.append(Luck(title, hands, measures))
    return found


def aces_by_chance(rules: Rules) -> NormalDist:
    """The hypergeometric mean and spread."""
    pack, held, share = len(rules.pack), rules.hand_size, 1 / len(rules.ranks)
    return NormalDist(
        held * share, (held * share * (1 - share) * (pack - held) / (pack - 1)) ** 0.5
    )


@cache
def _meld_by_chance(rules: Rules) -> NormalDist:
    rng = random.Random(0)
    hands = (tuple(rng.sample(rules.pack, rules.hand_size)) for _ in range(SAMPLE))
    return NormalDist.from_samples(aces_and_meld(cards, rules.preset)[1] for cards in hands)


def _averaged(one_hand_margin: NormalDist, hands: int) -> NormalDist:
    return NormalDist(one_hand_margin.mean, one_hand_margin.stdev / hands**0.5)
