import sys

import pytest
from django.db import connection

PRESENTERS = ("games.presenters", "games.learning.presenters", "games.pad.presenters")


@pytest.fixture(autouse=True)
def presenters_run_no_queries():
    """Checked under every test of a view, since a lazy relation can hide a query anywhere."""

    def check(execute, sql, *arguments):
        frame = sys._getframe()
        while frame:
            assert not frame.f_globals.get("__name__", "").startswith(PRESENTERS), sql
            frame = frame.f_back
        return execute(sql, *arguments)

    with connection.execute_wrapper(check):
        yield
