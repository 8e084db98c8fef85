"""The four things to print. Each has its own choices, and shows only those that it needs."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from game.language import names
from game.language.translation import later, tr
from game.orders.order import Fresh, Given, Journey, Order, Picture, Word
from game.paper.design import MOST_MAZES
from game.scenes.base import Scene
from game.scenes.dialogs.choices import ChoicesDialog
from game.scenes.dialogs.twists import TWISTS, TwistsDialog
from game.scenes.print import pictures
from game.scenes.print.controls import Setting
from game.scenes.print.maze_choices import PICTURE, RISING, MazeChoices, twists_button
from game.scenes.print.options import PAGE_OPTIONS, OptionsDialog
from game.scenes.print.page_choices import PageChoices, text_field
from game.scenes.print.roll import Roll
from game.scenes.print.roll_dialog import CLASS_LIST, RollDialog
from game.scenes.print.shapes import ask_for_a_picture, shapes_button
from game.ui.actions import Action
from game.ui.button import Button, tick_box
from game.ui.sprite import Sprite
from game.ui.widget import Widget
from mazecore import Code

Lines = list[list[Widget]]

_OPTIONS = Action(PAGE_OPTIONS, "settings", ("f2",))


class Form(ABC):
    action: Action
    picture: Sprite
    advice = ""
    """What it needs before there is anything to print."""

    def __init__(self, scene: Scene, page: PageChoices) -> None:
        self._scene, self.page = scene, page

    @property
    def order(self) -> Order | None:
        mazes = self.source()
        return Order(mazes, self.page.design) if mazes else None

    @abstractmethod
    def source(self) -> Given | Journey | Fresh | None: ...

    @abstractmethod
    def lines(self, roomy: bool) -> Lines:
        """Its controls. Without room there are three lines, and the rest are options."""

    def options(self) -> list[Widget]:
        return self.page.all()

    def warnings(self) -> list[str]:
        return []

    def remarks(self) -> list[str]:
        match self.source():
            case Given([Code(twists=twists)]) | Fresh(twists=twists) if "dark" in (twists or ()):
                return [tr("Paper shows all of a dark maze."), *self.page.remarks()]
        return self.page.remarks()

    def _options_button(self) -> Widget:
        return Button(
            _OPTIONS, lambda: self._scene.open(OptionsDialog(self._scene.screen, self.options))
        )


class ThisMaze(Form):
    action, picture = Action(later("This maze"), keys=("ctrl+1",)), pictures.THIS_MAZE

    def __init__(self, scene: Scene, code: Code) -> None:
        settings = scene.host.settings
        super().__init__(scene, PageChoices(scene, solutions_per_page=int(settings.solution_page)))
        # Saving from a round asks nothing, and does as was last chosen here.
        self.page.on_change = lambda design: setattr(
            settings, "solution_page", bool(design.solutions_per_page)
        )
        self.code = self._given = code

    def source(self) -> Given:
        return Given((self.code,))

    def lines(self, roomy: bool) -> Lines:
        page = self.page
        return [
            [page.paper(), page.solutions()],
            [page.title],
            [twists_button(self.code.twists, self._open_twists), self._options_button()],
        ]

    def remarks(self) -> list[str]:
        other = tr("Other twists make another maze: {code}", code=self.code.short_name)
        return [*[other] * (self.code != self._given), *super().remarks()]

    def _open_twists(self) -> None:
        def choose(code: Code) -> None:
            # From the maze that was given, so that its own twists lead back to it.
            self.code = self._given.twisted(code.twists)

        self._scene.open(TwistsDialog(self._scene.screen, lambda: self.code, choose))


class FreshForm(Form):
    def __init__(self, scene: Scene, page: PageChoices, mazes: MazeChoices) -> None:
        super().__init__(scene, page)
        self.mazes = mazes

    def use_picture(self, picture: Picture) -> None:
        others = (shape for shape in self.mazes.shapes if isinstance(shape, str))
        self.mazes.shapes = (*others, picture)


class ClassSet(FreshForm):
    action, picture = Action(later("Class set"), keys=("ctrl+2",)), pictures.CLASS_SET

    def __init__(self, scene: Scene, code: Code) -> None:
        level = scene.host.settings.level
        mazes = MazeChoices(scene, code, 30, level if level in names.LEVELS else "")
        super().__init__(scene, PageChoices(scene, solutions_per_page=6, name_line=True), mazes)
        self.roll, self._name_mazes = Roll(scene), False
        mazes.are_names = lambda: self._name_mazes and bool(self.roll.pupils)

    def source(self) -> Fresh:
        pupils = tuple(self.roll.pupils)
        fresh = replace(self.mazes.fresh, pupils=pupils, name_mazes=self.mazes.are_names())
        return replace(fresh, count=None) if pupils else fresh

    def lines(self, roomy: bool) -> Lines:
        scene, mazes, page = self._scene, self.mazes, self.page
        roll = Setting(
            CLASS_LIST, lambda: scene.open(RollDialog(scene, self.roll)), self.roll.in_words()
        )
        switch = partial(setattr, self, "_name_mazes", not self._name_mazes)
        name_mazes = Button(tick_box(later("Name mazes"), self._name_mazes), switch)
        level = mazes.level_choice(["", *names.LEVELS, *RISING])
        return [
            [roll, name_mazes if self.roll.pupils else mazes.count_stepper],
            [level] if mazes.are_names() else [level, shapes_button(scene, mazes)],
            *[[page.title, page.paper()]] * roomy,
            [mazes.twists_button(), self._options_button()],
        ]

    def warnings(self) -> list[str]:
        return [self.roll.fault]

    def remarks(self) -> list[str]:
        return [*self.roll.notes, *super().remarks()]

    def use_picture(self, picture: Picture) -> None:
        self._name_mazes = False
        super().use_picture(picture)


class Book(FreshForm):
    action, picture = Action(later("Book"), keys=("ctrl+3",)), pictures.BOOK

    def __init__(self, scene: Scene) -> None:
        page = PageChoices(scene, bound=True, solutions_per_page=4)
        super().__init__(scene, page, MazeChoices(scene, None, 33, "easy..hard"))
        self._journey, self._mixed_twists = False, True

    def source(self) -> Journey | Fresh:
        if self._journey:
            return Journey()
        fresh = self.mazes.fresh
        return replace(fresh, twists=None) if self._mixed_twists else fresh

    def lines(self, roomy: bool) -> Lines:
        mazes, page = self.mazes, self.page
        switch = partial(setattr, self, "_journey", not self._journey)
        journey = Button(tick_box(later("Journey"), self._journey), switch)
        words: list[Widget] = [page.title, page.author] if page.bound else [page.title]
        if self._journey:
            return [words, [page.paper(), page.solutions()], [journey, self._options_button()]]
        chosen = () if self._mixed_twists else mazes.fresh.twists or ()
        twists = twists_button(chosen, self._ask_twists, tr("Mixed") * self._mixed_twists)
        return [
            *[words] * roomy,
            [mazes.count_stepper, mazes.level_choice([*RISING, *names.LEVELS])],
            [shapes_button(self._scene, mazes), twists],
            *[[page.paper(), page.solutions()]] * roomy,
            [journey, self._options_button()],
        ]

    def options(self) -> list[Widget]:
        return [*super().options(), self.page.switch(later("Title page and dividers"), "bound")]

    def _ask_twists(self) -> None:
        def choose(mixed: bool, more: bool = False) -> None:
            self._mixed_twists = mixed
            if more:
                self.mazes.open_twists()
            else:
                self.mazes.twists = ()

        def choices() -> list[Button]:
            return [
                Button(Action(later("Mixed"), "dice"), partial(choose, True)),
                Button(Action(later("None"), "close"), partial(choose, False)),
                Button(
                    Action(later("The same in every maze"), "wand"), partial(choose, False, True)
                ),
            ]

        self._scene.open(ChoicesDialog(self._scene.screen, TWISTS, choices))


class Card(FreshForm):
    action, picture = Action(later("Card"), keys=("ctrl+4",)), pictures.CARD
    advice = later("Type a name, or use a picture of your own, and it becomes a maze.")

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, PageChoices(scene), MazeChoices(scene, None, 1, "easy"))
        self.mazes.are_names = lambda: True
        self.name = text_field(scene, later("A name, or several with commas"), self._forget_picture)

    def source(self) -> Fresh | None:
        words = tuple(Word(name) for part in self.name.text.split(",") if (name := part.strip()))
        shapes, fresh = words or self.mazes.shapes, self.mazes.fresh
        count = min(self.mazes.count * len(shapes), MOST_MAZES)
        return replace(fresh, shapes=shapes, count=count) if shapes else None

    def lines(self, roomy: bool) -> Lines:
        mazes, page = self.mazes, self.page
        ask = partial(ask_for_a_picture, self._scene.screen)
        picture = Button(Action(PICTURE, "picture", ("f4",)), ask, selected=bool(mazes.picture))
        return [
            [self.name],
            [picture, mazes.level_choice([*names.LEVELS, ""])],
            *[[page.title, page.paper()]] * roomy,
            [mazes.twists_button(), self._options_button()],
        ]

    def options(self) -> list[Widget]:
        return [self.mazes.count_stepper, *super().options()]

    def use_picture(self, picture: Picture) -> None:
        self.name.put("")
        super().use_picture(picture)

    def _forget_picture(self) -> None:
        self.mazes.shapes = ()
