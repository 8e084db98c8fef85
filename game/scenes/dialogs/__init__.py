"""Dialogues that open over a scene."""
