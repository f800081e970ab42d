import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    # Not setdefault: a value left over from some other Django project must not win.
    os.environ["DJANGO_SETTINGS_MODULE"] = "pinochle_site.settings"
    try:
        import pinochle_site.settings  # noqa: F401  Django would hide the reason it fails.

        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"pinochle: {error}")
