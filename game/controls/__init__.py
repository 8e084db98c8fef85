"""Turns keys, mice, fingers and gamepads into the few events and intents that scenes know."""
