"""Finding the browsers and the data on what they support. As a script, this installs them.

Installing needs Debian and root, as in CI. Elsewhere, the tests of a missing browser are skipped.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(sys.prefix, "browsers")
FIREFOX = TOOLS / "firefox/bin/FirefoxApp/firefox"
GECKODRIVER = TOOLS / "firefox/bin/geckodriver"
SUPPORT_DATA = TOOLS / "node_modules/@mdn/browser-compat-data/data.json"
DEBIAN = [
    *("chromium", "fonts-dejavu-core", "fonts-roboto-unhinted"),
    *("webkit2gtk-driver", "xvfb", "dbus-x11", "libdbus-glib-1-2", "libxtst6"),
    *(["imagemagick"] if os.environ.get("SCREENSHOTS") else []),  # to photograph WebKit
]


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def mini_browser():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


def run(*command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)


def install():
    may_install = shutil.which("apt-get") and os.geteuid() == 0
    if may_install and subprocess.run(["dpkg", "-s", *DEBIAN], capture_output=True).returncode:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *DEBIAN)
    if not FIREFOX.exists() and shutil.which("micromamba"):
        packages = ("firefox=115.14.0esr", "geckodriver<=0.34")
        run("micromamba", "create", "-y", "-p", TOOLS / "firefox", "-c", "conda-forge", *packages)
    if not SUPPORT_DATA.exists() and shutil.which("npm"):
        run("npm", "install", "--no-save", "--prefix", TOOLS, "@mdn/browser-compat-data@7")


if __name__ == "__main__":
    install()
