"""Mazes on paper. `layout` places them on pages, in millimetres; a writer draws each format."""
