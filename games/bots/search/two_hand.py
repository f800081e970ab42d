"""The value of each move in two-hand: sampled while the stock lasts, and then exact."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

import numpy as np

from games.bots.heuristics import two_hand as numbers
from games.bots.search import encoding
from games.bots.search.encoding import FACE
from games.bots.search.evaluation import BATCHES, Evaluation
from games.bots.search.kernels.structs import Array, Record
from games.bots.search.kernels.two_hand import endgame, rollouts, structs
from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import SUITS, Card, Suit
from games.engine.common_state import Phase
from games.engine.deal import deal_from
from games.engine.rules import TWO_HAND, Rules
from games.engine.two_hand import melding
from games.engine.two_hand.hand_state import TwoHandState
from games.engine.two_hand.seat_view import TwoHandView

ENDINGS_REMEMBERED = 50_021  # a prime, which spreads them evenly over the table


def evaluate(view: TwoHandView, moves: Collection[Action], *, deals: int, seed: int) -> Evaluation:
    """Value some legal moves of the seat on turn, on `deals` deals rounded up to whole batches.

    A value is the seat's points less the other's, from here to the end of the hand.
    """
    values = np.zeros((len(moves), -(-deals // BATCHES) * BATCHES), np.int64)
    if view.stock_left:
        rollouts.rollout_moves(
            encoded(view.rules, view.trump),
            known_position(view),
            np.array([_move_number(view, move) for move in moves], np.int64),
            np.array([view.phase == Phase.MELD, "meld" in view.declared], np.int64),
            encoding.rng(seed),
            values,
        )
    else:
        ending = _Ending(view)
        values[:] = [[ending.value(move)] for move in moves]
    return Evaluation(dict(zip(moves, values, strict=True)), unit=1)


def best_ending(view: TwoHandView, moves: Sequence[Action]) -> Action:
    """The first of the best cards, once the stock is gone."""
    ending, best = _Ending(view), moves[0]
    to_beat = ending.value(best)
    for move in moves[1:]:
        # Asking only whether a card is better is far quicker than finding its value.
        if ending.value(move, to_beat, to_beat + 1) > to_beat:
            best, to_beat = move, ending.value(move, to_beat)
    return best


def run_every_kernel() -> None:
    """Run every kernel once to load it."""
    hand = TwoHandState.begin(TWO_HAND, deal_from(TWO_HAND.pack, 0, TWO_HAND))
    evaluate(hand.view(hand.turn), hand.legal[:1], deals=1, seed=0)
    while len(hand.held[hand.turn]) > 2:
        hand = hand.apply(hand.legal[-1])
    evaluate(hand.view(hand.turn), hand.legal[:1], deals=1, seed=0)


class _Ending:
    """One position's cards share what the solver has found."""

    def __init__(self, view: TwoHandView) -> None:
        self.rules = encoded(view.rules, view.trump)
        self.position = _pile(view.cards), _pile(view.their_last_cards), _led(view)
        self.stack = np.zeros(2 * structs.HAND_SIZE + 1, structs.NODE)
        self.table = np.zeros(ENDINGS_REMEMBERED, structs.KNOWN)

    def value(
        self, move: Action, floor: int = -endgame.ENDLESS, ceiling: int = endgame.ENDLESS
    ) -> int:
        first = np.array([*self.position, _pile(move.cards)], np.int64)
        return endgame.solve(self.rules, self.stack, self.table, first, floor, ceiling)


def known_position(view: TwoHandView) -> Array:
    """The position as the seat knows it, with every unseen card in the stock; then spare ones."""
    positions = np.zeros(3, structs.POSITION)
    known, unseen = positions[0], view.unseen
    known["led"], known["turned"] = _led(view), FACE[view.turned]
    known["stock_left"], known["in_stock"] = view.stock_left, _pile(unseen)
    known["stock"][: len(unseen)] = [FACE[card] for card in unseen]
    their_table = view.tables[view.rules.left_of(view.seat)]
    sides = (view.cards, view.table), (view.their_seen_cards, their_table)
    for seat, (cards, table) in enumerate(sides):
        known["held"][seat] = _pile(cards)
        known["in_hand"][seat] = _pile(melding.hidden(cards, table))
        free = (melding.free_for(kind, cards, table) for kind in melding.KINDS)
        known["free"][seat] = [_pile(each.elements()) for each in free]
    return positions


@lru_cache(maxsize=64)
def encoded(rules: Rules, trump: Suit) -> Record:
    """Threads share the record, so nothing writes it."""
    record, patterns = np.zeros(1, structs.RULES)[0], melding.every_pattern(trump, rules)
    record["trump"], record["must_always_beat"] = SUITS.index(trump), rules.must_always_beat
    record["last_trick"], record["dix"] = rules.last_trick, rules.dix[0]
    record["patterns"] = len(patterns)
    record["royal_marriage"] = [pattern.name for pattern in patterns].index("royal marriage")
    for index, pattern in enumerate(patterns):
        record["pattern_cards"][index] = _pile(pattern.cards)
        record["pattern_kind"][index] = melding.KINDS.index(pattern.kind)
        record["pattern_points"][index] = pattern.points
    record["share_of_a_meld_kept"] = numbers.SHARE_OF_A_MELD_KEPT
    record["doubt"], record["lead_burden"] = numbers.DOUBT, numbers.LEAD_BURDEN
    record["twelfth_trick"] = numbers.TWELFTH_TRICK
    record["tricks_to_grow_a_run"] = numbers.TRICKS_TO_GROW_A_RUN
    for card, face in FACE.items():
        record["worth"][face] = rules.worth[card]
        record["kept_with_a_stock"][face] = numbers.KEPT_WITH_A_STOCK.of(card, trump)
        record["kept_at_the_end"][face] = numbers.KEPT_AT_THE_END.of(card, trump)
        record["lead_wins"][face] = numbers.LEAD_WINS.of(card, trump)
    return record


def _pile(cards: Iterable[Card]) -> int:
    once, twice, *_ = encoding.pile(cards).tolist()
    return int(once | twice << structs.TWICE)


def _led(view: TwoHandView) -> int:
    return FACE[view.trick[0].card] if view.trick else structs.NO_CARD


def _move_number(view: TwoHandView, move: Action) -> int:
    if move.verb == "play":
        return FACE[move.cards[0]]
    if move.verb == "meld":
        return melding.every_pattern(view.trump, view.rules).index(view.pattern_of(move.cards))
    return structs.DIX if move == actions.DIX else structs.DRAW
