"""Runs Labyrint from a checkout. Installed, the same program is called `labyrint`."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
