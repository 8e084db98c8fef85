"""The browser's fonts."""

from game.language import fonts


def install(paper: object) -> None:
    fonts.trust_the_browser()
