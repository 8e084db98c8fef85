"""The rules of play: states, moves and runs. It knows no clock and no screen."""
