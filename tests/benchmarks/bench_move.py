from statistics import fmean

import pytest

from games.engine.rules import PARTNERSHIP
from games.services import dealing
from tests.benchmarks.measuring import Timed, compare
from tests.real_server import first_move, frames_ahead, polling

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.urls("tests.benchmarks.urls")]


def test_a_move_against_normal(player):
    request, moves, bare = Timed(player), [], []
    while len(moves) < 600:
        game = dealing.start_game(player=player, rules=PARTNERSHIP, level="normal")
        page = request(game.get_absolute_url())
        while 'data-phase="game-over"' not in page:
            if ahead := frames_ahead(page):
                page = ahead[-1]
            elif following := polling(page):
                page = request(following[0])
            else:
                page = request(*first_move(page), into=moves)
                request(f"/write/{game.pk}/", {}, into=bare)
    what = "A move, its replies and their frames"
    compare(what, fmean(moves[1:]), "a view with one write", fmean(bare), 14)
