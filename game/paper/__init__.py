"""Mazes on paper.

`layout` places them on pages, `inking` turns each into the flat shapes of `page`, and a writer
for each format draws those.
"""
