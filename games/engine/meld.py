"""Counting meld: always at its best, with only the cards that make it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.engine.cards import SUITS, Card, Cards, Suit, in_order
from games.engine.rules import Rules, Values

PINOCHLE = ("QS", "JD")
_TIMES = ("", "double ", "triple ", "quadruple ")
_ROUNDHOUSE = tuple(rank + suit for suit in SUITS for rank in "KQ")
_ROUNDHOUSE_PARTS = {"run", "royal marriage", "marriage", "kings around", "queens around"}


@dataclass(frozen=True)
class Combination:
    name: str
    points: int
    cards: Cards


@dataclass(frozen=True)
class Meld:
    combinations: tuple[Combination, ...] = ()
    points: int = 0
    cards: Cards = ()  # the fewest cards that show every combination


def patterns(trump: Suit, rules: Rules) -> Iterator[tuple[str, Cards, Values]]:
    """Yield every combination there is: its name, its cards and its values."""
    yield "run", tuple(rank + trump for rank in "ATKQJ"), rules.run
    yield "royal marriage", ("K" + trump, "Q" + trump), rules.royal_marriage
    for suit in SUITS:
        if suit != trump:
            yield "marriage", ("K" + suit, "Q" + suit), rules.marriage
    arounds = (
        ("aces around", "A", rules.aces),
        ("kings around", "K", rules.kings),
        ("queens around", "Q", rules.queens),
        ("jacks around", "J", rules.jacks),
    )
    for name, rank, values in arounds:
        yield name, tuple(rank + suit for suit in SUITS), values
    yield "pinochle", PINOCHLE, rules.pinochle
    yield "dix", ("9" + trump,), rules.dix


def count_meld(cards: Iterable[Card], trump: Suit, rules: Rules) -> Meld:
    """Count a hand's meld. With no trump ("") there is no run or dix, and no marriage is royal."""
    held = Counter(cards)
    has_roundhouse = all(card in held for card in _ROUNDHOUSE)
    found: list[Combination] = []
    shown: dict[Card, int] = {}
    runs = 0
    for name, pattern, values in patterns(trump, rules):
        times = min([held.get(card, 0) for card in pattern])
        if not times:
            continue
        for card in pattern if values[times - 1] else ():  # a family may not count it at all
            shown[card] = max(times, shown.get(card, 0))
        if name == "run":
            runs = times
        elif name == "royal marriage":
            times -= runs  # a run's own king and queen are not also a marriage
        points = values[times - 1] if times else 0
        if has_roundhouse and name in _ROUNDHOUSE_PARTS:
            # The roundhouse line holds one of each of its parts; only the excess is listed.
            if name == "run":
                name, points = "run, less its marriage", points - rules.royal_marriage[0]
            elif not (runs and name == "royal marriage"):
                points -= values[0]
                if times == 2:
                    name, times = f"another {name}", 1
                else:
                    name += ", less the first"
        if points:
            title = (_TIMES[times - 1] + name).capitalize()
            found.append(Combination(title, points, in_order(pattern * times)))
    if has_roundhouse:
        no_royal = 0 if trump else rules.royal_marriage[0] - rules.marriage[0]
        found.insert(0, Combination("Roundhouse", roundhouse_points(rules) - no_royal, _ROUNDHOUSE))
    total = sum(combination.points for combination in found)
    return Meld(tuple(found), total, in_order(Counter(shown).elements()))


def roundhouse_points(rules: Rules) -> int:
    """A marriage in every suit is the sum of its parts, not a bonus on top of them."""
    return rules.kings[0] + rules.queens[0] + rules.royal_marriage[0] + 3 * rules.marriage[0]


def nameable_suits(cards: Cards, rules: Rules) -> list[Suit]:
    """The suits that the holder of these cards may name trump."""
    return [
        suit
        for suit in SUITS
        if not rules.marriage_needed or ("K" + suit in cards and "Q" + suit in cards)
    ]


def best_meld(cards: Cards, rules: Rules) -> Meld:
    """Return the meld of these cards under whichever trump suits them best."""
    return max((count_meld(cards, suit, rules) for suit in SUITS), key=lambda meld: meld.points)
