"""A PostgreSQL of the tests' own, on loopback. As a script, this runs a command with one."""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.real_server import free_port


def programs():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
    return Path(on_path).parent if on_path else debian[-1] if debian else None


class Cluster:
    def __init__(self, parent=None):
        self.folder = Path(tempfile.mkdtemp(prefix="pinochle-postgres-", dir=parent))
        self.port, self.numbers = free_port(), itertools.count()
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self._run("pg_ctl", "stop", "--mode=immediate", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -k {self.folder} -h 127.0.0.1"
        self._run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def url(self, name="postgres"):
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"site{next(self.numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments, check=True):
        subprocess.run(
            [programs() / program, "-D", self.folder / "data", *arguments],
            user=self.user,
            cwd=self.folder,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            stdout=subprocess.DEVNULL,
            check=check,
        )


if __name__ == "__main__":
    if not programs():
        sys.exit("PostgreSQL is not installed. On Debian: apt-get install postgresql")
    with Cluster() as cluster:
        environment = os.environ | {"TEST_DATABASE_URL": cluster.new_database()}
        status = subprocess.run(sys.argv[1:], env=environment).returncode
    sys.exit(status)
