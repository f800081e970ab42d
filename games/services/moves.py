"""Making moves. A person's move and the computers' replies are stored in one compare-and-set."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.engine.actions import parse_action
from games.engine.errors import Illegal
from games.engine.playable_hand import PlayableHand
from games.engine.result import Result
from games.engine.seat_view import NOBODY, SeatView
from games.models import Game, Hand, Seat
from games.services import hand_results
from games.services.bot_moves import play_bot_turns
from games.services.errors import Refused, Stale


def make_move(*, hand: Hand, seat: Seat, after: int, move: str) -> None:
    """Make a move that was offered after so many moves, or raise the reason why not."""
    action = parse_action(move)
    if hand.moves != after:
        raise Stale
    state = hand.replay()
    if state.turn != seat.number and not state.result:
        raise Illegal(f"It is {hand.game.seating[state.turn].name}’s turn.")
    _store(hand, play_bot_turns(hand.game, state.apply(action)))
    if seat.abandoned:
        Seat.objects.filter(pk=seat.pk).update(abandoned=False)


def let_computers_play(*, hand: Hand) -> Hand:
    """Bring a hand to a person's turn. Any request may do this: they all make the same moves."""
    state = play_bot_turns(hand.game, hand.replay())
    if len(state.actions) > hand.moves:
        try:
            _store(hand, state)
        except Stale:
            try:
                fresh = Hand.objects.select_related("game").prefetch_related("game__seats")
                hand.refresh_from_db(from_queryset=fresh)
            except Hand.DoesNotExist:
                raise Refused("This table has been closed.") from None
    return hand


def _store(hand: Hand, state: PlayableHand) -> None:
    now = timezone.now()
    for_hand: dict[str, Any] = {
        "actions": [str(action) for action in state.actions],
        "moves": len(state.actions),
        "stood_in": hand.stood_in | sum(s.stand_in << s.number for s in hand.game.seating),
    }
    for_game: dict[str, Any] = {"played_at": now}
    public = state.view(NOBODY)
    if state.result:
        for_hand |= {"finished_at": now, **_derived_columns(public, state.result)}
        for_game |= _game_after(hand, public, state.result)
    with transaction.atomic():
        # The game is locked before its hand, as everywhere, so that no two can wait on each other.
        Game.objects.filter(pk=hand.game_id).update(version=F("version") + 1, **for_game)
        if not Hand.objects.filter(pk=hand.pk, moves=hand.moves).update(**for_hand):
            raise Stale
        if state.result:
            hand_results.record(hand=hand, view=public, result=state.result)
    vars(hand).update(for_hand)
    vars(hand.game).update(for_game)
    if state.result:
        hand.game.refresh_from_db(fields=["kind"])


def _derived_columns(view: SeatView, result: Result) -> dict[str, Any]:
    return {
        "bidder": None if result.outcome.is_void else view.bidder,
        "bid": 0 if result.outcome.is_void else view.bid,
        "trump": view.trump,
        "outcome": result.outcome.value,
        "points": list(result.points),
        "chips": list(result.chips),
    }


def _game_after(hand: Hand, view: SeatView, result: Result) -> dict[str, Any]:
    standing = hand.standing.after(result)
    winners = standing.winners(view.rules, view.bidder, result.outcome)
    if hand.game.is_one_hand:
        counts = result.chips or result.points
        winners = tuple(side for side, count in enumerate(counts) if count == max(counts))
    return {
        "stored_standing": standing.as_stored(),
        "winners": list(winners),
        "status": Game.Status.OVER if winners else Game.Status.PLAYING,
    }
