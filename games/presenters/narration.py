"""The table in words: what just happened, and what the player is asked to do."""

from games.engine.bid_signals import Signal, signal_of
from games.engine.cards import SUIT_NAMES, Cards, card_name
from games.engine.common_state import Phase
from games.engine.playable_hand import View
from games.engine.two_hand.seat_view import TwoHandView
from games.presenters import two_hand_narration
from games.presenters.players import Players


def deal(view: View, players: Players) -> str:
    if isinstance(view, TwoHandView):
        return two_hand_narration.deal(view, players)
    return f"{players.does(view.dealer, 'deal')}."


def last_move(view: View, players: Players, seat: int, verb: str) -> str:
    """Tell of the move that led to this view. Its details come from the view, so none is secret."""
    if verb == "play":
        return f"{players.does(seat, 'play')} the {card_name(view.plays[-1].card)}."
    if isinstance(view, TwoHandView):
        return two_hand_narration.after_a_trick(view, players, seat, verb)
    match verb:
        case "bid":
            told = message(signal_of(view, len(view.calls) - 1))
            bids = f"{players.does(seat, 'bid')} {view.rules.shown(view.bid)}"
            return f"{bids}: “{told}”." if told else f"{bids}."
        case "give":
            back = " back" if seat == view.bidder else ""
            return f"{players.does(seat, 'pass')} {view.rules.cards_passed} cards{back}."
        case "throw-in":
            return f"{players.does(seat, 'throw')} in the hand."
        case "moon":
            return f"{players.does(seat, 'shoot')} the moon!"
        case "redeal":
            return f"{players.does(seat, 'ask')} for a redeal."
        case "trump":
            return f"{players.does(seat, 'name')} {SUIT_NAMES[view.trump]} trump."
        case "bury":
            return f"{players.name(seat)} buried {view.rules.widow} cards."
        case "continue":
            return f"{players.does(seat, 'say')} play on."
    return f"{players.does(seat, verb)}."


def message(signal: Signal | None) -> str:
    if signal and signal.meld:
        return f"{signal.meld} meld"
    return "wants trump" if signal and signal.asks_for_trump else ""


def trick_taken(view: View, players: Players) -> str:
    trick = view.tricks[-1]
    which = "the last trick" if view.result else "the trick"
    return (
        f"{players.does(trick.winner, 'take')} {which}: {points(view.rules.shown(trick.points))}."
    )


def claim(players: Players, seat: int, cards: Cards) -> str:
    return f"{players.does(seat, 'claim')} the last {len(cards)} tricks, being sure to win them."


def points(count: int) -> str:
    return "1 point" if count == 1 else f"{count or 'no'} points"


def request(view: View) -> str:
    """Ask the seat on turn for its move."""
    if isinstance(view, TwoHandView):
        return two_hand_narration.request(view)
    match view.phase:
        case Phase.BIDDING if view.dealer_stuck:
            return f"All passed, so as dealer you must bid {view.rules.shown(view.lowest_bid)}."
        case Phase.BIDDING:
            return "Your turn: bid or pass."
        case Phase.BURY:
            return f"Choose {view.rules.widow} cards to bury."
        case Phase.GIVE:
            back = " back" if view.seat == view.bidder else ""
            return f"Choose {view.rules.cards_passed} cards to pass{back}."
        case Phase.TRUMP:
            return f"The bid is yours at {view.rules.shown(view.bid)}. Name trump."
        case Phase.CONCESSION:
            return "Your turn: play on or concede."
    if view.trick:
        return f"Your turn: {SUIT_NAMES[view.trick[0].card[1]]} were led."
    return (
        f"Your lead: play {'any card' if view.playable(view.cards) == view.cards else 'a trump'}."
    )
