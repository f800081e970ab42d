import logging
import os
import subprocess

import pytest

from pinochle_site import environment
from pinochle_site.log_format import WithoutLinks
from tests.real_server import PINOCHLE, Server, Visitor, free_port

BEHIND_HTTPS = {
    "PINOCHLE_HTTPS": "on",
    "PINOCHLE_HOSTS": "cards.example.org",
    "PINOCHLE_TRUSTED_PROXIES": "127.0.0.1",
}


def run(*arguments, **variables):
    return subprocess.run(
        [*PINOCHLE, *arguments], env=os.environ | variables, capture_output=True, text=True
    )


@pytest.mark.long
def test_the_deployment_check_is_clean():
    assert run("check", "--deploy", "--fail-level", "WARNING", **BEHIND_HTTPS).returncode == 0


@pytest.mark.parametrize(
    ("variables", "fix"),
    [
        ({"PINOCHLE_HTTPS": "on"}, "set PINOCHLE_HOSTS"),
        ({"PINOCHLE_HTTPS": "maybe"}, "on or off"),
        ({"PINOCHLE_HOSTS": "https://cards.example.org"}, "no https://"),
        ({"PINOCHLE_TRUSTED_PROXIES": "*"}, "List addresses"),
        ({"PINOCHLE_TIME_ZONE": "Chicago"}, "America/Chicago"),
        ({"PINOCHLE_SECRET_KEY": "hunter2"}, "at least 50"),
        ({"PINOCHLE_LIMIT_SCALE": "0"}, "whole number from 1"),
        ({"PINOCHLE_MAIL_URL": "smtp://localhost"}, "PINOCHLE_MAIL_FROM"),
        ({"PINOCHLE_MAIL_URL": "smtp+tls://", "PINOCHLE_MAIL_FROM": "a@b.org"}, "host:587"),
        ({"DATABASE_URL": "mysql://me:hunter2@localhost/cards"}, "postgresql://"),
    ],
)
def test_a_wrong_setting_stops_the_start_and_names_the_fix(variables, fix):
    done = run("serve", "--port", str(free_port()), **variables)
    assert (done.returncode, fix in done.stderr) == (1, True)
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize(
    ("url", "security"),
    [
        ("smtps://mail.example.org", "EMAIL_USE_SSL"),
        ("smtps://me:secret@mail.example.org:465", "EMAIL_USE_SSL"),
        ("smtps://mail.example.org:587", "EMAIL_USE_TLS"),
        ("smtp+tls://mail.example.org:587", "EMAIL_USE_TLS"),
    ],
)
def test_mail_is_secured_as_its_port_expects(monkeypatch, url, security):
    monkeypatch.setenv("PINOCHLE_MAIL_URL", url)
    monkeypatch.setenv("PINOCHLE_MAIL_FROM", "host@example.org")
    assert [name for name in environment.mail() if "USE" in name.split("_")] == [security]


@pytest.mark.long
def test_a_database_that_does_not_answer_stops_the_start():
    nowhere = f"postgresql://me@127.0.0.1:{free_port()}/cards"
    assert (
        "Check DATABASE_URL"
        in run("serve", "--port", str(free_port()), DATABASE_URL=nowhere).stderr
    )


def through_a_proxy(server, address):
    forwarded = {"X-Forwarded-For": address, "X-Forwarded-Proto": "https"}
    origin = {"Host": "cards.example.org", "Origin": "https://cards.example.org"}
    return Visitor(server.port, forwarded | origin)


@pytest.mark.long
def test_behind_a_trusted_proxy(tmp_path, database):
    with Server(tmp_path, "--workers", "1", **BEHIND_HTTPS, **database) as server:
        assert Visitor(server.port).request("/")[0] == 301
        visitor = through_a_proxy(server, "203.0.113.5")
        visitor.request("/")
        headers = visitor.reply_headers
        assert headers["Strict-Transport-Security"] == "max-age=31536000"
        assert "Secure" in headers["Set-Cookie"]
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
        page = visitor.start()

        visitor.headers["Accept-Encoding"] = "br"
        visitor.request(page.split('rel="stylesheet" href="')[1].split('"')[0])
        assert visitor.reply_headers["Content-Encoding"] == "br"
        assert "immutable" in visitor.reply_headers["Cache-Control"]

        # What a visitor puts before the proxy's own entry is not believed.
        through_a_proxy(server, "198.51.100.1, 203.0.113.5").start()
        through_a_proxy(server, "203.0.113.6").start()
        assert sorted(server.query("SELECT used FROM games_allowance")) == [(1,), (1,), (2,), (2,)]


@pytest.mark.long
def test_with_no_trusted_proxy_no_forwarded_address_is_believed(tmp_path, database):
    with Server(tmp_path, "--workers", "2", **database) as server:
        for n in range(6):
            Visitor(server.port, {"X-Forwarded-For": f"203.0.113.{n}"}).start()
        assert server.query("SELECT used FROM games_allowance") == [(6,), (6,)]


def test_logs_carry_no_link_to_a_seat():
    paths = "/games/secret1/move/ /join/secret2/ '/seat/secret3/secret4/' /reset/MQ/secret5/"
    record = logging.makeLogRecord({"msg": "Failed: %s", "args": (paths,)})
    assert "secret" not in WithoutLinks().format(record)
    assert isinstance(logging.getLogger().handlers[0].formatter, WithoutLinks)
