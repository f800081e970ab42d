"""A real server that is left alone, stalled, hung up on, or started for the first time."""

import os
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from pinochle_site import worker
from tests.real_server import Server, Visitor

HALF_A_MOVE = (
    b"POST /games/new/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=" + b"x" * 32 + b"\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 100\r\n\r\nrules="
)

pytestmark = pytest.mark.long


def stall(stack, server, requests):
    lines = [socket.create_connection(("127.0.0.1", server.port), 60) for _ in range(requests)]
    for line in lines:
        stack.enter_context(line).sendall(HALF_A_MOVE)
    return lines


def test_play_then_idle_past_every_timeout_then_play_on(tmp_path, database):
    with Server(tmp_path, "--workers", "2", **database) as server, ExitStack() as stack:
        visitor = Visitor(server.port)
        _, page = visitor.move(visitor.start(level="sharp"))
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(Visitor(server.port).request, ["/daily/leaderboard/"] * 6))
        workers, stalled = server.processes(), stall(stack, server, 50)
        status, page = visitor.move(page)
        assert status == 200
        assert [line.recv(1) for line in stalled] == [b""] * 50  # each is dropped within a minute
        time.sleep(worker.SILENT_SECONDS / 2)
        while "record.json" not in page:
            status, page = visitor.move(page)
            assert status == 200
        assert server.processes() == workers


@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT"])
def test_closing_the_terminal_stops_the_site_even_with_stalled_requests(tmp_path, name):
    number = getattr(signal, name)
    with ExitStack() as stack:
        # Under `nohup`, or in the background, the signal is ignored, and the server inherits that.
        stack.callback(signal.signal, number, signal.signal(number, signal.SIG_DFL))
        server = stack.enter_context(Server(tmp_path, "--workers", "1"))
        stall(stack, server, 50)
        assert server.answers()
        server.process.send_signal(number)
        assert server.process.wait(30) == 0
        socket.create_server(("127.0.0.1", server.port)).close()


def test_a_lost_worker_is_replaced_and_fails_the_test_that_lost_it(tmp_path):
    server = Server(tmp_path, "--workers", "1").__enter__()
    os.kill(server.processes()[1], signal.SIGKILL)
    assert server.answers()
    with pytest.raises(AssertionError, match="A worker died"):
        server.__exit__()


def test_a_first_start_deals_before_it_has_compiled(tmp_path):
    with Server(tmp_path, "--workers", "1", NUMBA_CACHE_DIR=str(tmp_path / "cold")) as server:
        compiler = server.processes()[-1]
        os.kill(compiler, signal.SIGSTOP)  # so that it can't finish first, however quick
        visitor = Visitor(server.port)
        assert visitor.move(visitor.start())[0] == 200
        status, page = visitor.request("/daily/", {})
        assert (status, "Sharp is getting ready" in page) == (202, True)
        os.kill(compiler, signal.SIGCONT)


def test_mail_that_can_not_be_sent_reaches_the_log(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as post_office:
        threading.Thread(target=lambda: post_office.accept()[0].close()).start()
        mail = {
            "PINOCHLE_MAIL_URL": f"smtp://127.0.0.1:{post_office.getsockname()[1]}",
            "PINOCHLE_MAIL_FROM": "host@example.org",
        }
        with Server(
            tmp_path, "--workers", "1", may_log=r"Failed to send|^Traceback|^ |^smtplib", **mail
        ) as server:
            jo = Visitor(server.port)
            jo.request("/")
            account = {"name": "Jo", "password": "queen of spades", "email": "jo@example.org"}
            jo.request("/account/sign-up/", account)
            jo.request("/account/forgotten/", account)
            assert "Failed to send password reset email" in server.log.read_text()
