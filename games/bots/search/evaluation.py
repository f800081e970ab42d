"""The value of each move open to a seat, from Monte Carlo rollouts on sampled deals."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np

from games.bots.heuristics import bidding, burying, game_score, hand_value, meld_bids, passing
from games.bots.heuristics.trump_for_chips import choose_trump
from games.bots.search.encoding import FACE, pile
from games.bots.search.kernels import endgame, payoff, rollouts, structs
from games.bots.search.kernels.structs import NOBODY, Array, Record
from games.bots.search.sampling import DealSampler
from games.engine import actions
from games.engine.actions import Action
from games.engine.bid_signals import first_bid_signal
from games.engine.cards import SUITS, Cards, Suit, without
from games.engine.common_state import Phase
from games.engine.deal import deal_from
from games.engine.hand_state import HandState
from games.engine.rules import AUCTION, PARTNERSHIP
from games.engine.seat_view import SeatView

# Samples in a chain are correlated, so standard errors come from batch means.
BATCHES = 32
# With up to so many tricks left in the real hand, a card's rollouts solve the last so many with
# open hands. The solver plays endings better than the policy, but each trick more costs fourfold.
TRICKS_SOLVED = ((6, 6), (9, 4))
FEWEST_TRICKS_SOLVED = 3
TRICKS_NOT_SMOOTHED = 6  # in the last so many, a bid that is just made may be quite safe
TRUMP_SUIT_MARGIN = 40  # a trump suit whose value is this much less than the best is not tried
LATER_BIDS = (0, 10, 20, 30, 50, 80, 120, 200)  # how much higher one might go after this call
MOST_JUMPS = 4
MOST_BURIALS = 10
MOST_PASSES = 8
SPARE_CARDS = 7

Values = dict[Action, Array]


@dataclass(frozen=True)
class Evaluation:
    """Every move has one value for each deal, and the deals are the same for all of them."""

    values: Values
    unit: int  # the value of one point, or of one chip where the game is played for chips

    @property
    def best(self) -> Action:
        return max(self.values, key=lambda move: int(self.values[move].sum()))

    def mean(self, move: Action) -> float:
        return float(self.values[move].mean()) / self.unit

    def standard_error(self, move: Action, other: Action) -> float:
        """The standard error of the difference between two means."""
        std = float(np.std(self._gains(move, other), ddof=1) * BATCHES**0.5)
        return std / len(self.values[move]) / self.unit

    def beats(
        self, move: Action, other: Action, errors: int, head_start: int = 0, rare_gain: int = 0
    ) -> bool:
        """Whether a move is better by more than so many standard errors, in whole numbers.

        `head_start` is added to its value on each deal, in hundredths. The error allows for one
        deal, too rare to have come up yet, on which the two differ by `rare_gain` hundredths.
        """
        extra = head_start * len(self.values[move]) // BATCHES
        gains = [100 * gain + extra for gain in self._gains(move, other)]
        total, squares = sum(gains), sum(gain * gain for gain in gains)
        spread = BATCHES * squares - total**2 + (BATCHES - 1) * rare_gain**2
        return total > 0 and total**2 * (BATCHES - 1) > errors**2 * spread

    def followed_by(self, more: "Evaluation") -> "Evaluation":
        """Add further deals, for those moves that were tried on them."""
        values = {move: np.concatenate((self.values[move], v)) for move, v in more.values.items()}
        return Evaluation(values, self.unit)

    def _gains(self, move: Action, other: Action) -> list[int]:
        by_batch = (self.values[move] - self.values[other]).reshape(BATCHES, -1).sum(axis=1)
        gains: list[int] = by_batch.tolist()
        return gains


def candidates(view: SeatView) -> list[Action]:
    """List the moves to evaluate: every card and suit, but only likely bids, burials and passes."""
    others = [move for move in view.legal if move.verb not in ("bury", "trump", "give")]
    match view.phase:
        case Phase.BIDDING if not view.dealer_stuck:
            meld_bid = meld_bids.meld_bid(view)
            return others + ([meld_bid] if meld_bid else list(map(actions.bid, _jumps(view))))
        case Phase.BURY:
            burials = [
                burial
                for suit in _likely_suits(view)
                for burial in burying.burials(view.cards, suit, view.rules, SPARE_CARDS)
            ]
            burials.sort(key=lambda burial: -burial.worth)
            return (
                list(dict.fromkeys(actions.bury(b.cards) for b in burials))[:MOST_BURIALS] + others
            )
        case Phase.TRUMP:
            suits = hand_value.trump_candidates(view.cards, view.rules)
            return [*map(actions.name_trump, suits), *others]
        case Phase.GIVE:
            return list(map(actions.give, passing.choices(view)[:MOST_PASSES]))
    return others


def evaluate(
    view: SeatView, moves: Collection[Action], *, deals: int, seed: int, for_the_game: bool = False
) -> Evaluation:
    """Value some legal moves of the seat on turn, on `deals` deals rounded up to whole batches.

    A value is the seat's side's score less the others' average, or the seat's chips. With
    `for_the_game`, it is the chance of winning the game, scaled to be like them, and a little
    of them besides.
    """
    return evaluate_next(DealSampler(view, seed, for_the_game), moves, deals)


def evaluate_next(
    deal_sampler: DealSampler, moves: Collection[Action], deals: int, smoothed: bool = False
) -> Evaluation:
    """Like `evaluate`, on the sampler's next deals.

    If `smoothed`, the values of cards in a game with partners are less noisy and slightly biased:
    see `smoothed_payoff`.
    """
    samples = deal_sampler.deals(-(-deals // BATCHES) * BATCHES)
    values: Values = {}
    if deal_sampler.view.phase == Phase.BIDDING:
        values = _evaluate_calls(deal_sampler, samples, moves)
    elif cards := [move for move in moves if move.verb == "play"]:
        values = _evaluate_cards(deal_sampler, samples, cards, smoothed)
    for move in moves:
        if move not in values:
            values[move] = _evaluate_contract(deal_sampler, samples, move)
    return Evaluation({move: values[move] for move in moves}, deal_sampler.unit)


def totals_by_trump(view: SeatView, *, deals: int, seed: int) -> dict[Suit, Array]:
    """Return what the seat's side would reach on each sampled deal, had it the bid in each suit.

    For a seat that is bidding, or naming trump.
    """
    deal_sampler = DealSampler(view, seed)
    samples = deal_sampler.deals(deals)
    return {
        suit: _rollout(deal_sampler, deal_sampler.evidence, samples, view.seat, suit)[1]
        for suit in SUITS
    }


def run_every_kernel() -> None:
    """Run every kernel once to load it. The rules are data, so this serves for all games."""
    hand = HandState.begin(PARTNERSHIP, deal_from(PARTNERSHIP.pack, 0, PARTNERSHIP))
    while not hand.trick:
        evaluate(hand.view(hand.turn), hand.legal[-1:], deals=1, seed=0, for_the_game=True)
        hand = hand.apply(hand.legal[-1])
    auction = HandState.begin(AUCTION, deal_from(AUCTION.pack, 0, AUCTION))
    for call in (actions.bid(AUCTION.highest_bid), actions.PASS, actions.PASS):
        auction = auction.apply(call)
    evaluate(auction.view(auction.turn), [actions.CONCEDE], deals=1, seed=0)


def _likely_suits(view: SeatView) -> list[Suit]:
    suits = hand_value.trump_candidates(view.cards, view.rules)
    worths = {suit: hand_value.trump_value(view.cards, suit, view.rules) for suit in suits}
    margin = hand_value.scaled(TRUMP_SUIT_MARGIN, view.rules)
    return [suit for suit in suits if worths[suit] + margin > max(worths.values())]


def _jumps(view: SeatView) -> Iterable[int]:
    """Round bids near the limit. Only where they raise the stakes can they gain anything."""
    if not view.rules.is_for_chips:
        return ()
    highest = min(bidding.limit(view) + bidding.ROUND_BID // 2, view.rules.highest_bid)
    first = (view.lowest_bid // bidding.ROUND_BID + 1) * bidding.ROUND_BID
    jumps = range(first, highest + 1, bidding.ROUND_BID)[-MOST_JUMPS:]
    needed = game_score.least_useful_bid(view, highest)
    return sorted({*jumps, needed}) if needed > view.lowest_bid else jumps


def _plans(view: SeatView, move: Action) -> list[tuple[int, int, int]]:
    rules, extra_meld = view.rules, 0
    if move.amount and not view.dealer_stuck and len(view.calls) < rules.seats:
        signal = first_bid_signal(view, view.bid, move.amount)
        extra_meld = max(0, signal.meld - hand_value.partners_meld(rules)) if signal else 0
    call = structs.REDEAL if move == actions.REDEAL else move.amount
    return [(call, call + hand_value.scaled(more, rules), extra_meld) for more in LATER_BIDS]


def _evaluate_calls(deal_sampler: DealSampler, samples: Array, moves: Collection[Action]) -> Values:
    """Value each call by its best plan: one limit and one trump suit for all the deals."""
    view = deal_sampler.view
    plans = [plan for move in moves for plan in _plans(view, move)]
    # With a widow to come, trump can wait until it is seen.
    suits = [SUITS.index(suit) for suit in _likely_suits(view) if not view.rules.widow] or [NOBODY]
    slots = structs.MAX_SEATS + len(suits)
    values = np.zeros((len(plans), len(suits), len(samples)), np.int64)
    rollouts.rollout_bid_plans(
        deal_sampler.rules,
        deal_sampler.evidence,
        samples,
        np.array(plans, np.int64),
        np.array(suits, np.int64),
        deal_sampler.rng,
        np.zeros(slots, structs.POSITION),
        np.zeros((2, slots), np.int64),
        values,
    )
    by_move = zip(moves, values.reshape(len(moves), -1, len(samples)), strict=True)
    return {move: _cross_validated(rows) for move, rows in by_move}


def _cross_validated(plans: Array) -> Array:
    """Score each batch of deals by the plan that does best on the others.

    The best plan on the very same deals would be partly just the luckiest: the winner's curse.
    """
    batches = plans.reshape(len(plans), BATCHES, -1)
    on_the_others = plans.sum(axis=1, keepdims=True) - batches.sum(axis=2)
    chosen: Array = batches[on_the_others.argmax(axis=0), np.arange(BATCHES)]
    return chosen.reshape(-1)


def _evaluate_cards(
    deal_sampler: DealSampler, samples: Array, moves: list[Action], smoothed: bool
) -> Values:
    view, values = deal_sampler.view, np.zeros((len(moves), len(samples)), np.int64)
    rollouts.rollout_cards(
        deal_sampler.rules,
        deal_sampler.evidence,
        samples,
        np.array([FACE[move.cards[0]] for move in moves], np.int64),
        np.zeros(2, structs.POSITION),
        np.zeros(1, endgame.SOLVER)[0],
        _tricks_solved(view),
        smoothed and view.rules.has_partners and max(view.counts) > TRICKS_NOT_SMOOTHED,
        values,
    )
    return dict(zip(moves, values, strict=True))


def _tricks_solved(view: SeatView) -> int:
    if view.rules.defenders_are_rivals:  # the solver knows only two teams
        return 0
    fitting = (solved for left, solved in TRICKS_SOLVED if max(view.counts) <= left)
    return max(fitting, default=FEWEST_TRICKS_SOLVED)


def _evaluate_contract(deal_sampler: DealSampler, samples: Array, move: Action) -> Array:
    """Value a move made between the bidding and the lead."""
    view, evidence = deal_sampler.view, deal_sampler.evidence.copy()
    trump = move.suit or view.trump
    match move.verb:
        case "concede":
            # Defenders who concede pay what a made bid costs them.
            outcome = structs.CONCEDED if view.seat == view.bidder else structs.WON
            suit = SUITS.index(view.trump) if view.trump else structs.NO_TRUMP
            rules = deal_sampler.rules
            value = payoff.chips_payoff(rules, evidence, view.bidder, view.bid, outcome, suit)
            return np.full(len(samples), value, np.int64)
        case "bury":
            trump = choose_trump(view, without(view.cards, move.cards), move.cards)
        case "give":
            evidence["passes_left"] -= 1
        case "moon":
            evidence["declared"] = structs.SHOOTING
        case "throw-in":
            evidence["declared"] = structs.THROWING_IN
    payoffs: Array = _rollout(deal_sampler, evidence, samples, view.bidder, trump, move.cards)[0]
    return payoffs


def _rollout(
    deal_sampler: DealSampler,
    evidence: Record,
    deals: Array,
    bidder: int,
    trump: Suit,
    buried_or_passed: Cards = (),
) -> Array:
    """Return two rows: the payoffs, and the bidders' totals."""
    out, end = np.zeros((2, len(deals)), np.int64), np.zeros(1, structs.POSITION)[0]
    suit = SUITS.index(trump)
    rollouts.rollout_contract(
        deal_sampler.rules, evidence, deals, bidder, suit, pile(buried_or_passed), end, out
    )
    return out
