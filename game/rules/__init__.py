"""The rules of play, apart from any window: rounds, challenges, stars and fresh mazes."""
