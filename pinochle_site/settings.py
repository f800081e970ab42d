"""All settings. What a host may change comes from the environment; docs/hosting.md lists it."""

import os
from pathlib import Path

from pinochle_site import data_folder

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package; a checkout, beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder.prepare()
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "kernels"))

SECRET_KEY = data_folder.secret_key(DATA_DIR)
DEBUG = False

INSTALLED_APPS = ["games"]
USE_I18N = False
USE_TZ = True
