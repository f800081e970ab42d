"""A duplicate event's standings, and what everyone did on one of its boards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.db.models import F

from games.clubs.models import Board, Event
from games.clubs.scoring.ranks import matchpoints, ranks
from games.models import Player, SharedResult
from games.models.shared_deal import RANKED
from games.presenters.descriptions import LEVELS

FORMER_PLAYER = "A former player"
EVENTS_REMEMBERED = 16  # by each worker

Who = int | str  # a player's id, a computer player's level, or a deleted player's key


class Try(NamedTuple):
    who: Who | None  # None for one that stays in the field but is no one's own
    score: int
    game: int | None


class EventPlace(NamedTuple):
    rank: int
    who: Who
    boards: int
    points: float

    @property
    def is_computer(self) -> bool:
        return self.who in LEVELS


@dataclass(frozen=True)
class BoardScores:
    """Every try that counts on these boards, and its matchpoints."""

    boards: Sequence[Board]

    @cached_property
    def tries(self) -> dict[int, list[Try]]:
        found: dict[int, list[Try]] = defaultdict(list)
        results = SharedResult.objects.filter(RANKED, deal__in=[each.pk for each in self.boards])
        for deal, player, is_superseded, score, game in results.values_list(
            "deal", "player", "superseded", "score", "game"
        ):
            found[deal].append(Try(None if is_superseded else player, score or 0, game))
        for board in self.boards:
            others = board.computer_scores | board.former_scores
            found[board.pk] += [Try(who, score, None) for who, score in others.items()]
        return dict(found)

    @cached_property
    def points(self) -> dict[int, dict[int, float]]:
        """By board, and then by score."""
        return {pk: matchpoints(each.score for each in its) for pk, its in self.tries.items()}

    @cached_property
    def standings(self) -> list[EventPlace]:
        totals: dict[Who, float] = defaultdict(float)
        played: Counter[Who] = Counter()
        for board, tries in self.tries.items():
            points = self.points[board]
            for who, score, _ in tries:
                if who:
                    totals[who] += points[score]
                    played[who] += 1
        rank = ranks(totals.values())
        in_order = sorted(totals, key=lambda who: (-totals[who], str(who)))
        return [EventPlace(rank[totals[who]], who, played[who], totals[who]) for who in in_order]

    def line_of(self, player: Player | None) -> EventPlace | None:
        return next((line for line in self.standings if player and line.who == player.pk), None)


def scores_of(event: Event) -> BoardScores:
    """One score moves everyone's matchpoints, so they are worked out once for each change."""
    if not event.pk:
        return BoardScores([])
    boards = event.boards.defer("computer_actions").annotate(version=F("deal__version"))
    return _remembered_scores(event.code, *((board, board.version) for board in boards))


@lru_cache(maxsize=EVENTS_REMEMBERED)
def _remembered_scores(event_code: str, *versions: tuple[Board, int]) -> BoardScores:
    return BoardScores([board for board, _ in versions])


def names_of(event: Event, listed: Iterable[Who | None]) -> dict[Who | None, str]:
    """In a club people go by their names there, and elsewhere by those on the leaderboard."""
    ids = [who for who in listed if isinstance(who, int)]
    found: dict[Who | None, str] = defaultdict(lambda: FORMER_PLAYER)
    found.update({level: description.title for level, description in LEVELS.items()})
    if event.club:
        found.update(event.club.members.filter(player__in=ids).values_list("player", "name"))
    else:
        found.update({each.pk: each.public_name for each in Player.objects.filter(pk__in=ids)})
    return found


class OwnBoard(NamedTuple):
    board: Board
    score: int | None  # as shown; None if the reader didn't finish it in time
    points: float
    top: int  # the most that anyone could have


def own_boards(event: Event, scores: BoardScores, reader: Player | None) -> list[OwnBoard]:
    """Those that the reader may look at."""
    found = []
    for board in scores.boards:
        tries = scores.tries[board.pk]
        own = next((each.score for each in tries if reader and each.who == reader.pk), None)
        if own is not None:
            points = scores.points[board.pk][own]
            found.append(OwnBoard(board, event.rules.shown_stake(own), points, len(tries) - 1))
        elif not event.is_open:
            found.append(OwnBoard(board, None, 0, len(tries) - 1))
    return found
