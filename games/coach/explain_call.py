"""The reason for a bid or a pass."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.heuristics import bidding, meld_bids
from games.coach.bid_advice import Grounds
from games.coach.phrases import holding
from games.engine.actions import Action
from games.engine.bid_signals import Signal, first_bid_signal
from games.engine.cards import SUIT_NAMES, Suit
from games.engine.meld import count_meld
from games.engine.seat_view import SeatView

EVEN = 50


class Prospect(NamedTuple):
    """The suit that a seat would name, and its chance in a hundred of making the bid in it."""

    suit: Suit  # "" if it could name none
    chance: int | None = None

    @property
    def is_poor(self) -> bool:
        return not self.suit or (self.chance is not None and self.chance < EVEN)


def why_call(
    view: SeatView,
    call: Action,
    names: Sequence[str],
    prospect: Prospect,
    grounds: Grounds = Grounds.POINTS,
) -> str:
    if said := _signal(view, call, names):
        return said
    if grounds == Grounds.GAME:
        return _for_the_game(view, call, names)
    if call.verb == "pass":
        reason = _why_pass(view, names, prospect, grounds)
    else:
        reason = _why_bid(view, call, names, prospect, grounds)
    return f"It is close. {reason}" if grounds == Grounds.LEVEL else reason


def _signal(view: SeatView, call: Action, names: Sequence[str]) -> str:
    """In double deck, a first bid speaks to the partner."""
    if not call.amount or not view.rules.has_meld_bids:
        return ""
    partner = names[view.rules.partner_of(view.seat)]
    is_first = all(each.seat != view.seat for each in view.calls)
    signal = (is_first and first_bid_signal(view, view.bid, call.amount)) or Signal()
    if signal.meld:
        held = count_meld(view.cards, "", view.rules).points
        return (
            f"This jump is a signal, not a try for the bid: it shows {partner} {signal.meld} meld. "
            f"You hold {held} whatever is trump."
        )
    if meld_bids.partner_holds_a_meld_bid(view, view.seat, len(view.calls)):
        return f"{partner}’s jump showed meld, not a trump suit, and asks you to take the bid back."
    return ""


def _for_the_game(view: SeatView, call: Action, names: Sequence[str]) -> str:
    if call.amount and bidding.game_at_stake(view):
        return f"The score needs it: if {names[view.bidder]} makes this bid, they may go out."
    return "The score needs it: this is worth less on the hand, but wins the game more often."


def _why_pass(view: SeatView, names: Sequence[str], prospect: Prospect, grounds: Grounds) -> str:
    rules, bid = view.rules, view.rules.shown(view.lowest_bid)
    even_so = "A bid might gain more, but " if grounds == Grounds.CUSTOM else ""
    if view.bid and view.allied(view.seat, view.bidder):
        return f"{even_so}{names[view.bidder]} has the bid for your side, so leave it there."
    if not prospect.suit:
        return "With no marriage, you could not name trump."
    if even_so and bidding.partner_is_still_bidding(view):
        return f"{even_so}{names[rules.partner_of(view.seat)]} is still bidding for your side."
    if even_so:
        return f"{even_so}only as a gamble: your cards don’t add up to {bid}."
    if view.bid:
        gain = f"{names[view.bidder]} has {rules.shown(view.bid)} to make, and may go set"
    elif rules.dealer_is_stuck and rules.side(view.dealer) != rules.side(view.seat):
        whose = "their" if rules.has_partners else "the"
        gain = f"a pass may stick {names[view.dealer]}, {whose} dealer, with {bid} on any cards"
    elif rules.dealer_is_stuck:
        gain = f"leaving {names[view.dealer]}, who deals, to be stuck with it costs no more"
    else:
        gain = "a pass can’t go set"
    if prospect.chance is None:
        return f"{gain[0].upper()}{gain[1:]}."
    if prospect.is_poor:
        return f"You would more likely lose {bid} than make it, and {gain}."
    kept = "" if rules.only_bidder_melds else " You can still score your meld."
    likely = "could probably" if prospect.chance > EVEN else "might"
    return f"You {likely} make {bid}, but {gain}.{kept}"


def _why_bid(
    view: SeatView, call: Action, names: Sequence[str], prospect: Prospect, grounds: Grounds
) -> str:
    bid, has = view.rules.shown(call.amount), ""
    if prospect.suit:
        cards = holding(view, view.cards, prospect.suit)
        has = f" With {SUIT_NAMES[prospect.suit]} trump you have {cards}."
    if bidding.own_position(view) == bidding.BiddingPosition.SAVING_PARTNER:
        saves = f"saves your partner: {names[view.dealer]} deals, and may be stuck with {bid}."
        if grounds == Grounds.CUSTOM:
            return f"A pass might gain more, but by custom a hand like this {saves}{has}"
        return f"{'You may well go set, but a' if prospect.is_poor else 'A'} bid {saves}{has}"
    if grounds == Grounds.CUSTOM:
        return f"Lying low would pay more on average, but most players bid a hand like this.{has}"
    if prospect.is_poor:
        is_theirs = view.bid and not view.allied(view.seat, view.bidder)
        other = f"letting {names[view.bidder]} name trump" if is_theirs else "a pass"
        return f"You may well go set, but {other} is no better.{has}"
    return has.strip() if prospect.chance is None else f"Your cards are worth {bid}.{has}"
