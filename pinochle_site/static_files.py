"""Static files: hashed and compressed once for each version of them."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

HTMX = re.compile(r"django_htmx/htmx(-2)?\.min\.js")  # older django-htmx has no "-2"


class Storage(CompressedManifestStaticFilesStorage):
    def stored_name(self, name: str) -> str:
        """Until the files are first collected, as in tests, they go by their plain names."""
        return super().stored_name(name) if self.hashed_files else name

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Only what players' pages link to. The rest would add seconds to a first start."""
        linked = {
            hashed
            for name, hashed in self.hashed_files.items()
            if not name.startswith(("admin/", "django_htmx/")) or HTMX.fullmatch(name)
        }
        yield from super().compress_files(linked.intersection(paths))  # type: ignore[no-untyped-call]


def collect() -> None:
    """Collect the files unless they are unchanged, which makes a start quicker."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT, ".collected")
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        stamp.write_text(digest.hexdigest())
