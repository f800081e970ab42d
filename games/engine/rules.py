"""The rules as a frozen value. Each game is a preset; no other code asks which game it is."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from games.engine.cards import FACES, RANKS, Card, Cards
from games.engine.errors import Malformed, quoted

Values = tuple[int, ...]  # a meld's worth held once, twice, and so on


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are four-hand partnership.

    Games store every field. A new field's default must be the behaviour from before it existed.
    """

    preset: str = "partnership"

    seats: int = 4
    sides: int = 2  # seats take the sides in turn, so partners sit opposite
    ranks: str = "ATKQJ9"
    copies: int = 2
    widow: int = 0  # cards that the bidder takes in, burying as many

    lowest_bid: int = 250
    bid_step: int = 10
    highest_bid: int = 5000
    dealer_is_stuck: bool = True

    run: Values = (150, 300)
    royal_marriage: Values = (40, 80)
    marriage: Values = (20, 40)
    aces: Values = (100, 1000)
    kings: Values = (80, 800)
    queens: Values = (60, 600)
    jacks: Values = (40, 400)
    pinochle: Values = (40, 300)
    dix: Values = (10, 20)
    only_bidder_melds: bool = False
    meld_alone_can_win: bool = False
    meld_needs_a_trick: bool = True
    concessions: bool = False

    must_always_beat: bool = True  # otherwise only when trump is led
    card_points: Values = (10, 10, 10, 0, 0, 0)  # ace to nine
    last_trick: int = 10

    target: int = 1500  # 0 where a match is a number of hands instead
    match_hands: int = 0
    starting_chips: int = 0  # 0 where the game is not played for chips

    @cached_property
    def pack(self) -> Cards:
        return tuple(card for card in FACES if card[0] in self.ranks for _ in range(self.copies))

    @cached_property
    def hand_size(self) -> int:
        return (len(self.pack) - self.widow) // self.seats

    @cached_property
    def worth(self) -> Mapping[Card, int]:
        """What each card counts when it is taken in a trick."""
        return {card: self.card_points[RANKS.index(card[0])] for card in FACES}

    @property
    def trick_total(self) -> int:
        return self.count(self.pack) + self.last_trick

    def count(self, cards: Iterable[Card]) -> int:
        return sum(map(self.worth.__getitem__, cards))

    def side(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def left_of(self, seat: int, places: int = 1) -> int:
        return (seat + places) % self.seats

    def as_stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Rules":
        fields: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in stored.items()
        }
        return cls(**fields)


PARTNERSHIP = Rules()

AUCTION = Rules(
    preset="auction",
    seats=3,
    sides=3,
    widow=3,
    lowest_bid=300,
    dealer_is_stuck=False,
    aces=(100, 200),
    kings=(80, 160),
    queens=(60, 120),
    jacks=(40, 80),
    pinochle=(40, 80),
    only_bidder_melds=True,
    meld_alone_can_win=True,
    meld_needs_a_trick=False,
    concessions=True,
    must_always_beat=False,
    card_points=(11, 10, 4, 3, 2, 0),
    target=0,
    match_hands=9,
    starting_chips=50,
)

PRESETS = {rules.preset: rules for rules in (PARTNERSHIP, AUCTION)}

# The fields that a player or a record may change, and the values on offer.
OPTIONS: dict[str, dict[str, tuple[int, ...]]] = {
    "partnership": {"target": (1500, 1000, 500)},
    "auction": {"match_hands": (6, 9, 12)},
}


def rules_for(preset: object, options: Mapping[str, Any]) -> Rules:
    """Return a preset with some of its options changed."""
    if not isinstance(preset, str) or preset not in PRESETS:
        raise Malformed(f"Unknown rules {quoted(preset)}: choose {' or '.join(PRESETS)}.")
    offered = OPTIONS[preset]
    for name, value in options.items():
        if name not in offered:
            raise Malformed(f"{quoted(name)} is not an option; {preset} has {', '.join(offered)}.")
        if type(value) is not int or value not in offered[name]:
            choices = ", ".join(map(str, offered[name]))
            raise Malformed(f"The option {name} must be one of {choices}, not {quoted(value)}.")
    return replace(PRESETS[preset], **options) if options else PRESETS[preset]


def options_of(rules: Rules) -> dict[str, Any]:
    """Return the options in which these rules differ from their preset."""
    preset = PRESETS[rules.preset]
    return {
        name: getattr(rules, name)
        for name in OPTIONS[rules.preset]
        if getattr(rules, name) != getattr(preset, name)
    }
