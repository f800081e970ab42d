"""Choosing trump when spades pay double: by the chips that each suit should win."""

from games.bots.heuristics import game_score, hand_value
from games.engine.cards import Cards, Suit
from games.engine.meld import count_meld, nameable_suits
from games.engine.seat_view import SeatView

SURE = 100
SURE_FROM = 45  # a hand worth this much more than the bid is counted as sure to make it


def choose_trump(view: SeatView, cards: Cards, buried: Cards = ()) -> Suit:
    """The bidder's trump for these cards, in any game."""
    rules, usual = view.rules, hand_value.best_trump(cards, view.rules)
    if not rules.spades_pay_double or "S" not in nameable_suits(cards, rules):
        return usual

    def chance(suit: Suit) -> int:
        if count_meld(cards, suit, rules).points >= view.bid:
            return SURE
        spare = hand_value.hand_worth(cards, suit, rules) + rules.count(buried) - view.bid
        return max(0, min(SURE - 1, SURE // 2 + spare * SURE // (2 * SURE_FROM)))

    def merit(suit: Suit) -> tuple[int, int]:
        # A loss costs twice what a win gains.
        chips = (3 * chance(suit) - 2 * SURE) * (2 if suit == "S" else 1)
        return chance(suit) * game_score.bid_would_win(view, view.bid, suit), chips

    suits = hand_value.trump_candidates(cards, rules)
    return max([usual, *suits, *(["S"] if chance("S") == SURE else [])], key=merit)
