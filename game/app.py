"""The one loop: events in, scene updated, picture out."""

import gc
import time
from collections.abc import Callable

import pygame

from game.context import Context
from game.desktop.input.translator import Translator
from game.records.access import Records
from game.records.settings import SavedSettings
from game.scenes.directory import scene_for
from game.scenes.requests import Request
from game.ui.events import Event, Key, Phase, Pointer, Typed
from mazecore.problem import ProblemError

_FADE_MS = 130
_RESTING_RATE, _USUAL_RATE, _TOP_RATE = 30, 60, 120
_LEFT_ALONE_MS = 5000


def monotonic_milliseconds() -> float:
    return time.perf_counter() * 1000


class App:
    def __init__(
        self,
        records: Records,
        keeper: SavedSettings,
        first: Request,
        clock: Callable[[], float] = monotonic_milliseconds,
    ) -> None:
        self._records, self._keeper, self._clock = records, keeper, clock
        self.context = Context(records, keeper.settings, clock())
        self.running = True
        self._translator = Translator()
        self._last_picture = pygame.Surface((0, 0))
        self._fading_since: float | None = None
        self._frames = 0
        self._last_event = self.context.now
        self.scene = scene_for(self.context, first)

    def run(self) -> None:
        busy_rate = min(max([_USUAL_RATE, *pygame.display.get_desktop_refresh_rates()]), _TOP_RATE)
        try:
            while self.running:
                started, drew = time.perf_counter(), self.tick()
                left_alone = self.context.now - self._last_event > _LEFT_ALONE_MS
                rate = busy_rate if drew else _RESTING_RATE if left_alone else _USUAL_RATE
                time.sleep(max(started + 1 / rate - time.perf_counter(), 0))
        finally:
            self.close()

    def tick(self) -> bool:
        """One frame. Returns whether it had anything new to draw."""
        context = self.context
        before, context.now = context.now, self._clock()
        raw = pygame.event.get()
        self.running = not any(each.type in (pygame.QUIT, pygame.WINDOWCLOSE) for each in raw)
        changed = bool(raw) or not self._frames
        changed |= self._adapt()
        size, density = context.look.window.size, context.look.density
        for event in self._translator.events(raw, context.now, size, density):
            self._dispatch(event)
            self._last_event, changed = context.now, True

        changed |= self._adapt()  # an event may have changed the size or the theme

        while self._records.problems:
            context.report(self._records.problems.popleft())
        # Both, every frame: `or` would skip the second.
        if context.jobs.deliver() | context.notices.update(context.now):
            self.scene.rebuild()
        changed |= self.scene.advance(context.now - before)
        changed |= self._follow_request()
        context.keeper.update(context.now)
        self._keeper.save_changes()
        self._translator.keyboard.set_typing(self.scene.top.typing)

        changed |= self._fading_since is not None
        if changed:
            self._draw()
        return changed

    def close(self) -> None:
        self.scene.leave()
        self._keeper.save_changes()
        self.context.window.native.destroy()
        self.context.jobs.close()

    def _adapt(self) -> bool:
        if changed := self.context.update_look():
            self._fading_since = None
            self.scene.rebuild()
        return changed

    def _dispatch(self, event: Event) -> None:
        try:
            if not self.scene.handle(event) and isinstance(event, Key) and event.text:
                self.scene.handle(Typed(event.text))
        except ProblemError as problem:
            self.context.report(problem)
        # Noted on lifting, or the layout would shift under the very first touch.
        lifted = isinstance(event, Pointer) and event.is_finger and event.phase is Phase.UP
        if lifted and not self.context.finger_seen:
            self.context.finger_seen = True
            self.scene.rebuild()
        self._follow_request()

    def _follow_request(self) -> bool:
        """At once, so that the next event, even of the same frame, goes to the new scene."""
        if not (request := self.scene.request):
            return False
        if self._frames and not self.context.settings.reduced_motion:
            surface = self.context.window.surface
            if self._last_picture.size != surface.size:
                self._last_picture = pygame.Surface(surface.size)
            self._last_picture.blit(surface)
            self._fading_since = self.context.now
        self.scene.leave()
        self._translator.forget_held_keys()
        self.scene = scene_for(self.context, request)
        # A scene and its widgets refer to each other, so its pictures would linger in memory.
        gc.collect()
        return True

    def _draw(self) -> None:
        window, surface = self.context.window, self.context.window.surface
        self.scene.draw(surface)
        if self._fading_since is not None:
            left = 1 - (self.context.now - self._fading_since) / _FADE_MS
            self._last_picture.set_alpha(round(255 * max(left, 0) ** 2))
            surface.blit(self._last_picture)
            if left <= 0:
                self._fading_since = None
        window.native.flip()
        window.set_title(self.scene.title)

        self._frames += 1
        if self._frames == 1:  # these can be slow, and the first picture does not need them
            self._translator.gamepads.start()
            if self.context.settings.sound:
                self.context.sounds.start()
