"""The moves open to the seat on turn, and the reason when one is not.

A move is allowed only if it is offered here, so the table and the referee can't disagree.
"""

from bisect import bisect_right
from collections import Counter

from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import SUIT_NAMES, Cards, card_name
from games.engine.common_state import Phase
from games.engine.meld import nameable_suits
from games.engine.public_state import PublicState
from games.engine.rules import Rules
from games.engine.tricks import duty_broken

NINES_FOR_A_REDEAL = 5

_BEFORE_THE_LEAD = {"concede": "concede", "throw-in": "throw in", "moon": "shoot the moon"}
_NOT_NOW = {
    Phase.BIDDING: "The bidding is not over yet: bid or pass.",
    Phase.BURY: "The bidder must bury first.",
    Phase.TRUMP: "Trump must be named first.",
    Phase.GIVE: "The cards must be passed first.",
    Phase.CONCESSION: "The defenders must first say whether they concede or play on.",
    Phase.PLAY: "It is time to play a card.",
    Phase.OVER: "This hand is over.",
}


def legal_bids(state: PublicState) -> tuple[int, ...]:
    """Every amount that the seat on turn may bid, from the lowest up."""
    bids = state.rules.bids
    return bids[:1] if state.dealer_stuck else bids[bisect_right(bids, state.bid) :]


def legal_actions(state: PublicState, cards: Cards) -> list[Action]:
    """List the moves without duplicates: of the bids only the lowest; bury and give bare."""
    give_up = [actions.CONCEDE] if state.rules.concessions else []
    match state.phase:
        case Phase.PLAY:
            allowed = dict.fromkeys(state.playable(cards))
            plays = list(map(actions.play, allowed))
            return plays if state.tricks or state.trick else plays + give_up + _declarations(state)
        case Phase.BIDDING:
            bids = [actions.bid(amount) for amount in legal_bids(state)[:1]]
            calls = bids if state.dealer_stuck else [*bids, actions.PASS]
            return [*calls, actions.REDEAL] if _may_redeal(state, cards) else calls
        case Phase.BURY:
            return [actions.BURY, *give_up]
        case Phase.TRUMP:
            return [*map(actions.name_trump, nameable_suits(cards, state.rules)), *give_up]
        case Phase.GIVE:
            return [actions.GIVE]
        case Phase.CONCESSION:
            return [actions.CONCEDE, actions.CONTINUE]
        case _:
            return []


def _declarations(state: PublicState) -> list[Action]:
    """What a bidder may say instead of leading the first card."""
    offered = {
        actions.THROW_IN: state.rules.throwing_in,
        actions.MOON: state.rules.shooting_the_moon and state.in_reach,
    }
    return [] if state.moon else [action for action, allowed in offered.items() if allowed]


def _may_redeal(state: PublicState, cards: Cards) -> bool:
    first_turn = len(state.calls) < state.rules.seats
    nines = (card for card in cards if card[0] == "9")
    return state.rules.five_nines and first_turn and len(list(nines)) >= NINES_FOR_A_REDEAL


def refusal(state: PublicState, cards: Cards, action: Action) -> str | None:
    """Say why the seat on turn, holding these cards, may not make this move; None if it may."""
    rules = state.rules
    match state.phase, action.verb:
        case Phase.BIDDING, "bid":
            return None if action.amount in legal_bids(state) else _bad_bid(state, action.amount)
        case Phase.BURY, "bury":
            return _bad_choice("Bury", rules.widow, cards, action.cards)
        case Phase.GIVE, "give":
            return _bad_choice("Pass", rules.cards_passed, cards, action.cards)
        case _ if action in legal_actions(state, cards):
            return None
        case Phase.BIDDING, "pass":
            return _bad_bid(state, 0)
        case Phase.TRUMP, "trump":
            return f"You need a marriage in {SUIT_NAMES[action.suit]} to name them trump."
        case Phase.PLAY, "play":
            return not_held(cards, action.cards) or duty_broken(
                action.cards[0], cards, state.trick, state.trump
            )
    return _not_in_this_game(rules, action) or _wrong_moment(state, action)


def _not_in_this_game(rules: Rules, action: Action) -> str | None:
    match action.verb:
        case "concede" | "continue" if not rules.concessions:
            return "There is no conceding in this game."
        case "give" if not rules.cards_passed:
            return "No cards are passed in this game."
        case "throw-in" if not rules.throwing_in:
            return "There is no throwing in a hand in this game."
        case "moon" if not rules.shooting_the_moon:
            return "There is no shooting the moon in this game."
        case "meld" | "dix" | "draw":
            return "There is no stock in this game, and the meld is counted for you."
        case "redeal" if not rules.five_nines:
            return "There is no asking for a redeal in this game."
    return None


def _wrong_moment(state: PublicState, action: Action) -> str:
    match state.phase, action.verb:
        case Phase.BIDDING, "redeal":
            return "A redeal takes five nines, and must be asked for before you bid or pass."
        case Phase.PLAY, "throw-in" | "moon" if state.moon:
            return "The bidder is already shooting the moon."
        case Phase.PLAY, verb if verb in _BEFORE_THE_LEAD and state.plays:
            return f"It is too late to {_BEFORE_THE_LEAD[verb]}: the first card has been led."
        case Phase.PLAY, "moon":
            return "You can't shoot the moon: even every trick would not make your bid."
    return _NOT_NOW[state.phase]


def _bad_bid(state: PublicState, amount: int) -> str:
    rules, shown = state.rules, state.rules.shown
    if state.dealer_stuck:
        return f"Everyone else passed, so as dealer you must bid exactly {shown(rules.lowest_bid)}."
    if max(amount, state.lowest_bid) > rules.highest_bid:
        return f"No bid may be higher than {shown(rules.highest_bid)}."
    if amount < state.lowest_bid:
        return f"You must bid at least {shown(state.lowest_bid)}, or pass."
    if rules.big_step and amount > rules.big_steps_from:
        return f"From {rules.big_steps_from}, bids go up in steps of {rules.big_step}."
    return f"Bids go up in steps of {shown(rules.bid_step)}."


def _bad_choice(verb: str, wanted: int, cards: Cards, chosen: Cards) -> str | None:
    if len(chosen) != wanted:
        return f"{verb} exactly {wanted} cards, not {len(chosen)}."
    return not_held(cards, chosen)


def not_held(cards: Cards, wanted: Cards) -> str | None:
    for card in Counter(wanted) - Counter(cards):
        if card in cards:
            return f"You don't hold that many of the {card_name(card)}."
        return "You don't hold that card."
    return None
