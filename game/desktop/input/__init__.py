"""Turns pygame's keys, mice, fingers and gamepads into our own events."""
