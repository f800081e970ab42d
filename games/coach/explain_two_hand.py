"""One true sentence about a move in the two-handed game."""

from collections.abc import Sequence

from games.coach.phrases import some
from games.engine.actions import Action
from games.engine.cards import SUIT_NAMES, Card, Cards, card_name, of_suit, without
from games.engine.tricks import Play, beats, playable
from games.engine.two_hand import melding
from games.engine.two_hand.seat_view import TwoHandView


def why_two_hand(view: TwoHandView, move: Action, names: Sequence[str]) -> str:
    them = names[view.rules.left_of(view.seat)]
    match move.verb:
        case "draw":
            return "Drawing now keeps your cards hidden, and any meld for a later trick."
        case "dix":
            takes = "" if view.turned == view.dix else f" takes the {card_name(view.turned)},"
            return f"It scores {view.rules.dix[0]},{takes} and doesn’t count as your one meld."
        case "meld":
            return _melding(view, move.cards)
    (card,) = move.cards
    if view.trick:
        return _following(view, card, them)
    return _leading(view, card) if view.stock_left else _leading_at_the_end(view, card, them)


def _best_open(view: TwoHandView, cards: Cards, table: melding.Table) -> melding.Pattern | None:
    melds = melding.open_melds(cards, table, view.trump, view.rules)
    return next(melds, None) if view.stock_left else None


def _to_declare(view: TwoHandView, card: Card) -> str:
    """What the seat could declare if this card won the trick, or ""."""
    cards, table = without(view.cards, [card]), melding.after_playing(card, view.table)
    if meld := _best_open(view, cards, table):
        return f"your {meld.name}"
    return "the dix" if view.stock_left and view.dix in melding.hidden(cards, table) else ""


def _melding(view: TwoHandView, cards: Cards) -> str:
    meld = view.pattern_of(cards)
    later = _best_open(view, view.cards, melding.lay(meld, view.cards, view.table))
    if later and len(view.tricks) < view.tricks_with_a_stock:
        return (
            f"That scores {meld.points}, and leaves your {later.name} for the next trick you win."
        )
    return f"That scores {meld.points}, and the cards are still yours to play."


def _following(view: TwoHandView, card: Card, them: str) -> str:
    led = view.trick[0].card
    points = some(view.rules.count((led, card)), "point")
    if beats(card, led, view.trump):
        waiting = _to_declare(view, card)
        return f"That takes {points}{f', and lets you declare {waiting}' if waiting else ''}."
    saves = card[1] != view.trump and view.stock_left and of_suit(view.cards, view.trump)
    return f"That lets {them} have {points}, and {'saves your trumps' if saves else 'the lead'}."


def _leading(view: TwoHandView, card: Card) -> str:
    is_sure = not any(beats(each, card, view.trump) for each in view.unseen + view.their_seen_cards)
    waiting = _to_declare(view, card)
    if is_sure:
        return f"Nothing can beat it{f', so you can declare {waiting}' if waiting else ''}."
    if waiting and (card[1] == view.trump or card[0] == "A"):
        what = "a higher trump" if card[1] == view.trump else "a trump"
        return f"Only {what} beats it, and winning lets you declare {waiting}."
    if any(melded.card == card for melded in view.table):
        return "It has scored in a meld already, and playing it keeps your other cards hidden."
    return f"It is a card that you can spare, with {some(view.rules.worth[card], 'point')} at risk."


def _leading_at_the_end(view: TwoHandView, card: Card, them: str) -> str:
    answers = playable(view.their_last_cards, (Play(view.seat, card),), view.trump, view.rules)
    if not any(beats(answer, card, view.trump) for answer in answers):
        return f"Count the cards that are gone: {them} has nothing left to beat it with."
    if answers[0][1] != card[1]:
        return f"{them} has no {SUIT_NAMES[card[1]]} left, so that forces out a trump."
    return f"{them} can beat it, but would then have to lead to you."
