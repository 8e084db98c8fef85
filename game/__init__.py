"""The Labyrint program. This package is internal: use `mazecore` or the command line."""

__version__ = "1.0.0"
