"""Many simulated players at once, on loopback. Each asks for just what a browser would."""

import asyncio
import gzip
import random
import re
import time
from dataclasses import dataclass, field
from urllib.parse import urlencode

from games.engine.record import from_record
from tests.real_server import Visitor, first_move, frames_ahead, polling

MOST_TABLES, LONGEST = 1000, 900  # seconds


class Line:
    """One kept-alive connection. It is bare, so as to leave the processor to the server."""

    def __init__(self, port, cookies):
        self.port, self.cookies, self.streams = port, cookies, None

    async def request(self, path, form=None, htmx=True):
        body = urlencode(form or {}, doseq=True)
        head = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            "Accept-Encoding: gzip",
            "Cookie: " + "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            f"X-CSRFToken: {self.cookies['csrftoken']}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
            *["HX-Request: true", "Frames-Ahead: on"] * htmx,
        ]
        streams, self.streams = self.streams, None  # a failure leaves it closed
        reader, writer = streams = streams or await asyncio.open_connection("127.0.0.1", self.port)
        try:
            writer.write(("\r\n".join(head) + "\r\n\r\n" + body).encode())
            async with asyncio.timeout(30):
                reply = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            length = re.search(r"content-length: (\d+)", reply)
            data = await reader.readexactly(int(length[1])) if length else b""
        except BaseException:
            writer.close()
            raise
        if "connection: close" in reply:  # as waitress says after every 204
            writer.close()
        else:
            self.streams = streams
        self.location = (re.findall(r"location: (\S+)", reply) or [""])[0]
        return int(reply.split()[1]), (
            gzip.decompress(data) if "g: gzip" in reply else data
        ).decode()

    def close(self):
        if self.streams:
            self.streams[1].close()


@dataclass
class Log:
    move_times: list = field(default_factory=list)
    requests: int = 0
    errors: list = field(default_factory=list)
    acknowledged: list = field(default_factory=list)  # game, hand, place in it, and the move


class SimulatedPlayer:
    def __init__(self, port, level):
        self.visitor = Visitor(port)
        self.visitor.cookies["pinochle-settings"] = "speed=fast"
        self.page = self.visitor.start(level=level)
        self.line = Line(port, self.visitor.cookies)

    async def ask(self, log, path, form=None, htmx=True):
        log.requests += 1
        status, page = await self.line.request(path, form, htmx)
        if status not in (200, 302):
            raise OSError(f"{status} for {path}")
        return page

    async def turn(self, log, hurry):
        """Make a move, and watch what follows it."""
        if 'data-phase="game-over"' in self.page:
            await self.ask(log, self.visitor.table + "again/", {}, htmx=False)
            self.visitor.table, self.page = self.line.location, ""
        if not self.page:
            self.page = await self.ask(log, self.visitor.table, htmx=False)
            return
        (path, form), self.page = first_move(self.page), ""
        started = time.perf_counter()
        page = await self.ask(log, path, form)
        log.move_times.append(time.perf_counter() - started)
        if 'class="notice"' in page or 'class="alert"' in page:
            raise OSError(f"refused: {form}")
        code, hand, place = re.search(r"/(\w+)/move/\?at=(\d+)\.(\d+)", path).groups()
        log.acknowledged.append((code, int(hand), int(place), form["action"]))
        ahead = frames_ahead(page)
        while following := polling(page):
            await asyncio.sleep(following[1] * hurry)
            if ahead:
                page = ahead.pop(0)
            else:
                page = await self.ask(log, following[0])
                ahead = frames_ahead(page)
        self.page = page

    async def play(self, log, until, every, hurry):
        due = time.monotonic() + random.uniform(0, every)
        while not until():
            await asyncio.sleep(due - time.monotonic())
            due = max(due + every, time.monotonic())
            try:
                await self.turn(log, hurry)
            except (OSError, EOFError) as error:
                log.errors.append(repr(error))
        self.line.close()
        self.line.streams = None


def sit_down(port, tables, level):
    assert tables <= MOST_TABLES
    return [SimulatedPlayer(port, level) for _ in range(tables)]


def play(tables_in_play, seconds, every, hurry=1, meanwhile=None):
    """Play for so long, or until `meanwhile`, which runs in a thread, has returned."""
    log, deadline = Log(), time.monotonic() + min(seconds, LONGEST)

    async def everyone():
        other = meanwhile and asyncio.create_task(asyncio.to_thread(meanwhile))

        def until():
            return time.monotonic() > deadline or (other and other.done())

        await asyncio.gather(*(each.play(log, until, every, hurry) for each in tables_in_play))
        if other:
            await other

    asyncio.run(everyone())
    return log


def check_nothing_was_lost(server, tables_in_play, log):
    stored = server.hands()
    assert log.acknowledged
    for code, number, place, move in log.acknowledged:
        if move == "next":
            assert (code, number + 1) in stored
        else:
            assert stored[code, number]["actions"][place] == move
    for record in stored.values():
        from_record(record)
    for table_in_play in tables_in_play:
        _, page = table_in_play.visitor.request(table_in_play.visitor.table)
        assert 'name="action"' in page or 'data-phase="game-over"' in page


def play_through_kills(server, kills, tables):
    tables_in_play = sit_down(server.port, tables, "normal") + sit_down(server.port, 2, "sharp")
    rng = random.Random(0)

    def keep_killing():
        for _ in range(kills):
            time.sleep(rng.uniform(0.7, 1.5))
            server.kill()
            server.__enter__()

    log = play(tables_in_play, LONGEST, every=0.2, hurry=0, meanwhile=keep_killing)
    assert len(log.errors) >= kills
    check_nothing_was_lost(server, tables_in_play, log)
    return log
