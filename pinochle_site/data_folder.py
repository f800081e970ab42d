"""The folder that holds the database, the secret key and caches."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

ROOM_FOR_A_MOVE = 128 * 1024  # bytes


def prepare() -> Path:
    chosen = os.environ.get("PINOCHLE_DATA_DIR") or platformdirs.user_data_dir("pinochle", False)
    folder = Path(chosen).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
        _make_key(folder / "secret-key")
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def check_writable(folder: Path) -> None:
    """Not part of `prepare`, since a backup can be made from a disk that is full or read-only."""
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(bytes(ROOM_FOR_A_MOVE))
    except OSError as error:
        raise _unusable(folder, error) from error


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} can't be used ({error.strerror}). "
        "Set PINOCHLE_DATA_DIR to a folder that you can write to."
    )


def secret_key(folder: Path) -> str:
    return (folder / "secret-key").read_text().strip()


def replace_secret_key(folder: Path, key: str) -> None:
    draft = folder / "secret-key.new"
    draft.touch(mode=0o600)
    draft.write_text(key)
    draft.replace(folder / "secret-key")


def _make_key(path: Path) -> None:
    if path.exists():
        return
    # Written aside and then linked, so that two first starts agree on one whole key.
    with tempfile.TemporaryDirectory(dir=path.parent) as aside:
        draft = Path(aside, path.name)
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(50))
        with suppress(FileExistsError):
            try:
                path.hardlink_to(draft)
            except PermissionError:  # a file system without links
                draft.rename(path)
