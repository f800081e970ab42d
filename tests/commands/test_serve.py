import os
import re
import resource
import subprocess

import pytest

from tests.real_server import PINOCHLE, Server, Visitor, free_port


@pytest.mark.long
def test_serve_prepares_everything_and_survives_being_killed(tmp_path, database):
    with Server(tmp_path, **database) as server:
        assert f"http://127.0.0.1:{server.port}/" in server.log.read_text()
        key = (tmp_path / "secret-key").read_text()
        assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0

        visitor = Visitor(server.port)
        _, page = visitor.move(visitor.start())
        stylesheet = re.search(r'href="(/static/css/base\.\w{12}\.css)"', page)[1]
        assert visitor.request(stylesheet)[0] == 200
        assert "Not in this pack" in visitor.request("/nowhere/")[1]  # so debug is off

        second = subprocess.run(
            server.command, env=server.environment, capture_output=True, text=True
        )
        assert second.returncode == 1
        assert "Choose another with --host or --port" in second.stderr
        server.kill(workers_too=False)

    with Server(tmp_path, port=server.port, **database):
        position = re.compile(r'name="at" value="[^"]+"|data-card="..')
        assert position.findall(visitor.request(visitor.table)[1]) == position.findall(page)
        assert (tmp_path / "secret-key").read_text() == key


def test_an_unusable_data_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()
    environment = os.environ | {"PINOCHLE_DATA_DIR": str(tmp_path / "file")}
    run = subprocess.run([*PINOCHLE, "serve"], env=environment, capture_output=True, text=True)
    assert run.returncode == 1
    assert "Set PINOCHLE_DATA_DIR" in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.long
def test_a_data_folder_that_takes_no_more_stops_the_start(tmp_path):
    """Permissions would not stop root, who runs CI, but a limit on file size stops anyone."""
    environment = os.environ | {"PINOCHLE_DATA_DIR": str(tmp_path)}
    run = subprocess.run(
        [*PINOCHLE, "serve", "--port", str(free_port())],
        env=environment | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "Set PINOCHLE_DATA_DIR" in run.stderr) == (1, True)
    assert "Traceback" not in run.stderr
