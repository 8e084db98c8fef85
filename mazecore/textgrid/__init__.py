"""Mazes typed as text, which may have loops and open rooms."""
