import threading
import time

from games.views import turns


def waiting_for(turn, name, served):
    """Start a request, and give it time to join the line."""

    def request():
        with turn():
            served.append(name)

    thread = threading.Thread(target=request)
    thread.start()
    time.sleep(0.05)
    return thread


def test_a_move_goes_ahead_of_frames_that_came_first(monkeypatch):
    monkeypatch.setattr(turns, "PATIENCE", 60)
    served = []
    with turns.for_a_frame():
        threads = [waiting_for(turns.for_a_frame, "frame", served) for _ in range(3)]
        threads.append(waiting_for(turns.for_a_move, "move", served))
        assert not served
    for thread in threads:
        thread.join()
    assert served.index("move") <= 1
    assert len(served) == 4


def test_a_stuck_request_holds_no_one_up_for_good(monkeypatch):
    monkeypatch.setattr(turns, "PATIENCE", 0.01)
    served = []
    with turns.for_a_frame():
        waiting_for(turns.for_a_move, "move", served).join(30)
        waiting_for(turns.for_a_frame, "frame", served).join(30)
        assert served == ["move", "frame"]
