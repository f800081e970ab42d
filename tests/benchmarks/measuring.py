"""Timing requests inside this process, through the same WSGI handler that the server calls."""

import os
import time
from statistics import median, quantiles

from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.test import RequestFactory

from games.web.identity import GUEST_COOKIE

TOKEN = "x" * 32
APART = 1_000_000  # between the ids of copied rows and those that the database hands out


class Timed:
    """Django's test client would add its own cost to both sides of a ratio, and flatter it."""

    def __init__(self, player, session="", is_whole_page=False):
        self.handler = WSGIHandler()
        connection.ensure_connection()
        connection.close_at = None  # kept open between requests, as on a real site
        self.requests = RequestFactory(
            headers={
                "Cookie": f"{GUEST_COOKIE}={player.token}; csrftoken={TOKEN}{session}",
                "X-CSRFToken": TOKEN,
                "HX-Request": "" if is_whole_page else "true",
                "Frames-Ahead": "on",
            }
        )

    def __call__(self, path, form=None, into=None):
        request = self.requests.get(path) if form is None else self.requests.post(path, form)
        started = time.perf_counter()
        response = self.handler(request.environ, lambda status, headers: None)
        body = b"".join(response)
        if into is not None:
            into.append(time.perf_counter() - started)
        assert response.status_code < 400, body
        return body.decode()


def p95(samples):
    return quantiles(samples, n=20)[-1]


def compare(what, cost, base_name, base, limit):
    """Print a ratio with the figures behind it, and fail if it is over the limit."""
    print(
        f"\n{what}: {cost * 1000:.2f} ms, {cost / base:.2f} × {base_name} "
        f"({base * 1000:.2f} ms); limit {limit}"
    )
    assert cost / base <= limit


def typical(request, path, times=60):
    """The median time of a page, once it is warm."""
    seconds = []
    for _ in range(times):
        request(path, into=seconds)
    return median(seconds[5:])


def settle():
    """Do at once what a site does by itself as it grows, so that none of it is timed."""
    is_postgresql = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if is_postgresql else "PRAGMA wal_checkpoint(TRUNCATE)")
        if is_postgresql:
            cursor.execute("CHECKPOINT")
    os.sync()


def multiply(model, where, times, **changes):
    """Insert many copies of some rows. `changes` are SQL, in which n is each of `times`."""
    columns = [field.column for field in model._meta.concrete_fields]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changes.get(column, f'"{column}"') for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT {times.start} UNION ALL "
            f"SELECT n + 1 FROM copies WHERE n + 1 < {times.stop}) "
            f"INSERT INTO {model._meta.db_table} ({names}) "
            f"SELECT {values} FROM copies, {model._meta.db_table} WHERE {where}"
        )
