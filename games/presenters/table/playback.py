"""Choosing the frame to show: the present one, or the one that follows a position."""

from dataclasses import replace

from games.engine.playable_hand import View
from games.engine.two_hand.seat_view import TwoHandView
from games.models import Hand
from games.presenters.game_kind import GameKind
from games.presenters.players import Players
from games.presenters.table.bidding_frame import BiddingFrame
from games.presenters.table.browser_position import Position, pause_at
from games.presenters.table.frame import Frame
from games.presenters.table.shortcuts import Claimed
from games.presenters.table.two_hand_frame import TwoHandFrame

MOST_MOVES_TO_CATCH_UP = 14  # moves: more than anyone wants to sit through after a phone has slept


def frame_class(view: View) -> type[Frame]:
    return TwoHandFrame if isinstance(view, TwoHandView) else BiddingFrame


def frame_at(hand: Hand, viewer: int, moves: int, *, with_pause: bool = False) -> Frame:
    """Return the table after so many moves. `with_pause` stops on whatever the last one showed.

    A claim is stored as plays. The first of them shows the claim, and the rest are passed over.
    """
    game = hand.game
    shown = moves = min(moves, hand.moves)
    claimed = None
    if hand.claimed_at is not None and moves > hand.claimed_at:
        claimed = Claimed.of(hand)
        with_pause = moves < hand.moves
        shown = hand.claimed_at if with_pause else moves
    last_move = None
    if shown:
        last_move = hand.replay(shown - 1).turn, hand.actions[shown - 1].split()[0]
    view = hand.replay(shown).view(viewer)
    return frame_class(view)(
        view=view,
        players=Players.of(game, viewer, played_for=list(map(int, hand.handed_over))),
        game_kind=GameKind.of(game),
        position=Position(hand.number, moves, with_pause and bool(claimed or pause_at(view))),
        before=hand.standing,
        last_move=last_move,
        caught_up=moves == hand.moves,
        winners=game.winners if game.is_over and hand.number == game.hand_number else None,
        claimed=claimed,
        handed_over=hand.has_handed_over(viewer),
    )


def current_frame(hand: Hand, viewer: int) -> Frame:
    return replace(frame_at(hand, viewer, hand.moves), resumed=True)


def following(hand: Hand, viewer: int, position: Position) -> Frame | None:
    """Return the next frame of this hand for a viewer who has seen `position`, if there is one."""
    if _moves_to_show(hand, position.moves):
        return frame_at(hand, viewer, position.moves + 1, with_pause=True)
    return frame_at(hand, viewer, hand.moves) if position.paused else None


def catching_up(hand: Hand, latest: Hand, viewer: int, position: Position) -> Frame | None:
    """Like `following`, but among friends, who may have played on a long way."""
    unseen = _moves_to_show(hand, position.moves) + (latest.moves if latest != hand else 0)
    if unseen > MOST_MOVES_TO_CATCH_UP or latest.number > hand.number + 1:
        return current_frame(latest, viewer)
    frame = following(hand, viewer, position)
    return frame_at(latest, viewer, 0) if not frame and latest != hand else frame


def _moves_to_show(hand: Hand, seen: int) -> int:
    return max(0, (hand.moves if hand.claimed_at is None else hand.claimed_at + 1) - seen)
