"""From a code to its maze, and from a wish to codes."""
