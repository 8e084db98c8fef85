"""The slim line above the maze."""

from game.language import names
from game.language.translation import clock_time, tr
from game.rounds.round import Round
from game.ui.layout import REST, rows
from game.ui.look import Look
from game.ui.widget import State, Widget

_POINTS, _TIMER_POINTS = 15, 24
_TIMER_WIDTH = 104


def status_height(look: Look) -> int:
    return look.px(36 if look.wide else 44)


class Status(Widget):
    interactive = focusable = False

    def __init__(self, round_: Round, best: int | None, with_times: bool) -> None:
        super().__init__()
        self.timer = ""
        maze = round_.maze
        self.figures = f"{names.size_of(maze.code)} · {names.figures_of(maze)}"
        self.code = str(maze.code)
        self.note = ""
        if round_.assisted:
            self.note = tr("Assisted")
        elif round_.time_to_beat:
            self.note = tr("Time to beat {time}", time=clock_time(round_.time_to_beat))
        elif best is not None and with_times:
            self.note = tr("Best {time}", time=clock_time(best))
        self._timer_width = _TIMER_WIDTH if with_times else 0

    def paint(self, look: Look, state: State) -> None:
        theme, gap = look.theme, look.px(16)
        area = self.rect._replace(w=self.rect.w - look.px(self._timer_width))
        parts = [
            (self.code, theme.text, True),
            (self.note, theme.accent, True),
            (self.figures, theme.quiet, False),
        ]
        lines = [[parts[0], parts[2], parts[1]]] if look.wide else [parts[:2], parts[2:]]
        for line, place in zip(lines, rows(area, [REST] * len(lines), 0), strict=True):
            wanted = [look.measure(text, _POINTS, bold) for text, _, bold in line]
            share = min(1, (place.w - gap * len(line)) / sum(wanted))
            x = place.x
            for (text, colour, bold), width in zip(line, wanted, strict=True):
                at, room = (x, place.centre_y), int(width * share)
                x += look.text(text, at, _POINTS, colour, bold=bold, align=0, width=room) + gap

    def draw(self, look: Look, state: State) -> None:
        super().draw(look, state)
        # The font's digits differ in width, so each gets a cell, or the timer would tremble.
        digit = look.measure("0", _TIMER_POINTS, bold=True)
        tenths = look.measure(".", _TIMER_POINTS, bold=True) + digit
        right = self.rect.right - (0 if "." in self.timer else tenths)
        for char in reversed(self.timer):
            width = digit if char.isdigit() else look.measure(char, _TIMER_POINTS, bold=True)
            at = (right - width // 2, self.rect.centre_y)
            look.text(char, at, _TIMER_POINTS, look.theme.text, bold=True)
            right -= width
