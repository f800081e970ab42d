"""The rules as a frozen value. Each game is a preset; no other code asks which game it is."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from games.engine.cards import FACES, RANKS, Card, Cards

Values = tuple[int, ...]  # a meld's worth held once, twice, and so on
MELD_ROWS = (
    *("run", "royal_marriage", "marriage"),
    *("aces", "kings", "queens", "jacks", "pinochle", "dix"),
)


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
    stock: int = 0  # cards left to be drawn, the turned one included; such a game has no bidding

    lowest_bid: int = 250
    bid_step: int = 10
    big_steps_from: int = 0  # the last bid reached by small steps; 0 where there is only one size
    big_step: int = 0
    highest_bid: int = 5000
    dealer_is_stuck: bool = True  # otherwise the hand is passed out
    meld_shown_by_jump: int = 0  # for each point jumped; 0 where bids carry no messages
    five_nines: bool = False  # whether their holder may ask for a redeal

    marriage_needed: bool = False  # to name its suit trump
    cards_passed: int = 0  # from the bidder's partner to the bidder, and as many back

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
    least_meld: int = 0  # a side's meld counts nothing below this, and bidders are set unplayed
    bid_must_be_in_reach: bool = False  # of the meld and every trick, or bidders are set unplayed
    concessions: bool = False
    throwing_in: bool = False
    shooting_the_moon: bool = False

    lead_trump: bool = False  # the bidder must lead a trump to the first trick, holding one
    must_always_beat: bool = True  # otherwise only when trump is led
    card_points: Values = (10, 10, 10, 0, 0, 0)  # ace to nine
    last_trick: int = 10
    least_tricks: int = 0  # a side that takes fewer points than this scores nothing
    set_scores: str = "minus"  # the bid comes off the bidders' score, or goes to the "opponents"

    target: int = 1500  # 0 where a match is a number of hands instead
    match_hands: int = 0
    bidder_out: bool = False  # a side wins only on a hand whose bid it made
    starting_chips: int = 0  # 0 where the game is not played for chips
    spades_pay_double: bool = False
    drop_last_zero: bool = False  # in what is shown; records and moves hold the full numbers

    @cached_property
    def pack(self) -> Cards:
        return tuple(card for card in FACES if card[0] in self.ranks for _ in range(self.copies))

    @cached_property
    def hand_size(self) -> int:
        return (len(self.pack) - self.widow - self.stock) // self.seats

    @cached_property
    def worth(self) -> Mapping[Card, int]:
        """What each card counts when it is taken in a trick."""
        return {card: self.card_points[RANKS.index(card[0])] for card in FACES}

    @property
    def has_bidding(self) -> bool:
        return not self.stock

    @property
    def is_for_chips(self) -> bool:
        return self.starting_chips > 0

    @property
    def has_meld_bids(self) -> bool:
        """Whether a jump bid tells a partner how much meld is held. Only small steps can."""
        return self.meld_shown_by_jump > 0 and self.lowest_bid < self.big_steps_from

    @property
    def has_double_pinochle_bonus(self) -> bool:
        return self.pinochle[1] > 2 * self.pinochle[0]

    @property
    def has_partners(self) -> bool:
        return self.seats > self.sides

    @property
    def defenders_are_rivals(self) -> bool:
        """Whether each defender scores alone. For chips, they win or lose together."""
        return self.sides > 2 and not self.is_for_chips

    @property
    def sets_score_for_opponents(self) -> bool:
        return self.set_scores == "opponents"

    @property
    def trick_total(self) -> int:
        return self.count(self.pack) + self.last_trick

    @property
    def moon_bonus(self) -> int:
        return self.trick_total

    @property
    def moon_penalty(self) -> int:
        return self.trick_total + self.moon_bonus

    @cached_property
    def bids(self) -> tuple[int, ...]:
        """Every amount that can be bid, from the lowest up."""
        if not self.big_step:
            return tuple(range(self.lowest_bid, self.highest_bid + 1, self.bid_step))
        small = range(self.lowest_bid, self.big_steps_from, self.bid_step)
        first_big = max(self.lowest_bid, self.big_steps_from)
        return (*small, *range(first_big, self.highest_bid + 1, self.big_step))

    def bid_after(self, bid: int) -> int:
        """The lowest bid that tops this one; after 0, the opening bid."""
        if not bid:
            return self.lowest_bid
        return bid + (self.big_step if 0 < self.big_steps_from <= bid else self.bid_step)

    def shown(self, points: int) -> int:
        """A bid, a meld or a score as it is shown: without its last zero, if that is dropped."""
        return points // 10 if self.drop_last_zero else points

    def shown_stake(self, count: int) -> int:
        """The same for what the game is played for, which may be chips."""
        return count if self.is_for_chips else self.shown(count)

    def count(self, cards: Iterable[Card]) -> int:
        return sum(map(self.worth.__getitem__, cards))

    def side(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def other_sides(self, side: int) -> list[int]:
        return [other for other in range(self.sides) if other != side]

    def partner_of(self, seat: int) -> int:
        """The seat opposite; the seat itself where each plays alone."""
        return self.left_of(seat, self.sides)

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

PASSING = Rules(preset="passing", cards_passed=4, run=(150, 1500), throwing_in=True)

DOUBLE_DECK = Rules(
    preset="double-deck",
    ranks="ATKQJ",
    copies=4,
    lowest_bid=50,
    bid_step=1,
    big_steps_from=60,
    big_step=5,
    highest_bid=500,
    meld_shown_by_jump=10,
    marriage_needed=True,
    run=(15, 150, 225, 300),
    royal_marriage=(4, 8, 12, 16),
    marriage=(2, 4, 6, 8),
    aces=(10, 100, 150, 200),
    kings=(8, 80, 120, 160),
    queens=(6, 60, 90, 120),
    jacks=(4, 40, 60, 80),
    pinochle=(4, 30, 60, 90),
    dix=(),
    least_meld=20,
    least_tricks=20,
    bid_must_be_in_reach=True,
    card_points=(1, 1, 1, 0, 0, 0),
    last_trick=2,
    target=500,
)

CUTTHROAT = Rules(
    preset="cutthroat", seats=3, sides=3, widow=3, lowest_bid=200, throwing_in=True, target=1000
)

TWO_HAND = Rules(
    preset="two-hand",
    seats=2,
    sides=2,
    stock=24,
    aces=AUCTION.aces,
    kings=AUCTION.kings,
    queens=AUCTION.queens,
    jacks=AUCTION.jacks,
    pinochle=AUCTION.pinochle,
    meld_needs_a_trick=False,
    must_always_beat=False,
    card_points=AUCTION.card_points,
    target=1000,
)

PRESETS = {
    rules.preset: rules
    for rules in (PARTNERSHIP, AUCTION, PASSING, DOUBLE_DECK, CUTTHROAT, TWO_HAND)
}
WITH_BIDDING = {name: rules for name, rules in PRESETS.items() if rules.has_bidding}
