"""A true picture of one page, drawn by the code that draws the file."""

from typing import NamedTuple

from game.host import Host, Job
from game.language.translation import explain
from game.paper.design import INCH
from game.paper.proofing import warnings_for
from game.records.attempt import given_away
from game.scenes.print.order import Order
from game.ui.layers import Bitmap
from game.ui.screen import Screen
from mazecore import Code
from mazecore.problem import ProblemError
from mazecore.work import Work, at_once

_OVERSIZE = 3
_LEAST_DPI, _MOST_DPI = 150, 300


class Proof(NamedTuple):
    order: Order
    codes: list[Code]
    warnings: list[str]
    picture: Bitmap
    revealed: list[Code]
    """The mazes that the page helps with."""


class Preview:
    def __init__(self, screen: Screen, host: Host) -> None:
        self._screen, self._host = screen, host
        self.proof: Proof | None = None
        self.warning = ""
        self._wanted: object = None
        self._job: Job[Proof] | None = None

    def codes_for(self, order: Order) -> Work[list[Code]]:
        """An order's mazes. It does not search again for a set that is known."""
        proof = self.proof
        known = proof and proof.order.contents == order.contents
        return at_once(lambda: proof.codes) if proof and known else order.codes()

    def show(self, order: Order, index: int, size: tuple[int, int]) -> None:
        if self._wanted == (order, index, size):
            return
        self.cancel()
        self._wanted = (order, index, size)
        known = self.proof.warnings if self.proof and self.proof.order == order else None
        work = _proof(self._host, order, self.codes_for(order), index, size, known)
        self._job = job = self._host.start(work)
        self._screen.waiting.add(
            job,
            lambda proof: self._arrived(proof) if job is self._job else None,
            lambda problem: self._failed(problem) if job is self._job else None,
        )

    @property
    def mazes_found(self) -> int:
        """While it is still searching for a set."""
        return self._job.progress if self._job else 0

    def cancel(self) -> None:
        """An unfinished page is then made anew by the next `show`."""
        if self._job:
            self._job.cancel()
            self._job = self._wanted = None

    def _arrived(self, proof: Proof) -> None:
        self._job, self.proof, self.warning = None, proof, " ".join(proof.warnings)

    def _failed(self, problem: ProblemError) -> None:
        self._job, self.proof, self.warning = None, None, explain(problem)


def _proof(
    host: Host,
    order: Order,
    choosing: Work[list[Code]],
    index: int,
    size: tuple[int, int],
    warnings: list[str] | None,
) -> Work[Proof]:
    codes = yield from choosing
    book = order.book(codes)
    page = book.page(index)
    yield len(codes) - 1
    dots = min(size[0] / page.size[0], size[1] / page.size[1])
    dpi = min(max(dots * INCH * _OVERSIZE, _LEAST_DPI), _MOST_DPI)
    width, height = (max(1, int(side * dots)) for side in page.size)
    picture = Bitmap((width, height), host.picture(page, dpi, (width, height)))
    yield len(codes) - 1
    if warnings is None:
        warnings = warnings_for(book)
    shown = [figure.code for figure in page.figures if given_away(figure.code, figure.solved)]
    return Proof(order, codes, warnings, picture, shown)
