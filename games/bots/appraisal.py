"""What each move open to a seat is worth, on each of many imagined deals."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np

from games.bots import bidding, burying, counting
from games.bots.encoding import FACE, dice, encoded, pile
from games.bots.imagining import imagine
from games.bots.kernels import layout, trials
from games.bots.kernels.layout import ASIDE, NOBODY, Array, Record
from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import SUITS, Suit, without
from games.engine.deal import deal_from
from games.engine.hand import Hand
from games.engine.rules import PARTNERSHIP
from games.engine.scoring import payment
from games.engine.state import Outcome, Phase
from games.engine.view import SeatView, view_from

# One deal is imagined from the last, so noise is measured between batches, not single deals.
BATCHES = 32
EXACT_ENDING = 12  # cards left in all the hands
RIVAL_SUIT = 40  # a trump suit that counts this much less than the best is not tried
LATER_STEPS = (0, 1, 2, 3, 5, 8, 12, 20)  # how far one might go on bidding after this call
JUMPS = 4
BURIALS = 12
SPARE_CARDS = 7

Values = dict[Action, Array]


@dataclass(frozen=True)
class Appraisal:
    """Every move has one value for each deal, and the deals are the same for all of them."""

    values: Values
    unit: int  # the value of one point, or of one chip where the game is played for chips

    @property
    def best(self) -> Action:
        return max(self.values, key=lambda move: int(self.values[move].sum()))

    def mean(self, move: Action) -> float:
        return float(self.values[move].mean()) / self.unit

    def noise(self, move: Action, other: Action) -> float:
        """The standard error of the difference between two means."""
        spread = float(np.std(self._gains(move, other), ddof=1) * BATCHES**0.5)
        return spread / len(self.values[move]) / self.unit

    def beats(self, move: Action, other: Action, errors: int) -> bool:
        """Whether a move is better by more than so many standard errors, in whole numbers."""
        gains = self._gains(move, other)
        total, squares = sum(gains), sum(gain * gain for gain in gains)
        return total > 0 and total**2 * (BATCHES - 1) > errors**2 * (BATCHES * squares - total**2)

    def _gains(self, move: Action, other: Action) -> list[int]:
        by_batch = (self.values[move] - self.values[other]).reshape(BATCHES, -1).sum(axis=1)
        return [int(gain) for gain in by_batch]


def candidates(view: SeatView) -> list[Action]:
    """List the moves worth weighing: every legal one, but only the sensible bids and burials."""
    others = [move for move in view.legal if move.verb not in ("bury", "trump")]
    match view.phase:
        case Phase.BIDDING if not view.dealer_stuck:
            return others + [actions.bid(amount) for amount in _jumps(view)]
        case Phase.BURY:
            burials = [
                burial
                for suit in _likely_suits(view)
                for burial in burying.burials(view.cards, suit, view.rules, SPARE_CARDS)
            ]
            burials.sort(key=lambda burial: -burial.worth)
            return list(dict.fromkeys(actions.bury(b.cards) for b in burials))[:BURIALS] + others
        case Phase.TRUMP:
            return [*map(actions.name_trump, counting.trump_candidates(view.cards)), *others]
    return others


def appraise(
    view: SeatView, moves: Collection[Action], *, deals: int, seed: int, for_the_game: bool = False
) -> Appraisal:
    """Value some legal moves of the seat on turn, on `deals` deals rounded up to whole batches.

    A value is the seat's side's score less the other's, or the seat's chips. With `for_the_game`,
    near the end of a game it also holds the chance of winning, and is no longer in points.
    """
    evidence, imagined = imagine(view, -(-deals // BATCHES) * BATCHES, seed, for_the_game)
    values: Values = {}
    if view.phase == Phase.BIDDING:
        values = _try_calls(view, evidence, imagined, moves, seed)
    elif cards := [move for move in moves if move.verb == "play"]:
        values = _try_cards(view, evidence, imagined, cards)
    for move in moves:
        if move not in values:
            values[move] = _try_contract(view, evidence, imagined, move)
    unit = layout.CHIP if view.rules.starting_chips else 1
    return Appraisal({move: values[move] for move in moves}, unit)


def totals_by_trump(view: SeatView, *, deals: int, seed: int) -> dict[Suit, Array]:
    """Return what the seat's side would reach on each imagined deal, had it the bid in each suit.

    For a seat that is bidding, or naming trump.
    """
    evidence, imagined = imagine(view, deals, seed, for_the_game=False)
    return {suit: _play_out(view, evidence, imagined, view.seat, suit)[1] for suit in SUITS}


def rehearse() -> None:
    """Use every kernel once. The rules are data, so this serves for all games."""
    hand = Hand.begin(PARTNERSHIP, deal_from(PARTNERSHIP.pack, 0, PARTNERSHIP))
    while not hand.trick:
        appraise(view_from(hand, hand.turn), hand.legal[-1:], deals=1, seed=0)
        hand = hand.apply(hand.legal[-1])


def _likely_suits(view: SeatView) -> list[Suit]:
    suits = counting.trump_candidates(view.cards)
    worths = {suit: counting.hand_worth(view.cards, suit, view.rules) for suit in suits}
    return [suit for suit in suits if worths[suit] + RIVAL_SUIT > max(worths.values())]


def _jumps(view: SeatView) -> Iterable[int]:
    """Round bids near the limit. Only where they raise the stakes can they gain anything."""
    if not view.rules.starting_chips:
        return ()
    highest = min(bidding.limit(view) + bidding.ROUND_BID // 2, view.rules.highest_bid)
    first = (view.lowest_bid // bidding.ROUND_BID + 1) * bidding.ROUND_BID
    return range(first, highest + 1, bidding.ROUND_BID)[-JUMPS:]


def _try_calls(
    view: SeatView, evidence: Record, imagined: Array, moves: Collection[Action], seed: int
) -> Values:
    """Value each call by its best plan: one limit and one trump suit for all the deals."""
    plans = [
        (move.amount, move.amount + steps * view.rules.bid_step)
        for move in moves
        for steps in LATER_STEPS
    ]
    # With a widow to come, trump can wait until it is seen.
    suits = [NOBODY] if view.rules.widow else [SUITS.index(s) for s in _likely_suits(view)]
    slots = layout.MAX_SEATS + len(suits)
    values = np.zeros((len(plans), len(suits), len(imagined)), np.int64)
    trials.try_plans(
        encoded(view.rules),
        evidence,
        imagined,
        np.array(plans, np.int64),
        np.array(suits, np.int64),
        dice(~seed),
        np.zeros(slots, layout.POSITION),
        np.zeros((2, slots), np.int64),
        values,
    )
    by_move = zip(moves, values.reshape(len(moves), -1, len(imagined)), strict=True)
    return {move: rows[rows.sum(axis=1).argmax()] for move, rows in by_move}


def _try_cards(view: SeatView, evidence: Record, imagined: Array, moves: list[Action]) -> Values:
    values = np.zeros((len(moves), len(imagined)), np.int64)
    trials.try_cards(
        encoded(view.rules),
        evidence,
        imagined,
        np.array([FACE[move.cards[0]] for move in moves], np.int64),
        sum(view.counts) <= EXACT_ENDING,
        np.zeros(EXACT_ENDING + 1, layout.POSITION),
        np.zeros((EXACT_ENDING, 3), np.int64),
        values,
    )
    return dict(zip(moves, values, strict=True))


def _try_contract(view: SeatView, evidence: Record, imagined: Array, move: Action) -> Array:
    """Value a move made between the bidding and the lead."""
    if move == actions.CONCEDE:
        is_bidder = view.seat == view.bidder
        outcome = Outcome.SINGLE_BETE if is_bidder else Outcome.DEFENDERS_CONCEDED
        chips = payment(view.bid, outcome, view.rules)[0 if is_bidder else 1]
        return np.full(len(imagined), chips * layout.CHIP, np.int64)
    trump = move.suit or view.trump
    if move.verb == "bury":
        kept = without(view.cards, move.cards)
        trump, imagined = counting.best_suit(kept, view.rules), imagined.copy()
        imagined[:, view.seat], imagined[:, ASIDE] = pile(kept), pile(move.cards)
    payoffs: Array = _play_out(view, evidence, imagined, view.bidder, trump)[0]
    return payoffs


def _play_out(view: SeatView, evidence: Record, imagined: Array, bidder: int, trump: Suit) -> Array:
    """Return two rows: the payoffs, and the bidders' totals."""
    out, ends = np.zeros((2, len(imagined)), np.int64), np.zeros(1, layout.POSITION)
    rules = encoded(view.rules)
    trials.try_contract(rules, evidence, imagined, bidder, SUITS.index(trump), ends, out)
    return out
