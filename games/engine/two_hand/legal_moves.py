"""The moves open to the seat on turn in two-hand, and the reason when one is not."""

from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.common_state import Phase
from games.engine.legal_moves import not_held
from games.engine.tricks import duty_broken
from games.engine.two_hand import melding
from games.engine.two_hand.public_state import TwoHandPublic


def legal_actions(state: TwoHandPublic, cards: Cards) -> list[Action]:
    """`cards` are all of the seat's, melded or not."""
    if state.phase == Phase.PLAY:
        return list(map(actions.play, dict.fromkeys(state.playable(cards))))
    if state.phase != Phase.MELD:
        return []
    table, has_melded = state.tables[state.turn], "meld" in state.declared
    melds = () if has_melded else melding.open_melds(cards, table, state.trump, state.rules)
    may_dix = state.dix in melding.hidden(cards, table)
    return [*[actions.DIX] * may_dix, *(actions.meld(meld.cards) for meld in melds), actions.DRAW]


def refusal(state: TwoHandPublic, cards: Cards, action: Action) -> str | None:
    """Say why the seat on turn, holding these cards, may not make this move; None if it may."""
    if action in legal_actions(state, cards):
        return None
    match state.phase, action.verb:
        case Phase.OVER, _:
            return "This hand is over."
        case Phase.PLAY, "play":
            return not_held(cards, action.cards) or duty_broken(
                action.cards[0], cards, state.trick, state.trump
            )
        case Phase.PLAY, "meld" | "dix" | "draw" if not state.stock_left:
            return "The stock is gone, so there is no more melding or drawing."
        case Phase.PLAY, "meld" | "dix" | "draw":
            return "That comes after winning a trick. It is time to play a card."
        case Phase.MELD, "play":
            return "Meld or draw first."
        case Phase.MELD, "dix":
            return "A dix is a nine of trump from your hand."
        case Phase.MELD, "meld":
            return _bad_meld(state, cards, action.cards)
    return "There is no such move in the two-handed game."


def _bad_meld(state: TwoHandPublic, cards: Cards, wanted: Cards) -> str:
    if "meld" in state.declared:
        return "Only one meld may be declared after a trick."
    if all(pattern.cards != wanted for pattern in melding.every_pattern(state.trump, state.rules)):
        return "Those cards are not a meld."
    if reason := not_held(cards, wanted):
        return reason
    if set(wanted).isdisjoint(melding.hidden(cards, state.tables[state.turn])):
        return "A meld needs at least one card from your hand."
    return "A card can’t join the same kind of meld twice, and a run’s king and queen can’t marry."
