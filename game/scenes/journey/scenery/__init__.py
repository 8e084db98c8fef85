"""What each world looks like on the map. Every picture stands in a box from -1 to 1."""
