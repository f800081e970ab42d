"""One true sentence about a move, worked out from the position."""

from collections.abc import Sequence

from games.bots.heuristics import hand_value
from games.coach.explain_call import Prospect, why_call
from games.coach.explain_card import why_card
from games.coach.explain_two_hand import why_two_hand
from games.coach.phrases import holding, some
from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import SUIT_NAMES, SUITS, Cards, of_suit, without
from games.engine.english import listed
from games.engine.meld import best_meld
from games.engine.playable_hand import View
from games.engine.seat_view import SeatView
from games.engine.two_hand.seat_view import TwoHandView


def why(view: View, move: Action, names: Sequence[str]) -> str:
    if view.legal == [move] and move.verb in ("bid", "pass", "play", "trump"):
        return "The rules leave you no other choice."
    if isinstance(view, TwoHandView):
        return why_two_hand(view, move, names)
    match move.verb:
        case "play":
            return why_card(view, move.cards[0], names)
        case "bid" | "pass":
            suit = hand_value.best_trump(view.cards, view.rules)
            return why_call(view, move, names, Prospect(suit))
        case "trump":
            longest = max(len(of_suit(view.cards, suit)) for suit in SUITS)
            best = (
                ", and no suit is longer" if len(of_suit(view.cards, move.suit)) == longest else ""
            )
            has = holding(view, view.cards, move.suit)
            return f"{SUIT_NAMES[move.suit].capitalize()} give you {has}{best}."
        case "bury":
            return _burying(view, move.cards)
        case "give":
            return _giving(view, move.cards, names)
        case "redeal":
            return "Five nines make a weak hand, and a fresh deal costs nothing."
    return _before_the_lead(view, move, names)


def _burying(view: SeatView, going: Cards) -> str:
    rules, kept = view.rules, without(view.cards, going)
    gains = (
        [f"banks {some(rules.shown(rules.count(going)), 'point')}"] if rules.count(going) else []
    )
    if best_meld(kept, rules).points == best_meld(view.cards, rules).points:
        gains.append("keeps your best meld whole")
    emptied = [SUIT_NAMES[s] for s in SUITS if of_suit(going, s) and not of_suit(kept, s)]
    if emptied:
        gains.append(f"leaves you free to trump {' and '.join(emptied)}")
    return f"That {listed(gains or ['keeps your strength for the tricks'])}."


def _giving(view: SeatView, going: Cards, names: Sequence[str]) -> str:
    if view.seat == view.bidder:
        return f"That leaves you {holding(view, without(view.cards, going), view.trump)}."
    trumps = len(of_suit(going, view.trump))
    aces = sum(card[0] == "A" and card[1] != view.trump for card in going)
    sent = [some(n, what) for n, what in ((trumps, "trump"), (aces, "side ace")) if n]
    if not sent:
        return (
            f"None of these is a trump or an ace, but they may add to {names[view.bidder]}’s meld."
        )
    return f"That sends {listed(sent)} to {names[view.bidder]}, who has the lead."


def _before_the_lead(view: SeatView, move: Action, names: Sequence[str]) -> str:
    rules = view.rules
    if move == actions.MOON:
        return f"You hold {some(len(of_suit(view.cards, view.trump)), 'trump')}, and have the lead."
    meld = (
        view.meld_of(rules.side(view.bidder)) if view.trump else best_meld(view.cards, rules).points
    )
    needed = (
        f"{rules.shown(max(0, view.bid - meld))} of the {rules.shown(rules.trick_total)} points"
    )
    if move == actions.THROW_IN:
        whom = "the other side its" if rules.has_partners else "the others their"
        return f"You would need {needed}, and throwing in denies {whom} tricks."
    if view.seat == view.bidder:
        least = "" if view.trump else "at least "
        return f"You would need {least}{needed}, and losing costs twice the chips of conceding."
    if move == actions.CONCEDE:
        return f"{names[view.bidder]} needs only {needed}."
    return f"{names[view.bidder]} still needs {needed}, and playing on costs you no more chips."
