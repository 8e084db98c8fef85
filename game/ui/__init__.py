"""A few widgets that work by key, mouse, finger and gamepad, and how they look."""
