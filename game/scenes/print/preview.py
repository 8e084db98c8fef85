"""A true picture of one page, drawn by the code that draws the file, on another thread."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from PIL import Image

from game.context import Context
from game.desktop.jobs import Job
from game.language.translation import explain
from game.paper.design import INCH
from game.paper.proofing import warnings_for
from game.paper.raster import whole_page
from game.scenes.print.order import Order
from mazecore import Code
from mazecore.problem import ProblemError

_OVERSIZE = 3
_LEAST_DPI, _MOST_DPI = 150, 300


class Proof(NamedTuple):
    order: Order
    codes: list[Code]
    warnings: list[str]
    image: Image.Image
    solved: list[Code]
    """The mazes whose solutions the page shows."""


class Preview:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.picture: pygame.Surface | None = None
        self.warning = ""
        self._proof: Proof | None = None
        self._wanted: object = None
        self._job: Job | None = None

    def codes_for(self, order: Order) -> Callable[[Callable[[int], None]], list[Code]]:
        """A way to get an order's mazes, which does not search again for a set that is known."""
        proof = self._proof
        if proof and proof.order.wish == order.wish:
            return lambda _: proof.codes
        return order.codes

    def show(self, order: Order, index: int, size: tuple[int, int]) -> None:
        if self._wanted == (order, index, size):
            return
        self.cancel()
        self._wanted = (order, index, size)
        find_codes = self.codes_for(order)
        known = self._proof.warnings if self._proof and self._proof.order == order else None

        def work(job: Job) -> Proof:
            job.report(0)
            codes = find_codes(job.report)
            book = order.book(codes)
            page = book.page(index)
            dots = min(size[0] / page.size[0], size[1] / page.size[1])
            dpi = min(max(dots * INCH * _OVERSIZE, _LEAST_DPI), _MOST_DPI)
            width, height = (max(1, int(side * dots)) for side in page.size)
            image = whole_page(page, dpi).convert("L").resize((width, height), Image.Resampling.BOX)
            job.report(job.done)
            warnings = warnings_for(book, order.wish) if known is None else known
            solved = [figure.code for figure in page.figures if figure.solved]
            return Proof(order, codes, warnings, image.convert("RGB"), solved)

        self._job = job = self._context.jobs.start(
            work,
            lambda proof: None if job.cancelled else self._arrived(proof),
            lambda problem: None if job.cancelled else self._failed(problem),
        )

    @property
    def mazes_found(self) -> int | None:
        """While it is still searching for a set."""
        return self._job.done if self._job and not self._job.over and self._job.done else None

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _arrived(self, proof: Proof) -> None:
        self._proof, self.warning = proof, " ".join(proof.warnings)
        self.picture = pygame.image.frombytes(proof.image.tobytes(), proof.image.size, "RGB")
        if proof.solved:
            self._context.keeper.solutions_seen(proof.solved)

    def _failed(self, problem: ProblemError) -> None:
        self.picture, self.warning = None, explain(problem)
