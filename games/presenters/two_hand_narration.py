"""The two-handed table in words: melding, drawing, and what the player is asked to do."""

from games.engine.cards import SUIT_NAMES, card_name
from games.engine.common_state import Phase
from games.engine.two_hand.seat_view import TwoHandView
from games.presenters.players import Players


def after_a_trick(view: TwoHandView, players: Players, seat: int, verb: str) -> str:
    """Tell of the meld, dix or draw that led to this view."""
    if verb == "draw":
        if not view.stock_left:
            return "The stock is gone: from now on, follow suit."
        return f"You draw the {card_name(view.drawn)}." if view.drawn else "Both draw."
    scored = view.melds[seat].combinations[-1]
    if verb == "meld":
        article = "" if scored.name.endswith("around") else "a "
        return f"{players.does(seat, 'meld')} {article}{scored.name.lower()}: {scored.points}."
    if view.taken_by_the_dix:
        taken = card_name(view.taken_by_the_dix)
        return f"{players.does(seat, 'trade')} the dix for the {taken}: {scored.points}."
    return f"{players.does(seat, 'show')} the dix: {scored.points}."


def deal(view: TwoHandView, players: Players) -> str:
    scores = f", a dix: {view.rules.dix[0]}" if view.turned == view.dix else ""
    return f"{players.does(view.dealer, 'turn')} up the {card_name(view.turned)}{scores}."


def request(view: TwoHandView) -> str:
    """Ask the seat on turn for its move."""
    if view.phase == Phase.MELD:
        return "Your trick: choose what to declare."
    if not view.stock_left:
        if view.trick:
            return f"Your turn: {SUIT_NAMES[view.trick[0].card[1]]} were led."
        return f"{'The stock is gone. ' if view.is_stock_just_gone else ''}Your lead."
    what = "Your turn" if view.trick else "Your lead"
    is_last = len(view.tricks) + 1 == view.tricks_with_a_stock
    return f"{what}: the last chance to meld." if is_last else f"{what}: play any card."
