"""Draws mazes, and what moves in them."""
