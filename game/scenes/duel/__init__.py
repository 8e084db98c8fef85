"""Two players."""
