"""What to print, and the work that turns it into a book."""
