"""A real `pinochle serve` on loopback, and a player who talks to it over HTTP."""

import contextlib
import html
import http.client
import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

import psycopg

from tests.html_pages import DECLARATIONS

ROOT = Path(__file__).parent.parent
KEPT = ROOT / "tests" / "kept"
PINOCHLE = [sys.executable, str(ROOT / "manage.py")]
GREETING = "^(Pinochle is ready|On phones|Its data is in|Sharp and the coach need)"
NO_DATABASE = "The database did not answer|Service Unavailable"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


class Server:
    static_files = None  # as the first server collected them, which takes some seconds

    def __init__(
        self, data, *arguments, command=PINOCHLE, port=None, log=None, may_log="", **environment
    ):
        """On leaving, any line of the log fails the test, unless it matches `may_log`."""
        self.allowed = re.compile("|".join(filter(None, [GREETING, may_log])))
        self.port = port or free_port()
        self.data = Path(data)
        self.command = [*command, "serve", "--port", str(self.port), *arguments]
        self.environment = os.environ | {"PINOCHLE_DATA_DIR": str(data), **environment}
        self.log = log or self.data / f"server-{self.port}.log"

    def __enter__(self):
        self.data.mkdir(exist_ok=True)
        if Server.static_files and not (self.data / "static").exists():
            shutil.copytree(Server.static_files, self.data / "static")
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, cwd=self.data, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 600
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
            time.sleep(0.05)
        if not Server.static_files:
            kept = Path(os.environ["PINOCHLE_DATA_DIR"], "collected")
            Server.static_files = shutil.copytree(self.data / "static", kept, dirs_exist_ok=True)
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait()
        lines = self.log.read_text().splitlines()
        assert not [line for line in lines if not self.allowed.search(line)], "\n".join(lines)

    def run(self, *arguments):
        """Run another command on this site."""
        command = [*PINOCHLE, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def query(self, sql):
        """Read the database behind the server's back."""
        url = self.environment.get("DATABASE_URL")
        line = psycopg.connect(url) if url else sqlite3.connect(self.data / "pinochle.sqlite3")
        with contextlib.closing(line):
            return line.execute(sql).fetchall()

    def hands(self):
        """Every stored hand, by its game's code and its number, as a record."""
        found = {}
        for code, number, preset, dealer, *stored in self.query(
            "SELECT code, number, preset, dealer, CAST(cards AS text), CAST(actions AS text) "
            "FROM games_hand JOIN games_game ON game_id = games_game.id"
        ):
            (*hands, widow), actions = map(json.loads, stored)
            record = {"format": 1, "rules": preset, "dealer": dealer, "hands": hands}
            found[code, number] = record | {"widow": widow, "actions": actions}
        return found

    def processes(self):
        found = [self.process.pid]
        for pid in found:
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                found += map(int, children.read_text().split())
        return found

    def answers(self):
        with contextlib.suppress(OSError, http.client.HTTPException):
            return Visitor(self.port).request("/healthz")[0] == 200
        return False

    def kill(self, workers_too=True):
        """As a crash would. Returns once the workers have let go of the port too."""
        for pid in self.processes() if workers_too else [self.process.pid]:
            os.kill(pid, signal.SIGKILL)
        self.process.wait()
        for _ in range(200):
            with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)
        raise RuntimeError("A worker outlived the server.")


class Visitor:
    """Keeps cookies and follows redirects. It reads pages with patterns, which cost little."""

    def __init__(self, port, headers=None):
        self.port, self.cookies, self.headers = port, {}, headers or {}

    def request(self, path, form=None, htmx=False):
        headers = {"Cookie": "; ".join(f"{k}={v}" for k, v in self.cookies.items()), **self.headers}
        if htmx:
            headers["HX-Request"] = "true"
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies["csrftoken"]
            form = urlencode(form, doseq=True)
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, 60)) as line:
            line.request("GET" if form is None else "POST", path, form, headers)
            reply = line.getresponse()
            body = reply.read().decode(errors="replace")
        for header in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(header).items()}
        self.reply_headers = reply.headers
        if reply.status == 302:
            self.location = reply.headers["Location"]
            return self.request(self.location)
        return reply.status, body

    def start(self, **choices):
        self.request("/")
        status, page = self.request("/games/new/", choices)
        assert status in (200, 202), page
        self.table = self.location
        return page

    def move(self, page, htmx=False):
        return self.request(*first_move(page), htmx)

    def play_game(self, **choices):
        page = self.start(**choices)
        for _ in range(600):
            if "Sharp is getting ready" in page:
                time.sleep(1)
                _, page = self.request(self.table)
        while 'data-phase="game-over"' not in page:
            status, page = self.move(page)
            assert status == 200, page
        return page


def first_move(page):
    """Return the address and the form of a pass, or else of the first move on offer."""
    enabled = re.findall(r'name="action" value="([^"]+)"(?! disabled)', page)
    offered = [action for action in enabled if action not in DECLARATIONS]
    form = {"action": "pass" if "pass" in offered else offered[0]}
    if form["action"] in ("bury", "give"):
        wanted = int(re.search(r"Choose (\d) cards", page)[1])
        form["card"] = re.findall(r'data-card="(..)"', page)[:wanted]
    return re.search(r'action="([^"]+/move/[^"]+)"', page)[1], form


def polling(page):
    """Return where the page asks what follows, and after how many seconds."""
    found = re.search(
        r'hx-get="([^"]+/(?:follow|news)/[^"]+)"(?: hx-trigger="every (\d+)ms)?', page
    )
    return found and (html.unescape(found[1]), int(found[2] or 500) / 1000)  # or Continue


def frames_ahead(page):
    """Return the frames that came with this one. `html.unescape` would cost the crowd too much."""
    found = re.findall(r'data-frame="([^"]+)"', page)
    for code, mark in (
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", '"'),
        ("&#x27;", "'"),
        ("&amp;", "&"),
    ):
        found = [frame.replace(code, mark) for frame in found]
    return found
