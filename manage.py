#!/usr/bin/env python
"""Run a management command from a checkout. Installed, the same thing is `pinochle`."""

from pinochle_site.cli import main

if __name__ == "__main__":
    main()
