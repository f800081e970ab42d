"""The computer players' moves. They think outside any transaction."""

import hashlib
from collections.abc import Iterable
from typing import Any

from games.bots import levels
from games.engine.actions import Action, parse_action
from games.engine.playable_hand import PlayableHand, states
from games.models import DailyReply, Game


def play_bot_turns(game: Game, state: PlayableHand) -> PlayableHand:
    """Return the hand at a person's next turn, or at its end."""
    if not game.daily_id or not _computer_on_turn(game, state):
        return _play_bots(game, state)
    # A Daily Deal reuses the first reply to these moves, so an upgrade changes no one's opponents.
    which: dict[str, Any] = {"deal_id": game.daily_id, "after": moves_hash(state.actions)}
    reply = DailyReply.objects.filter(**which).first()
    if not reply:
        thought = [str(a) for a in _play_bots(game, state).actions[len(state.actions) :]]
        reply, _ = DailyReply.objects.get_or_create(**which, defaults={"actions": thought})
    *_, state = states(state, map(parse_action, reply.actions))
    return state


def moves_hash(actions: Iterable[Action]) -> str:
    return hashlib.sha256(", ".join(map(str, actions)).encode()).hexdigest()


def level_of(game: Game, number: int) -> str:
    side = game.rules.seats_of(game.rules.side(number))
    helps_a_person = any(game.seating[seat].player_id for seat in side)
    return levels.partner_level(game.level) if helps_a_person else game.level


def _computer_on_turn(game: Game, state: PlayableHand) -> bool:
    return not state.result and game.seating[state.turn].computer_plays


def _play_bots(game: Game, state: PlayableHand) -> PlayableHand:
    while _computer_on_turn(game, state):
        view = state.view(state.turn)
        state = state.apply(levels.choose(view, level_of(game, state.turn)))
    return state
