"""The front end on pygame, and all else that talks to the system."""

LINK_FLAG = "--link"
"""Whatever follows this on the command line is read as a code, never as a flag or a command."""
