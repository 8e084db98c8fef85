"""Breadth-first and depth-first search, one cell at a time."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Container, Iterator, Sequence


class Search(ABC):
    """Iterate to get each cell as it is examined, up to the first goal; or call `finish`."""

    def __init__(
        self, neighbours: Callable[[int], Sequence[int]], start: int, goals: Container[int]
    ) -> None:
        self.neighbours = neighbours
        self.start = start
        self.goals = goals
        self.frontier = deque([start])
        self.came_from = {start: start}
        self.reached: int | None = None

    @abstractmethod
    def __iter__(self) -> Iterator[int]: ...

    def with_distances(self) -> Iterator[tuple[int, int]]:
        """Each cell as it is examined, with the length of the route that reached it."""
        distances = {self.start: -1}
        for cell in self:
            distances[cell] = distances[self.came_from[cell]] + 1
            yield cell, distances[cell]

    def finish(self) -> int:
        """Search to the end, and tell how many cells were examined."""
        return len(list(self))

    def route(self) -> list[int]:
        """The cells from the start to the goal that was reached. Empty without one."""
        return [] if self.reached is None else self.way_back(self.reached)[::-1]

    def way_back(self, cell: int) -> list[int]:
        """From a cell that the search has seen, back to the start."""
        cells = [cell]
        while cells[-1] != self.start:
            cells.append(self.came_from[cells[-1]])
        return cells


class BreadthFirst(Search):
    """Takes the oldest cell from a queue, so it reaches every cell by a shortest route."""

    def __iter__(self) -> Iterator[int]:
        queue, came_from = self.frontier, self.came_from
        while queue:
            cell = queue.popleft()
            if cell in self.goals:
                self.reached = cell
                yield cell
                return
            for other in self.neighbours(cell):
                if other not in came_from:
                    came_from[other] = cell
                    queue.append(other)
            yield cell


class DepthFirst(Search):
    """Takes the newest cell from a stack, so it follows one way as far as it goes."""

    def __iter__(self) -> Iterator[int]:
        stack = self.frontier
        examined: set[int] = set()
        while stack:
            cell = stack.pop()
            # Where there are loops, a cell can be pushed from several sides.
            if cell in examined:
                continue
            examined.add(cell)
            if cell in self.goals:
                self.reached = cell
                yield cell
                return
            for other in reversed(self.neighbours(cell)):
                if other not in examined:
                    self.came_from[other] = cell
                    stack.append(other)
            yield cell


SEARCHES: dict[str, type[Search]] = {"bfs": BreadthFirst, "dfs": DepthFirst}
