import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.engine.record import to_record
from games.engine.rules import PARTNERSHIP
from tests.hands import after, dealt, random_hand

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
STUCK = json.dumps(to_record(after(dealt(), "pass, pass, pass")))


def test_replay_answers_each_record_while_its_input_stays_open(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env = os.environ | {"PINOCHLE_DATA_DIR": str(tmp_path)}
    with subprocess.Popen([*MANAGE, "replay"], env=env, **pipes) as process:

        def ask(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert "format" in ask("{}")["error"]
        assert ask(STUCK) == {
            "phase": "bidding",
            "turn": 3,
            "legal": ["bid 250"],
            "meld": [0, 0, 0, 0],
            "result": None,
            "claim": None,
        }
    assert process.returncode == 1
    assert not list(tmp_path.glob("*.sqlite3"))


def test_advise_prints_the_move(tmp_path, capsys):
    (tmp_path / "hand.json").write_text(STUCK)
    call_command("advise", str(tmp_path / "hand.json"), level="easy")
    assert capsys.readouterr().out == '{"action": "bid 250"}\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [(json.dumps(to_record([*random_hand(PARTNERSHIP, 1)][-1])), "over"), ("", "no hand record")],
    ids=["finished", "empty"],
)
def test_advise_with_nothing_to_advise(tmp_path, capsys, text, cause):
    (tmp_path / "hand.json").write_text(text)
    with pytest.raises(SystemExit, match="1"):
        call_command("advise", str(tmp_path / "hand.json"))
    assert cause in json.loads(capsys.readouterr().out)["error"]


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match=r"Can't read nowhere\.json"):
        call_command("replay", "nowhere.json")
