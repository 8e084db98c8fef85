"""The rules of a book's mazes, each beside a small example that is solved."""

from collections.abc import Sequence

from game.language import names
from game.language.translation import later, tr
from game.paper.design import Design
from game.paper.figure import figure_in
from game.paper.inking import inked
from game.paper.matter.openings import Content
from game.paper.matter.typesetting import Paragraph, set_in
from game.paper.page import Box
from game.paper.puzzle import Puzzle
from mazecore import read_code

_BASICS = (
    "b5x4-a",
    later(
        "Start at the black disc, and draw a line to the star without crossing a wall. Use a"
        " pencil, so that you can back out of a dead end."
    ),
)
# Darkness has no entry: on paper it is a plain maze.
_TWISTS = {
    "gems": ("b5x4.gems-a", later("Collect all 3 gems on your way to the star, in any order.")),
    "keys": (
        "b5x4.keys-a",
        later("A lock bars the way until you have fetched the key of the same shape."),
    ),
    "bridges": (
        "b5x4.bridges-a",
        later("One corridor goes over another. Keep straight on, whether over or under."),
    ),
    "loops": ("b5x4.loops-a", later("Several ways lead to the star. Find the shortest.")),
    "minotaur": (
        "b7x6.minotaur-a",
        later(
            "A chase for two coins. Lure the Minotaur away, and slip past it. The rules are on the"
            " maze's own page."
        ),
    ),
}
# As shares of the page's height.
_HEADING, _FOOTNOTE, _TALLEST_ROW = 0.09, 0.07, 0.26


def how_to_play(area: Box, design: Design, puzzles: Sequence[Puzzle], solutions: int) -> Content:
    """`solutions` is the number of the page on which they begin."""
    twists = {twist for puzzle in puzzles for twist in puzzle.code.twists}
    rules = [(tr("Find the way"), *_BASICS)]
    rules += [(tr(names.TWISTS[name]), *rule) for name, rule in _TWISTS.items() if name in twists]
    size = min(area.width / 30, area.height / 46)

    heading = area._replace(height=area.height * _HEADING)
    labels = set_in(heading, [Paragraph(tr("How to play"), 2.2 * size, bold=True)], design, 0.5)
    height = area.height * min((1 - _HEADING - _FOOTNOTE) / len(rules), _TALLEST_ROW)
    width = min(height * 1.25, area.width * 0.45)
    pictures, top = [], heading.bottom
    for name, example, text in rules:
        place = Box(area.left, top + height * 0.03, width, height * 0.94)
        figure = figure_in(place, Puzzle(read_code(example)), design, solved=True)
        pictures.append(inked(figure)._replace(kind="example", title=""))
        words = Box(place.right + size, top, area.width - width - size, height)
        paragraphs = [Paragraph(name, 1.2 * size, bold=True), Paragraph(tr(text), size, gap=0.15)]
        labels += set_in(words, paragraphs, design, anchor=0)
        top += height

    notes = [tr("Stuck? The solutions begin on page {number}.", number=solutions)]
    if design.qr:
        notes.append(tr("Scan a maze's QR code to play it on a screen."))
    footnote = Box(area.left, top, area.width, area.height * _FOOTNOTE)
    labels += set_in(footnote, [Paragraph(note, size) for note in notes], design, anchor=0.5)
    return pictures, labels
