"""The parts that any scene with a round in it is made of."""
