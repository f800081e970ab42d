import atexit
import os
import shutil
import tempfile
from pathlib import Path

# A real site's settings must never reach the tests, or the servers that they start.
for name in [name for name in os.environ if name.startswith("PINOCHLE_")]:
    del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["PINOCHLE_DATA_DIR"] = tempfile.mkdtemp(prefix="pinochle-test-")
atexit.register(shutil.rmtree, os.environ["PINOCHLE_DATA_DIR"], ignore_errors=True)
# Compiled kernels outlive a run, or every run would begin by compiling them.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / ".kernels"))

from pinochle_site.settings import *  # noqa: E402, F403

if os.environ.pop("DATABASE_URL"):
    DATABASES["default"]["CONN_MAX_AGE"] = 0  # noqa: F405  or the live server's would outlast it
else:
    # A file, as in production: in memory, all threads would share one connection.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every test client begins by listing all the static files
