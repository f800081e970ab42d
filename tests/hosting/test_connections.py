from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections
from django.db.backends.signals import connection_created

from pinochle_site import database


def use_the_database():
    wrapper = connections["default"]
    wrapper.ensure_connection()
    return wrapper.connection


@pytest.mark.django_db(transaction=True)
def test_a_retired_thread_leaves_no_connection_open():
    connection_created.connect(database.close_with_its_thread)
    try:
        with ThreadPoolExecutor(1) as thread:
            line = thread.submit(use_the_database).result()
            assert line.execute("SELECT 1").fetchone() == (1,)
    finally:
        connection_created.disconnect(database.close_with_its_thread)
    with pytest.raises(connections["default"].Database.Error, match="closed"):
        line.execute("SELECT 1")
