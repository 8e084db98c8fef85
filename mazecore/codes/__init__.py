"""What a code is made of, how it is read, and the numbers that it draws."""
