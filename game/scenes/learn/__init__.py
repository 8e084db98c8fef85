"""The Learn scene."""
