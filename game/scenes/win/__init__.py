"""The exit is reached."""
