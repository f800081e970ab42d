import socket
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.bots.search import warm_up
from pinochle_site import data_folder, database, static_files, supervisor, worker


class Command(BaseCommand):
    help = "Prepare whatever is missing, then serve the site with the production server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on")
        parser.add_argument("--port", type=int, default=8000)
        workers = supervisor.default_workers()
        parser.add_argument("--workers", type=int, default=workers, help="server processes")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 0 < port < 2**16 or workers < 1:
            raise CommandError("--port must be from 1 to 65535, and --workers at least 1.")
        try:
            host = host if ":" in host else socket.gethostbyname(host)
            listener = supervisor.listen(host, port)
        except OSError as error:
            raise CommandError(
                f"Can't listen on {host}, port {port}: {error.strerror}. "
                "Choose another with --host or --port."
            ) from error
        data_folder.check_writable(settings.DATA_DIR)
        database.prepare()
        static_files.collect()
        name = f"[{host}]" if ":" in host else host
        names, for_phones = [name], ""
        if host in ("0.0.0.0", "::"):
            name, machine = "localhost", socket.gethostname().lower()
            names += [machine, f"{machine.removesuffix('.local')}.local"]
            if address := supervisor.home_network_address():
                names, for_phones = [*names, address], f"{address}:{port}"
        self._say(f"Pinochle is ready at http://{name}:{port}/")
        if for_phones:
            self._say(f"On phones on the same network, open http://{for_phones}/")
        self._say(f"Its data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        jobs: list[supervisor.Job] = [partial(worker.serve, listener, names, for_phones)] * workers
        if not warm_up.is_compiled():
            self._say("Sharp and the coach need a minute to compile. The rest can be played now.")
            jobs.append(warm_up.compile_here)
        supervisor.run(jobs)

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
