"""Talks to the system: its programs, folders, printers and links."""

LINK_FLAG = "--link"
"""Whatever follows this on the command line is read as a code, never as a flag or a command."""
