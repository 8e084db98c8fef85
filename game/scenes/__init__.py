"""One scene fills the window at a time. It asks for the next with one of `requests`."""
