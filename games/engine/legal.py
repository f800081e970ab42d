"""The moves open to the seat on turn, and the reason when one is not.

A move is allowed only if it is offered here, so the table and the referee can't disagree.
"""

from collections import Counter

from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import SUITS, Cards, card_name
from games.engine.state import Common, Phase
from games.engine.tricks import duty_broken, playable

_NOT_NOW = {
    Phase.BIDDING: "The bidding is not over yet: bid or pass.",
    Phase.BURY: "The bidder must bury first.",
    Phase.TRUMP: "Trump must be named first.",
    Phase.CONCESSION: "The defenders must first say whether they concede or play on.",
    Phase.PLAY: "It is time to play a card.",
    Phase.OVER: "This hand is over.",
}


def legal_bids(state: Common) -> range:
    highest = state.lowest_bid if state.dealer_stuck else state.rules.highest_bid
    return range(state.lowest_bid, highest + 1, state.rules.bid_step)


def legal_actions(state: Common, cards: Cards) -> list[Action]:
    """List the moves without duplicates: of the bids only the lowest, and bury as a bare word."""
    before_lead = not state.tricks and not state.trick
    give_up = [actions.CONCEDE] if state.rules.concessions and before_lead else []
    match state.phase:
        case Phase.PLAY:
            allowed = dict.fromkeys(playable(cards, state.trick, state.trump, state.rules))
            return [*map(actions.play, allowed), *give_up]
        case Phase.BIDDING:
            bids = [actions.bid(amount) for amount in legal_bids(state)[:1]]
            return bids if state.dealer_stuck else [*bids, actions.PASS]
        case Phase.BURY:
            return [actions.BURY, *give_up]
        case Phase.TRUMP:
            return [*map(actions.name_trump, SUITS), *give_up]
        case Phase.CONCESSION:
            return [actions.CONCEDE, actions.CONTINUE]
        case Phase.OVER:
            return []


def refusal(state: Common, cards: Cards, action: Action) -> str | None:
    """Say why the seat on turn, holding these cards, may not make this move; None if it may."""
    match state.phase, action.verb:
        case Phase.BIDDING, "bid":
            return None if action.amount in legal_bids(state) else _bad_bid(state, action.amount)
        case Phase.BURY, "bury":
            if len(action.cards) != state.rules.widow:
                return f"Bury exactly {state.rules.widow} cards, not {len(action.cards)}."
            return _not_held(cards, action.cards)
        case _ if action in legal_actions(state, cards):
            return None
        case Phase.BIDDING, "pass":
            return _bad_bid(state, 0)
        case Phase.PLAY, "play":
            return _not_held(cards, action.cards) or duty_broken(
                action.cards[0], cards, state.trick, state.trump
            )
        case _, "concede" | "continue" if not state.rules.concessions:
            return "There is no conceding in this game."
        case Phase.PLAY, "concede":
            return "It is too late to concede: the first card has been led."
    return _NOT_NOW[state.phase]


def _bad_bid(state: Common, amount: int) -> str:
    rules = state.rules
    if state.dealer_stuck:
        return f"Everyone else passed, so as dealer you must bid exactly {rules.lowest_bid}."
    if max(amount, state.lowest_bid) > rules.highest_bid:
        return f"No bid may be higher than {rules.highest_bid}."
    if amount < state.lowest_bid:
        return f"You must bid at least {state.lowest_bid}, or pass."
    return f"Bids go up in steps of {rules.bid_step}."


def _not_held(cards: Cards, wanted: Cards) -> str | None:
    for card in Counter(wanted) - Counter(cards):
        if card in cards:
            return f"You don't hold that many of the {card_name(card)}."
        return "You don't hold that card."
    return None
