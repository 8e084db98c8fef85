"""What outlives a scene, and every scene may use."""

from collections.abc import Callable

from game.desktop.jobs import Jobs
from game.desktop.sound import Sounds
from game.desktop.window import Window
from game.language.translation import explain
from game.records.access import Records
from game.records.results import Results
from game.records.settings import Settings
from game.rounds.keeper import Keeper
from game.ui.look import Look
from game.ui.notices import Notice, Notices
from game.ui.theme import load_theme
from mazecore.geometry import Point
from mazecore.problem import ProblemError


class Context:
    def __init__(self, store: Records, settings: Settings, now: float) -> None:
        self.settings = settings
        self.now = now
        """Milliseconds on a monotonic clock, as of this frame."""
        self.window = Window(settings)
        self.results = Results(store)
        self.keeper = Keeper(self.results)
        self.notices = Notices()
        self.jobs = Jobs(self.report)
        self.sounds = Sounds()
        self.finger_seen = False
        self.zoom_by_extent: dict[Point, float | None] = {}
        """The cell size that the user chose, for the next maze of the same size."""
        self._look_made_for: object = None
        self.look: Look
        self.update_look()

    def update_look(self) -> bool:
        """Returns whether it changed, with the window's size or a setting."""
        settings, window = self.settings, self.window
        percent = min(max(settings.interface_percent, 50), 200)
        shape = (window.surface.size, window.density, percent)
        if (settings.theme, settings.language, shape) == self._look_made_for:
            return False
        self._look_made_for = (settings.theme, settings.language, shape)
        self.look = Look(load_theme(settings.theme), *shape)
        window.remember_size()
        return True

    def tell(
        self,
        text: str,
        offer: tuple[str, Callable[[], object]] | None = None,
        *,
        important: bool = False,
    ) -> None:
        self.notices.add(Notice(text, offer, important))

    def report(self, problem: ProblemError) -> None:
        self.tell(explain(problem), important=True)

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.sounds.play(name)
