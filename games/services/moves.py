"""Making moves. A person's move and the computers' replies are stored in one compare-and-set."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.engine import claims
from games.engine.actions import parse_action
from games.engine.common_state import NOBODY
from games.engine.errors import Illegal
from games.engine.playable_hand import PlayableHand, View
from games.engine.result import Result
from games.models import Game, Hand, Seat
from games.services import hand_results, locks
from games.services.bot_moves import play_bot_turns
from games.services.errors import Refused, Stale


def make_move(*, hand: Hand, seat: Seat, after: int, move: str) -> None:
    """Make a move that was offered after so many moves, or raise the reason why not."""
    action = parse_action(move)
    _store(hand, *play_bot_turns(hand, _on_turn(hand, seat, after).apply(action)))
    if seat.abandoned:
        Seat.objects.filter(pk=seat.pk).update(abandoned=False)


def claim(*, hand: Hand, seat: Seat, after: int) -> None:
    """Take every remaining trick, if the seat can prove that it would."""
    state = _on_turn(hand, seat, after)
    if len(cards := claims.provable_claim(state.view(seat.number))) < 2:
        raise Refused("The rest aren’t sure to be yours yet.")
    _store(hand, claims.play_out(state, cards), claimed_at=after)


def hand_over(*, hand: Hand, seat: Seat) -> Hand:
    """Have Normal play a seat's remaining cards. Return the hand at another person's turn."""
    if hand.game.is_ranked:
        raise Refused("A first try that counts is yours to play to the end.")
    with locks.locked_game(hand.game):
        hand.refresh_from_db(fields=["actions", "moves", "handed_over", "claimed_at"])
        view = hand.replay().view(seat.number)
        if view.has_only_cards_to_play:
            hand.handed_over.setdefault(str(seat.number), hand.moves)
            hand.save(update_fields=["handed_over"])
        elif not view.result:  # as it may be after a first tap
            raise Refused("A hand can be finished for you once only tricks are left to play.")
    return let_computers_play(hand=hand)


def _on_turn(hand: Hand, seat: Seat, after: int) -> PlayableHand:
    if hand.moves != after:
        raise Stale
    state = hand.replay()
    if state.turn != seat.number and not state.result:
        raise Illegal(f"It is {hand.game.seating[state.turn].name}’s turn.")
    return state


def let_computers_play(*, hand: Hand) -> Hand:
    """Bring a hand to a person's turn. Any request may do this: they all make the same moves."""
    state, claimed_at = play_bot_turns(hand, hand.replay())
    if len(state.actions) > hand.moves:
        try:
            _store(hand, state, claimed_at)
        except Stale:
            try:
                fresh = Hand.objects.select_related("game__shared_deal").prefetch_related(
                    "game__seats"
                )
                hand.refresh_from_db(from_queryset=fresh)
            except Hand.DoesNotExist:
                raise Refused("This table has been closed.") from None
    return hand


def _store(hand: Hand, state: PlayableHand, claimed_at: int | None = None) -> None:
    now = timezone.now()
    for_hand: dict[str, Any] = {
        "actions": [str(action) for action in state.actions],
        "moves": len(state.actions),
        "claimed_at": claimed_at,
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


def _derived_columns(view: View, result: Result) -> dict[str, Any]:
    contract = view.final_contract
    return {
        "bidder": contract.bidder if contract else None,
        "bid": contract.bid if contract else 0,
        "trump": view.trump,
        "outcome": result.outcome.value,
        "points": list(result.points),
        "chips": list(result.chips),
    }


def _game_after(hand: Hand, view: View, result: Result) -> dict[str, Any]:
    standing, winners = hand.standing.after(result), view.winners
    if hand.game.is_one_hand:
        counts = result.chips or result.points
        winners = tuple(side for side, count in enumerate(counts) if count == max(counts))
    return {
        "stored_standing": standing.as_stored(),
        "winners": list(winners),
        "status": Game.Status.OVER if winners else Game.Status.PLAYING,
    }
