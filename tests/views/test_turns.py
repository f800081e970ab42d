from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from games.views import turns


@pytest.mark.parametrize(("patience", "served"), [(60, False), (0.01, True)])
def test_a_request_waits_for_another_but_not_for_ever(monkeypatch, patience, served):
    monkeypatch.setattr(turns, "PATIENCE", patience)
    with ThreadPoolExecutor(1) as thread:

        @turns.in_turn
        def slow_request():
            other = thread.submit(turns.in_turn(lambda: "answered"))
            wait([other], timeout=30 if served else 0.1)
            assert other.done() == served
            return other

        assert slow_request().result() == "answered"
