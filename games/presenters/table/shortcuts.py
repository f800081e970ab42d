"""The ways to get through a hand sooner: forced cards, claims and “Finish this hand for me”."""

from typing import NamedTuple

from games.engine import actions
from games.engine.actions import parse_action
from games.engine.cards import Card, Cards
from games.engine.claims import provable_claim
from games.engine.playable_hand import View
from games.models import Hand


class Claimed(NamedTuple):
    seat: int
    cards: Cards

    @classmethod
    def of(cls, hand: Hand) -> "Claimed":
        """A claim lays its cards face up, so anyone may see them."""
        leads = hand.actions[hand.claimed_at :: hand.game.rules.seats]
        cards = tuple(parse_action(lead).cards[0] for lead in leads)
        return cls(hand.replay(hand.claimed_at).turn, cards)


def forced_card(view: View, *, is_wanted: bool) -> Card:
    """The card that plays itself, or "". The last trick's always does."""
    move, *others = view.legal
    is_forced = move.verb == "play" and not others
    return move.cards[0] if is_forced and (is_wanted or len(view.cards) == 1) else ""


def offers_claim(view: View) -> bool:
    """Not while the moon can be shot, since a claim would pass up its bonus."""
    return len(view.cards) > 1 and actions.MOON not in view.legal and bool(provable_claim(view))
