import asyncio
import random
import re
import time
from statistics import median

import pytest

from tests import simulated_players
from tests.benchmarks.measuring import Timed, compare, p95
from tests.factories import table_of
from tests.real_server import Server, Visitor, first_move
from tests.table_positions import positions


@pytest.mark.django_db(transaction=True)
@pytest.mark.urls("tests.benchmarks.urls")
def test_a_poll_with_no_news(family):
    game = table_of(*family, state=positions()["bidding"])
    request, polls, bare = Timed(family[1]), [], []
    address, _ = simulated_players.polling(request(game.get_absolute_url()))
    for _ in range(2000):
        assert not request(address, into=polls)
        request(f"/read/{game.pk}/", into=bare)
    compare("A poll with no news", median(polls), "a view with one query", median(bare), 1.5)


def gather(ports):
    """Neighbours at the table talk to different processes."""
    host, *others = people = [Visitor(ports[n % 2]) for n in range(4)]
    invite = re.search(r'id="invite" value="http://[^/]+([^"]+)', host.start(friends="on"))[1]
    for n, other in enumerate(others):
        other.request(invite)
        other.request(invite, {"name": f"Cousin {n}"})
    host.request(host.table + "move/", {"action": "start"})
    return [
        (simulated_players.Line(each.port, each.cookies), each.request(host.table)[1])
        for each in people
    ]


async def sit_through_a_hand(line, page, made, delays):
    """As a browser does at the normal speed, for someone who takes a second or two over a move."""
    following, seen = simulated_players.polling(page), 0
    while "record.json" not in page:
        if "Continue</button>" in page:
            _, page = await line.request(re.search(r'hx-get="([^"]+/follow/[^"]+)', page)[1])
        elif 'name="action"' in page:
            await asyncio.sleep(random.uniform(1, 2))
            made[seen := seen + 1] = time.perf_counter()
            _, page = await line.request(*first_move(page))
        else:
            await asyncio.sleep(following[1])
            _, reply = await line.request(following[0])
            page = reply if 'id="table"' in reply else page
            following = simulated_players.polling(reply) or following
            if (now := int(re.search(r'name="at" value="1\.(\d+)', page)[1])) > seen:
                delays.append(time.perf_counter() - made[seen := now])
            continue
        following = simulated_players.polling(page)
    line.close()


def test_the_others_see_a_move(tmp_path, database):
    arguments = (tmp_path, "--workers", "1")
    with Server(*arguments, **database) as one, Server(*arguments, **database) as other:
        delays, tables = [], [(gather([one.port, other.port]), {}) for _ in range(5)]

        async def everyone():
            people = ((*person, made) for people, made in tables for person in people)
            await asyncio.gather(*(sit_through_a_hand(*each, delays) for each in people))

        asyncio.run(asyncio.wait_for(everyone(), 400))
    print(f"\nThe others see a move: p95 {p95(delays):.2f} s of {len(delays)}; limit 0.7")
    assert p95(delays) <= 0.7
