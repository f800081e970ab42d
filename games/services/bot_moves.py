"""The computer players' moves. They think outside any transaction."""

import hashlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from games.bots import levels
from games.engine import claims
from games.engine.actions import DRAW, Action, parse_action, play
from games.engine.playable_hand import PlayableHand
from games.models import Game, Hand, SharedReply

HANDED_OVER_TO = "normal"


class Advanced(NamedTuple):
    state: PlayableHand
    claimed_at: int | None = None


def play_bot_turns(hand: Hand, state: PlayableHand) -> Advanced:
    """Play on to a person's next turn, or to the end. A computer player claims when it can."""
    for reply in _replies(hand, state):
        claim = claims.provable_claim(state.view(state.turn))
        if len(claim) > 1 and reply == play(claim[0]) and not hand.has_handed_over(state.turn):
            return Advanced(claims.play_out(state, claim), len(state.actions))
        state = state.apply(reply)
    return Advanced(state)


def moves_hash(actions: Iterable[Action]) -> str:
    return hashlib.sha256(", ".join(map(str, actions)).encode()).hexdigest()


def level_of(game: Game, number: int) -> str:
    side = game.rules.seats_of(game.rules.side(number))
    helps_a_person = any(game.seating[seat].player_id for seat in side)
    return levels.partner_level(game.level) if helps_a_person else game.level


def _replies(hand: Hand, state: PlayableHand) -> Iterable[Action]:
    """A shared deal reuses the first reply to a move, so an upgrade changes no opponent."""
    deal_id = hand.game.shared_deal_id
    if not deal_id or hand.handed_over or not _computer_on_turn(hand, state):
        return _think(hand, state)
    which: dict[str, Any] = {"deal_id": deal_id, "after": moves_hash(state.actions)}
    reply = SharedReply.objects.filter(**which).first()
    if not reply:
        thought = [str(action) for action in _think(hand, state)]
        reply, _ = SharedReply.objects.get_or_create(**which, defaults={"actions": thought})
    return map(parse_action, reply.actions)


def _computer_on_turn(hand: Hand, state: PlayableHand) -> bool:
    """It also draws for a person who has nothing to declare."""
    seat = hand.game.seating[state.turn]
    is_played_for = seat.computer_plays or hand.has_handed_over(seat.number)
    return not state.result and (is_played_for or state.legal == [DRAW])


def _think(hand: Hand, state: PlayableHand) -> Iterable[Action]:
    while _computer_on_turn(hand, state):
        seat = state.turn
        level = HANDED_OVER_TO if hand.has_handed_over(seat) else level_of(hand.game, seat)
        action = levels.choose(state.view(seat), level)
        yield action
        state = state.apply(action)
