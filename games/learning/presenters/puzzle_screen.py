"""A puzzle, or one of a player's own mistakes: the question on the table, and then the answer."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.coach.decision_kinds import Kind, kind_of
from games.coach.explain_move import why
from games.coach.puzzles import Puzzle
from games.coach.review import Verdict, least_cost_flagged
from games.engine.actions import parse_action
from games.engine.common_state import Phase
from games.engine.playable_hand import View
from games.engine.record import to_record
from games.engine.seat_view import SeatView
from games.learning.kind_descriptions import KINDS
from games.learning.presenters.prepared_frame import prepared_frame
from games.models import Hand
from games.presenters import coach, descriptions
from games.presenters.hand import replay
from games.presenters.players import Players
from games.presenters.table.frame import Frame
from games.presenters.table.own_cards import Row
from games.presenters.table.table_settings import TableSettings

MOST_BUTTONS = 4  # that a small phone has room for
WORTH_TELLING = 10  # deals in a hundred, by which two choices differ in making the bid


class Worth(NamedTuple):
    move: coach.Move
    words: str
    is_right: bool
    is_chosen: bool
    bid_made: int | None


@dataclass(frozen=True)
class PuzzleScreen:
    puzzle: Puzzle
    players: Players
    settings: TableSettings
    label: str
    chosen: str = ""  # once it is answered
    kitty: int = 0

    @cached_property
    def view(self) -> View:
        return self.puzzle.hand.view(self.players.viewer)

    @cached_property
    def frame(self) -> Frame:
        return prepared_frame(
            self.view, self.players, self.settings, label=self.label, kitty=self.kitty
        )

    @property
    def question(self) -> str:
        """Where giving up is among the choices, it mustn't tell whether that is the answer."""
        rules, earlier = self.view.rules, self.puzzle.record["actions"]
        kinds = {kind_of(rules, earlier, move) for move in self.puzzle.costs}
        kind = kinds.pop() if len(kinds) == 1 else Kind.GIVING_UP
        if kind == Kind.BID:  # The table doesn't show the game, and the right bid depends on it.
            return f"{KINDS[kind].question} The game is {descriptions.GAMES[rules.preset].title}."
        return KINDS[kind].question

    @property
    def buttons(self) -> list[coach.Move]:
        """The choices that the table doesn't offer itself, in an order that tells nothing."""
        if not isinstance(self.view, SeatView):
            return []
        moves = map(parse_action, sorted(self.puzzle.costs))
        return [coach.Move.of(move, self.view) for move in moves if move.verb != "play"]

    @property
    def rows(self) -> list[Row]:
        """Cards to bury or pass are chosen among the buttons, not one by one."""
        return [tuple(held._replace(choosable=False) for held in row) for row in self.frame.rows]

    @property
    def has_a_panel(self) -> bool:
        return bool(self.buttons) and self.view.phase != Phase.PLAY

    @property
    def is_right(self) -> bool:
        return self.chosen in self.puzzle.answers

    @property
    def best(self) -> coach.Move:
        return coach.Move.of(parse_action(self.puzzle.answers[0]), self.view)

    @property
    def worths(self) -> list[Worth]:
        puzzle, best, found = self.puzzle, self.puzzle.answers[0], []
        in_order = sorted(puzzle.costs.items(), key=lambda pair: (pair[0] != best, pair[1]))
        for move, cost in in_order:
            words = (
                "As good" if move in puzzle.answers else f"−{coach.amount(cost, self.view.rules)}"
            )
            found.append(
                Worth(
                    move=coach.Move.of(parse_action(move), self.view),
                    words="Best" if move == best else words,
                    is_right=move in puzzle.answers,
                    is_chosen=move == self.chosen,
                    bid_made=puzzle.bid_made.get(move),
                )
            )
        return found

    @property
    def shows_bid_made(self) -> bool:
        made = self.puzzle.bid_made.values()
        return bool(made) and max(made) - min(made) >= WORTH_TELLING

    @property
    def every_hand(self) -> replay.Step:
        hand = self.puzzle.hand
        return replay.step(hand, self.players, len(hand.actions), face_up=True)


def from_a_mistake(hand: Hand, seat: int, verdict: Verdict) -> Puzzle:
    """Whatever the review would not have faulted is right."""
    state, costs = hand.replay(verdict.index), verdict.costs
    view, moves = state.view(seat), sorted(costs, key=costs.__getitem__)
    others = [move for move in moves if move not in (verdict.best, verdict.played)]
    right = [move for move in others if costs[move] < least_cost_flagged(view.rules)]
    if view.phase in (Phase.BURY, Phase.GIVE, Phase.BIDDING):
        others = others[::-1][: MOST_BUTTONS - 2]
    return Puzzle(
        record=to_record(state),
        answers=[verdict.best, *right],
        costs={move: costs[move] for move in (verdict.best, verdict.played, *others)},
        reason=why(view, parse_action(verdict.best), [each.name for each in hand.game.seating]),
    )
