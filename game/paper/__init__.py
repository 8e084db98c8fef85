"""Mazes on paper.

`book` says which pages there are, `sheet` lays one out, `inking` turns each maze into the flat
shapes of `page`, and a writer for each format draws those.
"""
