"""Normal's play in two-hand: what each card should win now, less what it is worth to keep.

`kernels/two_hand/policy.py` plays Sharp's rollouts by the same rules and the same numbers.
"""

from collections import Counter
from typing import NamedTuple

from games.engine.cards import RANKS, Card, Cards, Suit
from games.engine.tricks import Play, beats, playable
from games.engine.two_hand import melding
from games.engine.two_hand.seat_view import TwoHandView


class ByRank(NamedTuple):
    """From the ace down to the nine."""

    side: tuple[int, ...]
    trump: tuple[int, ...]

    def of(self, card: Card, trump: Suit) -> int:
        return (self.trump if card[1] == trump else self.side)[RANKS.index(card[0])]


# Worths are in points of margin, and chances and shares in hundredths. They were tuned by playing
# the compiled policy against itself, and then rounded.
KEPT_WITH_A_STOCK = ByRank((17, 5, 5, 3, 0, 0), (45, 32, 30, 22, 22, 20))
KEPT_AT_THE_END = ByRank((9, 6, 6, 1, 1, 0), (48, 37, 35, 31, 31, 30))
LEAD_WINS = ByRank((20, 20, 40, 35, 30, 30), (100, 55, 65, 65, 60, 60))  # side aces get trumped
SHARE_OF_A_MELD_KEPT = 85  # of its points, times the chance of completing it
DOUBT = 20  # counted as more unseen cards, since a hand can't wait for everything
LEAD_BURDEN = 5  # it is better to play second
TWELFTH_TRICK = 80  # what winning it is worth with nothing to declare, since it stops their meld
TRICKS_TO_GROW_A_RUN = 3  # needed to be sure of melding a run after its marriage


def best_card(view: TwoHandView) -> Card:
    allowed = dict.fromkeys(view.playable(view.cards))
    if view.stock_left:
        hopes, dix = meld_hopes(view), _dix_worth(view)
        return max(allowed, key=lambda card: _rate_with_a_stock(view, card, hopes, dix))
    if view.trick:
        return max(allowed, key=lambda card: _rate_last_follow(view, view.trick[0].card, card))
    theirs = view.their_last_cards
    return max(allowed, key=lambda card: _rate_last_lead(view, card, theirs))


def best_meld(view: TwoHandView) -> melding.Pattern | None:
    """The most valuable, except that a royal marriage goes before its run if there is time."""
    melds = list(melding.open_melds(view.cards, view.table, view.trump, view.rules))
    if melds and melds[0].kind == melding.RUN and draws_left(view) >= TRICKS_TO_GROW_A_RUN:
        return next((meld for meld in melds if meld.name == "royal marriage"), melds[0])
    return melds[0] if melds else None


def draws_left(view: TwoHandView) -> int:
    """How many cards the seat will draw in time to meld them."""
    return view.stock_left // 2 - 1


def meld_hopes(view: TwoHandView) -> dict[melding.Pattern, int]:
    """The chance of holding each meld in time, for those that the seat has a card of."""
    unseen, draws, hopes = Counter(view.unseen), draws_left(view), {}
    in_hand = set(melding.hidden(view.cards, view.table))
    free = {kind: melding.free_for(kind, view.cards, view.table) for kind in melding.KINDS}
    for pattern in melding.every_pattern(view.trump, view.rules):
        missing = Counter(pattern.cards) - free[pattern.kind]
        chance = 100 if missing or in_hand & set(pattern.cards) else 0
        for card in missing.elements():
            chance = chance * draws * unseen[card] // (unseen.total() + DOUBT)
        if chance:
            hopes[pattern] = chance
    return hopes


def needs(pattern: melding.Pattern, card: Card, view: TwoHandView) -> bool:
    """Whether playing the card would take one from this meld."""
    is_free = card in pattern.cards and card in melding.free_for(
        pattern.kind, view.cards, view.table
    )
    return is_free and view.cards.count(card) <= pattern.cards.count(card)


def _dix_worth(view: TwoHandView) -> int:
    if view.dix not in melding.hidden(view.cards, view.table):
        return 0
    exchange = KEPT_WITH_A_STOCK.of(view.turned, view.trump) - KEPT_WITH_A_STOCK.of(
        view.dix, view.trump
    )
    return view.rules.dix[0] + exchange


def _rate_with_a_stock(
    view: TwoHandView, card: Card, hopes: dict[melding.Pattern, int], dix: int
) -> int:
    """In hundredths of a point."""
    needing = [pattern for pattern in hopes if needs(pattern, card, view)]
    hoped = sum(pattern.points * hopes[pattern] for pattern in needing)
    ready = sum(p.points for p, chance in hopes.items() if chance == 100 and p not in needing)
    if card == view.dix and view.cards.count(card) == 1:
        hoped += 100 * dix
    else:
        ready += dix
    kept = 100 * KEPT_WITH_A_STOCK.of(card, view.trump) + hoped * SHARE_OF_A_MELD_KEPT // 100

    # Winning matters more as the chances to meld run out.
    for_winning = 100 * (ready + TWELFTH_TRICK) // (draws_left(view) + 1) - 100 * LEAD_BURDEN
    at_stake, chance = view.rules.worth[card], LEAD_WINS.of(card, view.trump)
    if view.trick:
        led = view.trick[0].card
        at_stake, chance = at_stake + view.rules.worth[led], 100 * beats(card, led, view.trump)
    return (2 * chance - 100) * at_stake + chance * for_winning // 100 - kept


def _rate_last_follow(view: TwoHandView, led: Card, card: Card) -> int:
    points = view.rules.count((led, card))
    return (points if beats(card, led, view.trump) else -points) - KEPT_AT_THE_END.of(
        card, view.trump
    )


def _rate_last_lead(view: TwoHandView, card: Card, theirs: Cards) -> int:
    """It has counted the cards, so it looks at the best answer to each lead."""
    answers = playable(theirs, (Play(view.seat, card),), view.trump, view.rules)
    best_answer = max(_rate_last_follow(view, card, answer) for answer in answers)
    return -best_answer - KEPT_AT_THE_END.of(card, view.trump)
