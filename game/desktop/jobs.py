"""Slow work on other threads, with its result handed back between frames."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from game.records.access import Pending
from mazecore.problem import ProblemError

Result = TypeVar("Result")

_SECONDS_TO_FINISH_ON_QUIT = 3


class Job:
    """Shared with the worker, which calls `report` as it goes."""

    def __init__(self) -> None:
        self.done = 0
        self.cancelled = False
        self.over = False

    def report(self, done: int) -> None:
        self.done = done
        if self.cancelled:
            raise CancelledError

    def cancel(self) -> None:
        self.cancelled = True


class Jobs:
    def __init__(self, on_problem: Callable[[ProblemError], object]) -> None:
        self._on_problem = on_problem
        self._threads = ThreadPoolExecutor(3, "job")
        self._waiting: dict[
            Pending[Any], tuple[Job, Callable[[Any], object], Callable[[ProblemError], object]]
        ] = {}

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(
        self,
        work: Callable[[Job], Result],
        then: Callable[[Result], object],
        otherwise: Callable[[ProblemError], object] | None = None,
    ) -> Job:
        job = Job()
        self._waiting[self._threads.submit(work, job)] = job, then, otherwise or self._on_problem
        return job

    def when_done(self, future: Pending[Result], then: Callable[[Result], object]) -> None:
        self._waiting[future] = Job(), then, self._on_problem

    def deliver(self) -> bool:
        """Returns whether there was anything."""
        finished = [future for future in self._waiting if future.done()]
        for future in finished:
            job, then, otherwise = self._waiting.pop(future)
            job.over = True
            try:
                result = future.result()
            except CancelledError:
                continue
            except ProblemError as problem:
                otherwise(problem)
            else:
                then(result)
        return bool(finished)

    def close(self) -> None:
        """A file that is nearly saved gets finished. A long job is cancelled, and tidies up."""
        wait(
            [each for each in self._waiting if isinstance(each, Future)], _SECONDS_TO_FINISH_ON_QUIT
        )
        for job, _, _ in self._waiting.values():
            job.cancel()
        self._threads.shutdown()
