"""The mazes played lately."""
