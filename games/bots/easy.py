"""Easy: a cheerful beginner, who overrates a hand, counts no cards and forgets the partner."""

import zlib

from games.bots.heuristics import hand_value, meld_bids
from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import STRENGTH, Card, Cards, Suit, of_suit
from games.engine.common_state import Phase
from games.engine.meld import count_meld, nameable_suits
from games.engine.seat_view import SeatView
from games.engine.tricks import beats, winning


def choose(view: SeatView) -> Action:
    rules = view.rules
    match view.phase:
        case Phase.BIDDING:
            return meld_bids.customary_call(view) or _call(view)
        case Phase.BURY:
            trump = _favourite_suit(view)
            if _hoped_total(view, trump) + 30 < view.bid and actions.CONCEDE in view.legal:
                return actions.CONCEDE
            return actions.bury(_smallest(view, trump)[: rules.widow])
        case Phase.CONCESSION:
            return actions.CONTINUE
        case Phase.TRUMP:
            return actions.name_trump(_favourite_suit(view))
        case Phase.GIVE:
            cards = _smallest(view, view.trump) if view.seat == view.bidder else _biggest(view)
            return actions.give(cards[: rules.cards_passed])
        case _ if actions.THROW_IN in view.legal and not view.in_reach:
            return actions.THROW_IN
        case _:
            return actions.play(_follow(view) if view.trick else _lead(view))


def _call(view: SeatView) -> Action:
    if actions.REDEAL in view.legal:
        return actions.REDEAL
    suit = _favourite_suit(view)
    partner_holds_it = view.bid and view.allied(view.seat, view.bidder)
    limit = _hoped_total(view, suit) - hand_value.scaled(60 if partner_holds_it else 0, view.rules)
    if view.rules.has_meld_bids and not partner_holds_it:
        limit += meld_bids.meld_suggested(view, view.rules.partner_of(view.seat)).start
    keen = suit and view.lowest_bid <= min(limit, view.rules.highest_bid)
    return actions.bid(view.lowest_bid) if keen else actions.PASS


def _favourite_suit(view: SeatView) -> Suit:
    suits = nameable_suits(view.cards, view.rules)
    return max(suits, key=lambda suit: _hoped_total(view, suit), default="")


def _hoped_total(view: SeatView, suit: Suit) -> int:
    """Meld, 15 for each trump, and an overestimate that varies from hand to hand."""
    rules, mood = view.rules, zlib.crc32(" ".join(view.cards).encode()) % 5
    hoped = 15 * len(of_suit(view.cards, suit)) + 100 + 10 * mood + 20 * rules.cards_passed
    return count_meld(view.cards, suit, rules).points + hand_value.scaled(hoped, rules)


def _smallest(view: SeatView, trump: Suit) -> Cards:
    """The hand, beginning with the cards that a beginner is glad to be rid of."""
    melded = count_meld(view.cards, trump, view.rules).cards
    return tuple(sorted(view.cards, key=lambda c: (c in melded, c[1] == trump, STRENGTH[c])))


def _biggest(view: SeatView) -> Cards:
    return tuple(sorted(view.cards, key=lambda c: (c[1] != view.trump, -STRENGTH[c])))


def _lead(view: SeatView) -> Card:
    """Lead aces, then save the trumps and try the next highest card."""
    allowed = view.playable(view.cards)
    return max(allowed, key=lambda c: (c[0] == "A", c[1] != view.trump, STRENGTH[c]))


def _follow(view: SeatView) -> Card:
    """Make sure of a trick with the biggest card; otherwise throw the smallest, whoever wins."""
    allowed = view.playable(view.cards)
    best = winning(view.trick, view.trump).card
    winners = [card for card in allowed if beats(card, best, view.trump)]
    if winners and winners[0][1] == view.trick[0].card[1]:
        return max(winners, key=STRENGTH.__getitem__)
    return min(winners or allowed, key=STRENGTH.__getitem__)
