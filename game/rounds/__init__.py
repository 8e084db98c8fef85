"""Rounds of play, apart from any window: their clock, saving, ghosts and challenges."""
