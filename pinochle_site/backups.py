"""Backups. One is always a SQLite file, so it restores into either kind of database."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, models, transaction
from django.db.migrations.loader import MigrationLoader

from pinochle_site import data_folder, database, environment

FILE = "file"  # the backup's name among Django's connections
BATCH = 2000


class Unusable(Exception):
    """The message names the cause."""


def back_up(path: Path) -> None:
    """Save the site as it stood at one moment. The file appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=path.parent) as aside:
        draft = Path(aside, "draft")
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            _snapshot(Path(connection.settings_dict["NAME"]), draft)
            if damage := database.damage_in(draft):
                raise Unusable(f"the database is damaged ({damage}). Keep your earlier backups.")
        else:
            with _opened(draft), transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                _copy_rows("default", FILE)
        with closing(sqlite3.connect(draft)) as file, file:
            file.execute("PRAGMA journal_mode=DELETE")  # one file, with nothing beside it
            # Sign-ins, personal links and shared hands all rest on the key.
            file.execute("CREATE TABLE backup AS SELECT ? AS secret_key", [settings.SECRET_KEY])
        draft.replace(path)


def restore(path: Path, before_writing: Callable[[], None]) -> None:
    """Replace everything in the site's database, in one transaction. The file is only read.

    `before_writing` is called only once the file is known to be good.
    """
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as aside:
        copy = Path(aside, "copy")
        key = _checked_copy(path, copy)
        with _opened(copy):
            before_writing()
            _copy_rows(FILE, "default")
    if key:
        data_folder.replace_secret_key(settings.DATA_DIR, key)


def _snapshot(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as read,
        closing(sqlite3.connect(target)) as written,
    ):
        read.backup(written)


def _checked_copy(path: Path, copy: Path) -> str:
    """Return the backup's secret key. A site's own database file will do too, but has none."""
    try:
        _snapshot(path, copy)
        if damage := database.damage_in(copy):
            raise Unusable(f"{path} is damaged ({damage}).")
        with closing(sqlite3.connect(copy)) as file:
            applied = set(file.execute("SELECT app, name FROM django_migrations"))
            has_key = file.execute("SELECT 1 FROM sqlite_master WHERE name = 'backup'").fetchone()
            (key,) = file.execute("SELECT secret_key FROM backup").fetchone() if has_key else ("",)
    except sqlite3.Error as error:
        raise Unusable(f"{path} is not a Pinochle backup that can be read ({error}).") from error
    if ("games", "0001_initial") not in applied:
        raise Unusable(f"{path} is the database of some other site.")
    if applied - set(MigrationLoader(None).disk_migrations):
        raise Unusable(f"{path} comes from a later version of Pinochle. Upgrade this one first.")
    return str(key)


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Make a file the connection named FILE, with its tables brought up to date."""
    configured = connections.configure_settings({"default": environment.sqlite(path)})
    connections.settings[FILE] = configured["default"]
    try:
        call_command("migrate", database=FILE, interactive=False, verbosity=0)
        yield
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy_rows(source: str, target: str) -> None:
    every_model = apps.get_models(include_auto_created=True)
    operations = connections[target].ops
    tables = [model._meta.db_table for model in every_model]
    # References are checked only at the commit, so the order of the tables doesn't matter.
    with transaction.atomic(target), connections[target].cursor() as cursor:
        operations.execute_sql_flush(operations.sql_flush(no_style(), tables))
        for model in every_model:
            if model._meta.app_label != "axes":  # wrong passwords are forgotten in minutes anyway
                _copy_table(model, source, target)
        for statement in operations.sequence_reset_sql(no_style(), every_model):
            cursor.execute(statement)


def _copy_table(model: type[models.Model], source: str, target: str) -> None:
    rows = model._base_manager.using(source).order_by("pk").iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        model._base_manager.using(target).bulk_create(batch)
