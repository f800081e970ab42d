"""Rough chances, in thousandths, of who holds what and who will take a trick."""

from collections.abc import Iterable
from functools import cache

from games.bots.heuristics.common_rival import common_rival
from games.engine.card_tracking import SUIT_FACES, known_cards
from games.engine.cards import STRENGTH, Card, Suit
from games.engine.seat_view import SeatView
from games.engine.tricks import Play, Plays, winning

CERTAIN = 1000
KEPT_FROM_A_COMMON_RIVAL = 700  # how much of a win it is when the third player takes a trick


class TrickOdds:
    def __init__(self, view: SeatView) -> None:
        self.view, self._common_rival = view, common_rival(view)
        tracked = known_cards(view)
        seats = range(view.rules.seats)
        # The chance that each seat holds no copy of a card; a card left out is one it can't hold.
        self._without: list[dict[Card, int]] = [{} for _ in seats]
        face_down = view.rules.widow - len(view.buried)  # the bidder knows what they buried
        for card, copies in tracked.unplaced.items():
            holders = [seat for seat in seats if card not in tracked.lacks[seat]]
            places = sum(tracked.room[seat] for seat in holders) + face_down
            for seat in holders:
                elsewhere = places - tracked.room[seat]
                self._without[seat][card] = CERTAIN * elsewhere**copies // max(places, 1) ** copies
        for seat in seats:
            self._without[seat].update(dict.fromkeys(tracked.placed[seat], 0))

    def holds_any(self, seat: int, cards: Iterable[Card]) -> int:
        none, without = CERTAIN, self._without[seat]
        for card in cards:
            if card in without:
                none = none * without[card] // CERTAIN
        return CERTAIN - none

    def is_highest_left(self, card: Card) -> bool:
        """Whether no other player can hold a higher card of its suit."""
        others = (seat for seat in range(self.view.rules.seats) if seat != self.view.seat)
        return not any(self.holds_any(seat, _above(card)) for seat in others)

    def trumps_it(self, seat: int, led: Suit, trumps: Iterable[Card]) -> int:
        if led == self.view.trump:
            return 0
        return (
            (CERTAIN - self.holds_any(seat, SUIT_FACES[led]))
            * self.holds_any(seat, trumps)
            // CERTAIN
        )

    def we_take(self, plays: Plays) -> int:
        """The chance that this seat's side takes a trick that has come this far."""
        return self._we_take(plays[0].card[1], winning(plays, self.view.trump), plays)

    def _we_take(self, led: Suit, best: Play, plays: Plays) -> int:
        view, trump = self.view, self.view.trump
        if len(plays) == view.rules.seats:
            if view.allied(view.seat, best.seat):
                return CERTAIN
            return 0 if self._common_rival in (None, best.seat) else KEPT_FROM_A_COMMON_RIVAL
        seat = view.rules.left_of(plays[-1].seat)
        trumps = _above(best.card) if best.card[1] == trump else SUIT_FACES[trump]
        replies = [(self.trumps_it(seat, led, trumps), trumps[len(trumps) // 2 :][:1])]
        if best.card[1] == led:
            # Whoever can beat it is taken to use the best card they have.
            missed = CERTAIN
            for card in _above(best.card):
                chance = missed * self.holds_any(seat, [card]) // CERTAIN
                replies.append((chance, (card,)))
                missed -= chance
        total, left = 0, CERTAIN
        for chance, cards in replies:
            if chance := min(chance, left):
                reply = Play(seat, cards[0])
                total += chance * self._we_take(led, reply, (*plays, reply))
                left -= chance
        if left:
            total += left * self._we_take(led, best, (*plays, Play(seat, best.card)))
        return total // CERTAIN


@cache
def _above(card: Card) -> tuple[Card, ...]:
    faces = SUIT_FACES[card[1]]
    return faces[: len(faces) - 1 - STRENGTH[card]]
