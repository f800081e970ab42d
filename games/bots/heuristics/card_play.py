"""Normal's choice of card: what each should win now, less what it is worth to keep."""

from games.bots.heuristics.hand_value import unscaled
from games.bots.heuristics.trick_odds import CERTAIN, TrickOdds
from games.engine.cards import STRENGTH, Card, of_suit
from games.engine.seat_view import SeatView
from games.engine.tricks import Play, beats, winning

# Worths, in trick points of a 250-point hand.
LATER_CARD = 5  # what each card still to come adds to a trick
MASTER = 10
MASTER_TRUMP = 6  # on top of that
CASHING = 30
DRAWING_TRUMP = 4
SIDE_SUIT_LEAD = 4


def best_card(view: SeatView) -> Card:
    odds = TrickOdds(view)
    allowed = dict.fromkeys(view.playable(view.cards))
    rate = _rate_follow if view.trick else _rate_lead
    return max(allowed, key=lambda card: (rate(view, odds, card), -STRENGTH[card]))


def _rate_follow(view: SeatView, odds: TrickOdds, card: Card) -> int:
    wins = beats(card, winning(view.trick, view.trump).card, view.trump)
    others_to_play = len(view.trick) < view.rules.seats - 1
    # A side ace is there to win a trick: saving it only lets the other ace catch the ten.
    well_spent = wins and others_to_play and card[1] != view.trump
    cost = STRENGTH[card] if well_spent else _worth_keeping(view, odds, card)
    return _gain(view, odds, card) - CERTAIN * cost


def _rate_lead(view: SeatView, odds: TrickOdds, card: Card) -> int:
    length = len(of_suit(view.cards, card[1]))
    bidders = view.allied(view.seat, view.bidder)
    if card[1] == view.trump and view.moon and bidders and odds.is_highest_left(card):
        bonus = 2 * CASHING  # one side ace trumped would end the attempt
    elif card[1] == view.trump:
        # The bidder draws trumps; a defender who leads them does the bidder's work.
        bonus = DRAWING_TRUMP if view.seat == view.bidder else 0 if bidders else -40
        bonus -= _worth_keeping(view, odds, card) if not odds.is_highest_left(card) else 0
    elif odds.is_highest_left(card):
        # An ace kept too long is trumped, or falls under the other ace: short suits go first.
        bonus = CASHING - 2 * length
    else:
        bonus = length + SIDE_SUIT_LEAD - _worth_keeping(view, odds, card)
    return _gain(view, odds, card) + CERTAIN * bonus


def _gain(view: SeatView, odds: TrickOdds, card: Card) -> int:
    """The points that this card should win in this trick, less those it may give away."""
    plays = (*view.trick, Play(view.seat, card))
    to_come = LATER_CARD * (view.rules.seats - len(plays))
    points = view.rules.count(play.card for play in plays)
    at_stake = unscaled(points, view.rules) + to_come
    return (2 * odds.we_take(plays) - CERTAIN) * at_stake


def _worth_keeping(view: SeatView, odds: TrickOdds, card: Card) -> int:
    worth = STRENGTH[card]
    if odds.is_highest_left(card):
        worth += MASTER + MASTER_TRUMP * (card[1] == view.trump)
    return worth
