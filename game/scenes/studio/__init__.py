"""The print scene."""
