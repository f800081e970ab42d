"""Easy in two-hand: takes what it can in the suit led, and guards only a meld that is whole."""

from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import STRENGTH, Card
from games.engine.common_state import Phase
from games.engine.tricks import beats
from games.engine.two_hand import melding
from games.engine.two_hand.seat_view import TwoHandView


def choose(view: TwoHandView) -> Action:
    if view.phase == Phase.MELD:
        return view.legal[0]  # a dix, then the most valuable meld, then the draw
    melds = melding.open_melds(view.cards, view.table, view.trump, view.rules)
    guarded = {card for meld in melds for card in meld.cards} if view.stock_left else set()

    def cost(card: Card) -> tuple[bool, bool, int]:
        return card in guarded, card[1] == view.trump, STRENGTH[card]

    allowed = sorted(view.playable(view.cards), key=cost)
    spare = [card for card in allowed if card not in guarded]
    if not view.trick:
        aces = [card for card in spare if card[0] == "A" and card[1] != view.trump]
        return actions.play((aces or allowed)[0])
    led = view.trick[0].card
    is_worth_a_trump = guarded or led[0] in "AT"
    winners = [
        card
        for card in spare
        if beats(card, led, view.trump) and (card[1] == led[1] or is_worth_a_trump)
    ]
    return actions.play((winners or allowed)[0])
