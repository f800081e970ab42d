import atexit
import os
import shutil
import tempfile
from pathlib import Path

os.environ["PINOCHLE_DATA_DIR"] = tempfile.mkdtemp(prefix="pinochle-test-")
atexit.register(shutil.rmtree, os.environ["PINOCHLE_DATA_DIR"], ignore_errors=True)
# Compiled kernels outlive a run, or every run would begin by compiling them.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / ".kernels"))

from pinochle_site.settings import *  # noqa: E402, F403

# A file, as in production: an in-memory database would make all threads share one connection.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
