"""Moves that embarrass a partner or throw a game away. Normal and Sharp never make them."""

from enum import StrEnum

from games.bots.heuristics import bidding, game_score, hand_value, meld_bids, passing
from games.bots.heuristics.pass_order import kind_of
from games.bots.heuristics.throw_in_or_moon import moon_is_impossible
from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.meld import count_meld
from games.engine.seat_view import SeatView

BIG_HAND = 50  # a hand whose limit is this far above the bid is always bid
RECKLESS = 80  # a bid this far beyond the limit only works if somebody else goes higher
RECKLESS_PER_CARD_PASSED = 20


class Blunder(StrEnum):
    BIDS_AGAINST_PARTNER = "bids against the partner"
    PASSES_A_BIG_HAND = "passes a big hand"
    LEAVES_PARTNER_STUCK = "leaves the partner stuck"
    RECKLESS_BID = "bids a worthless hand"
    BID_TOO_SMALL_TO_WIN = "bids too little to win the match"
    REDEAL_OVER_PARTNER = "asks for a redeal after the partner has bid"
    PASSES_THE_WRONG_CARDS = "passes cards out of order"
    RETURNS_A_WINNER = "returns a winner and keeps a loser"
    GIVES_UP_THE_GAME = "gives up a hand that loses the game"
    IMPOSSIBLE_MOON = "shoots an impossible moon"
    NEEDLESS_MOON = "shoots a needless moon"
    IGNORES_DOUBLE_SPADES = "ignores spades that pay double"


def blunder_in(view: SeatView, move: Action) -> Blunder | None:
    match move.verb:
        case "pass" | "bid" | "redeal":
            return None if move == meld_bids.customary_call(view) else _in_call(view, move)
        case "give" if view.seat == view.bidder:
            is_wrong = passing.returns_a_winner(view.cards, move.cards, view.trump, view.rules)
            return Blunder.RETURNS_A_WINNER if is_wrong else None
        case "give":
            usual = passing.choices(view)[0]
            is_usual = _kinds(view, move.cards) == _kinds(view, usual)
            return None if is_usual else Blunder.PASSES_THE_WRONG_CARDS
        case "throw-in" | "concede":
            return Blunder.GIVES_UP_THE_GAME if game_score.loses_the_game(view, move) else None
        case "moon" if game_score.moon_is_needless(view):
            return Blunder.NEEDLESS_MOON
        case "moon" if moon_is_impossible(view):
            return Blunder.IMPOSSIBLE_MOON
        case "trump" if move.suit != "S" and _spades_win_double(view):
            return Blunder.IGNORES_DOUBLE_SPADES
    return None


def _in_call(view: SeatView, move: Action) -> Blunder | None:
    if move == actions.REDEAL:
        return Blunder.REDEAL_OVER_PARTNER if bidding.partner_has_bid(view) else None
    if view.dealer_stuck:
        return None
    if move == actions.PASS:
        return _in_pass(view)
    if bidding.must_leave_it_to_partner(view):
        return Blunder.BIDS_AGAINST_PARTNER
    limit = bidding.limit(view)
    if move.amount < game_score.least_useful_bid(view, limit):
        return Blunder.BID_TOO_SMALL_TO_WIN
    if bidding.game_at_stake(view) or bidding.must_stay_in(view):
        return None
    leeway = RECKLESS + RECKLESS_PER_CARD_PASSED * view.rules.cards_passed
    is_reckless = move.amount > limit + hand_value.scaled(leeway, view.rules)
    return Blunder.RECKLESS_BID if is_reckless else None


def _in_pass(view: SeatView) -> Blunder | None:
    if bidding.must_stay_in(view):
        return Blunder.PASSES_A_BIG_HAND
    if game_score.only_others_may_go_out(view):
        return None  # setting them may be the only way to win, whatever the hand is worth
    if bidding.passes_a_good_hand(view, by=BIG_HAND):
        return Blunder.PASSES_A_BIG_HAND
    return Blunder.LEAVES_PARTNER_STUCK if bidding.must_save_partner(view) else None


def _kinds(view: SeatView, cards: Cards) -> list[int]:
    return sorted(kind_of(card, view.trump) for card in cards)


def _spades_win_double(view: SeatView) -> bool:
    rules = view.rules
    may_name = rules.spades_pay_double and actions.name_trump("S") in view.legal
    return may_name and count_meld(view.cards, "S", rules).points >= view.bid
