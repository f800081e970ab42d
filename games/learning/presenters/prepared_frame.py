"""A frame of the real table, for a position that belongs to no game."""

from dataclasses import replace

from games.bots.names import around_a_person
from games.engine.playable_hand import View
from games.presenters.game_kind import GameKind
from games.presenters.players import Person, Players
from games.presenters.table import playback
from games.presenters.table.browser_position import Position
from games.presenters.table.frame import Frame
from games.presenters.table.table_settings import TableSettings


def players_around(view: View) -> Players:
    """The usual computer players, sitting round the viewer."""
    names = around_a_person(view.rules.seats, view.seat)
    return Players(view.rules, tuple(map(Person.computer, names)), view.seat)


def prepared_frame(
    view: View,
    players: Players,
    settings: TableSettings,
    *,
    label: str,
    wants_a_move: bool = True,
    newly_played: int = 0,
    kitty: int = 0,
) -> Frame:
    """Unless a move is wanted, a trick that has just been taken rests on the felt."""
    is_resting = view.is_trick_just_taken and not (wants_a_move or view.result)
    return playback.frame_class(view)(
        view=view,
        players=players,
        game_kind=GameKind(label),
        position=Position(1, 0, paused=is_resting),
        before=replace(view.standing, kitty=kitty),
        last_move=None,
        caught_up=wants_a_move,
        winners=None,
        settings=settings,
        newly_played=newly_played,
    )
