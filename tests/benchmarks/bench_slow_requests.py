"""What one person's slow request does to another table's moves, on a real server."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests import simulated_players
from tests.benchmarks.bench_sharp import peak_megabytes
from tests.benchmarks.measuring import compare, p95
from tests.hosting.test_server_lifecycle import stall
from tests.real_server import Server, Visitor

GAMES = 3000
COPY_THE_GAME = f"""
from django.db import transaction
from games.models import Game, Hand, HandPlayed, Seat
from games.models.game import new_code
game = Game.objects.get()
seats, hands = list(game.seats.all()), list(game.hands.all())
with transaction.atomic():
    for _ in range({GAMES} - 1):
        for row in (game, *seats, *hands):
            row.pk = None
        game.code = new_code()
        game.save()
        for row in (*seats, *hands):
            row.game = game
        Seat.objects.bulk_create(seats), Hand.objects.bulk_create(hands)
        line = dict(seat=seats[0], aces=2, dealt_meld=40, points=100, hinted=False)
        HandPlayed.objects.bulk_create(HandPlayed(hand=hand, **line) for hand in hands)
"""


def sign_up(port, name):
    visitor = Visitor(port)
    visitor.request("/")
    assert visitor.request("/account/sign-up/", {"name": name, "password": "a long one"})[0] == 200


def review(visitor, game):
    """Ask for each step as the page does, until there is no more progress to show."""
    while page := visitor.request(f"{game}hands/1/review/", {}, htmx=True)[1]:
        time.sleep(int(re.search(r"load delay:(\d+)s", page)[1]))


def test_a_move_beside_slow_requests(tmp_path, database):
    with Server(tmp_path, "--workers", "2", **database) as server, ExitStack() as stack:
        keen = Visitor(server.port)
        keen.play_game()
        assert server.run("shell", "-c", COPY_THE_GAME).returncode == 0
        table = simulated_players.sit_down(server.port, 1, "normal")
        simulated_players.play(table, 2, every=0, hurry=0)
        idle = simulated_players.play(table, 8, every=0.05, hurry=0).move_times

        def beside(what, job, limit):
            started = time.perf_counter()
            log = simulated_players.play(table, 300, every=0.05, hurry=0, meanwhile=job)
            assert not log.errors
            print(
                f"\n{what}: {time.perf_counter() - started:.1f} s in all; the slowest move", end=""
            )
            print(f" took {max(log.move_times) * 1000:.0f} ms", end="")
            compare("A move's p95", p95(log.move_times), "when idle", p95(idle), limit)

        def sign_ups():
            for round in range(4):
                with ThreadPoolExecutor(3) as pool:
                    list(pool.map(sign_up, [server.port] * 3, [f"{n} {round}" for n in "ABC"]))

        def download():
            assert len(json.loads(keen.request("/account/download/")[1])["games"]) == GAMES

        def reviews():
            games = re.findall(r'href="(/games/[\w-]+/)', keen.request("/history/")[1])
            assert len(games) == 20
            with ThreadPoolExecutor(3) as pool:
                list(pool.map(review, [keen] * len(games), games))

        beside("Three reviews at once", reviews, 2)
        beside("Three sign-ups at once", sign_ups, 5)
        before = peak_megabytes(server.process.pid)
        beside(f"Downloading {GAMES} games", download, 5)
        print(f"The largest process grew by {peak_megabytes(server.process.pid) - before:.0f} MB")
        beside(
            f"Deleting {GAMES} games", lambda: keen.request("/account/delete/", {"sure": "yes"}), 5
        )
        stall(stack, server, 50)
        beside("50 stalled requests", lambda: time.sleep(8), 2)
