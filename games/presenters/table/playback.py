"""Choosing the frame to show: the present one, or the one that follows a position."""

from dataclasses import replace

from games.models import Hand
from games.presenters.game_kind import GameKind
from games.presenters.players import Players
from games.presenters.table.browser_position import Position, pause_at
from games.presenters.table.frame import Frame

MOST_MOVES_TO_CATCH_UP = 14  # moves: more than anyone wants to sit through after a phone has slept


def frame_at(hand: Hand, viewer: int, moves: int, *, with_pause: bool = False) -> Frame:
    """Return the table after so many moves. `with_pause` stops on a full trick or the meld."""
    game = hand.game
    moves = min(moves, hand.moves)
    last_move = None
    if moves:
        last_move = hand.replay(moves - 1).turn, hand.actions[moves - 1].split()[0]
    view = hand.replay(moves).view(viewer)
    return Frame(
        view=view,
        players=Players.of(game, viewer),
        game_kind=GameKind.of(game),
        position=Position(hand.number, moves, paused=with_pause and pause_at(view) is not None),
        before=hand.standing,
        last_move=last_move,
        caught_up=moves == hand.moves,
        winners=game.winners if game.is_over and hand.number == game.hand_number else None,
    )


def current_frame(hand: Hand, viewer: int) -> Frame:
    return replace(frame_at(hand, viewer, hand.moves), resumed=True)


def following(hand: Hand, viewer: int, position: Position) -> Frame | None:
    """Return the next frame of this hand for a viewer who has seen `position`, if there is one."""
    if position.moves < hand.moves:
        return frame_at(hand, viewer, position.moves + 1, with_pause=True)
    return frame_at(hand, viewer, hand.moves) if position.paused else None


def catching_up(hand: Hand, latest: Hand, viewer: int, position: Position) -> Frame | None:
    """Like `following`, but among friends, who may have played on a long way."""
    unseen = hand.moves - position.moves + (latest.moves if latest != hand else 0)
    if unseen > MOST_MOVES_TO_CATCH_UP or latest.number > hand.number + 1:
        return current_frame(latest, viewer)
    frame = following(hand, viewer, position)
    return frame_at(latest, viewer, 0) if not frame and latest != hand else frame
