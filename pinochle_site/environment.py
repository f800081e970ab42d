"""What the host chose, read from the environment. A wrong value stops the start, naming the fix."""

import ipaddress
import os
import re
import zoneinfo
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlparse

from django.core.exceptions import ImproperlyConfigured
from environ import Env

SHORTEST_KEY = 50
STARTTLS_PORTS = (25, 587, 2525)
_SWITCH = {"on": True, "true": True, "yes": True, "1": True}
_SWITCH |= {"off": False, "false": False, "no": False, "0": False, "": False}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str) -> bool:
    if text(name).lower() not in _SWITCH:
        raise ImproperlyConfigured(f"{name} is {text(name)!r}. Set it to on or off.")
    return _SWITCH[text(name).lower()]


def number(name: str, default: int, least: int) -> int:
    value = text(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,9}", value) or int(value) < least:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to a whole number from {least}.")
    return int(value)


def hosts() -> list[str]:
    names = [name.lower() for name in _items("PINOCHLE_HOSTS")]
    for name in names:
        if not re.fullmatch(r"[a-z0-9.-]+|\[[0-9a-f:.]+\]", name):
            raise ImproperlyConfigured(
                f"PINOCHLE_HOSTS holds {name!r}. List the site's names with no https://, port or "
                "star, as in PINOCHLE_HOSTS=cards.example.org"
            )
    return names


def trusted_proxies() -> list[str]:
    proxies = _items("PINOCHLE_TRUSTED_PROXIES")
    try:
        for proxy in proxies:
            ipaddress.ip_network(proxy)
    except ValueError as error:
        raise ImproperlyConfigured(
            f"PINOCHLE_TRUSTED_PROXIES: {error}. List addresses or networks, "
            "as in PINOCHLE_TRUSTED_PROXIES=127.0.0.1,10.0.0.0/24"
        ) from error
    return proxies


def https() -> bool:
    wanted = switch("PINOCHLE_HTTPS")
    if wanted and not hosts():
        raise ImproperlyConfigured(
            "PINOCHLE_HTTPS is on, so set PINOCHLE_HOSTS to the site's name."
        )
    if wanted and not trusted_proxies():
        raise ImproperlyConfigured(
            "PINOCHLE_HTTPS is on, so set PINOCHLE_TRUSTED_PROXIES to the address of the proxy "
            "that provides it: 127.0.0.1 if that runs on this machine."
        )
    return wanted


def secret_key() -> str:
    key = text("PINOCHLE_SECRET_KEY")
    if key and (len(key) < SHORTEST_KEY or len(set(key)) < 5):
        raise ImproperlyConfigured(
            f"PINOCHLE_SECRET_KEY must be at least {SHORTEST_KEY} random characters. "
            "Copy the file secret-key from the data folder of the site's first machine."
        )
    return key


def time_zone() -> str:
    name = text("PINOCHLE_TIME_ZONE") or "UTC"
    try:
        zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise ImproperlyConfigured(
            f"PINOCHLE_TIME_ZONE is {name!r}. Set it to a name such as America/Chicago."
        ) from error
    return name


def sqlite(path: Path) -> dict[str, Any]:
    options = {
        # Writers queue for the lock instead of failing, and a commit survives a power cut.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # On macOS only fullfsync reaches the disk itself. Elsewhere it changes nothing.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    }
    engine = "django.db.backends.sqlite3"
    return {"ENGINE": engine, "NAME": path, "CONN_MAX_AGE": None, "OPTIONS": options}


def postgresql() -> dict[str, Any] | None:
    if not (url := text("DATABASE_URL")):
        return None
    # The message leaves the value out, since it holds a password.
    wrong = ImproperlyConfigured(
        "DATABASE_URL must look like postgresql://user:password@host:5432/name, with any "
        "punctuation in the password percent-encoded. Unset it to use SQLite."
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise wrong
    try:
        database: dict[str, Any] = Env.db_url_config(url)
    except ValueError:
        raise wrong from None
    if not database.get("NAME"):
        raise wrong
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            'DATABASE_URL is set, so install the PostgreSQL driver: pip install ".[postgres]"'
        )
    # A table asks the same few things over and over, so PostgreSQL need plan them only once.
    prepared = {"server_side_binding": True, "prepare_threshold": 5}
    options = {"connect_timeout": 5, **prepared, **database.get("OPTIONS", {})}
    return database | {"CONN_MAX_AGE": None, "OPTIONS": options}


def mail() -> dict[str, Any]:
    """Return Django's mail settings; none where the host has not set mail up."""
    if not (url := text("PINOCHLE_MAIL_URL")):
        return {}
    if "@" not in (sender := text("PINOCHLE_MAIL_FROM")):
        raise ImproperlyConfigured(
            "PINOCHLE_MAIL_URL is set, so set PINOCHLE_MAIL_FROM to the address that mail is from."
        )
    wrong = ImproperlyConfigured(
        "PINOCHLE_MAIL_URL must look like smtp+tls://user:password@host:587 or "
        "smtps://user:password@host:465"
    )
    try:
        address = urlparse(url)
        # django-environ takes smtps for STARTTLS, which is right only on the ports meant for that.
        if address.scheme == "smtps" and address.port not in STARTTLS_PORTS:
            address = address._replace(scheme="smtp+ssl")
        chosen = Env.email_url_config(address)
    except (ImproperlyConfigured, ValueError):
        raise wrong from None
    if address.scheme.startswith("smtp") and not address.hostname:
        raise wrong
    return {**chosen, "DEFAULT_FROM_EMAIL": sender, "EMAIL_TIMEOUT": 10}
