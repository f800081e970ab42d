"""Bidding by the count: meld, plus what the cards should take, plus the partner's help."""

from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import SUITS, Cards, Suit, of_suit
from games.engine.meld import count_meld
from games.engine.rules import Rules
from games.engine.view import SeatView

PARTNER_MELD = 40  # on average


def tricks_expected(cards: Cards, trump: Suit) -> int:
    """The trick points that a bidder's side can expect with these cards."""
    trumps = of_suit(cards, trump)
    aces = sum(card[0] == "A" for card in cards)
    tens = sum(card[0] == "T" for card in cards)
    high_trumps = sum(card[0] in "AT" for card in trumps)
    return 20 + 17 * len(trumps) + 15 * aces + 4 * tens + 3 * high_trumps


def hand_worth(cards: Cards, trump: Suit, rules: Rules) -> int:
    return count_meld(cards, trump, rules).points + tricks_expected(cards, trump)


def trump_candidates(cards: Cards) -> list[Suit]:
    """No meld makes up for a trump suit of one or two cards."""
    return [suit for suit in SUITS if len(of_suit(cards, suit)) >= 3]


def best_suit(cards: Cards, rules: Rules) -> Suit:
    # Tricks count double: each one taken is also one that the other side doesn't get.
    return max(
        trump_candidates(cards),
        key=lambda suit: hand_worth(cards, suit, rules) + tricks_expected(cards, suit),
    )


def call(view: SeatView) -> Action:
    return actions.bid(view.lowest_bid) if view.lowest_bid <= limit(view) else actions.PASS


def limit(view: SeatView) -> int:
    """The highest bid worth making from this seat, given the bidding so far."""
    rules, partner = view.rules, view.rules.left_of(view.seat, 2)
    suit = best_suit(view.cards, rules)
    total = hand_worth(view.cards, suit, rules) + PARTNER_MELD
    if not view.bid:
        # Passing from the dealer's side risks sticking the partner with a worse hand.
        return total + (25 if partner == view.dealer else -15)
    if view.bidder == partner:
        # Take the bid from a partner only for a suit of one's own that is worth far more.
        any_other_suit = min(count_meld(view.cards, other, rules).points for other in SUITS)
        has_run = count_meld(view.cards, suit, rules).points - any_other_suit >= rules.run[0] - 20
        return total - 40 if has_run else 0
    partner_has_bid = any(call.amount for call in view.calls if call.seat == partner)
    our_score, their_score = (view.scores[rules.side(seat)] for seat in (view.seat, view.bidder))
    they_would_go_out = their_score + view.bid >= rules.target > our_score
    return total - 10 + 20 * partner_has_bid + 30 * they_would_go_out
