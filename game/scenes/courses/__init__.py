"""What a mode changes about playing a round and winning it."""
