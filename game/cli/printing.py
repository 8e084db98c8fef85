"""`labyrint print`: mazes as PDF, PNG or SVG."""

import datetime
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import UsageError
from game.cli.stored import existing_store, mark_assisted
from game.desktop import files, page_names, system
from game.desktop.signals import stopping_tidily
from game.language.translation import tr, use_language
from game.paper import design
from game.paper.book import Book
from game.paper.proofing import warnings_for
from game.paper.puzzle import Puzzle, as_wished
from game.paper.writing import usual_name
from game.records.attempt import given_away
from game.rounds import daily, journey
from game.rounds.fresh import numbers_from
from game.rounds.site import chosen_site, read_site
from mazecore import Code, read_code
from mazecore.codes.reader import clean
from mazecore.codes.shapes import shape_named
from mazecore.codes.twists import TWISTS, in_order
from mazecore.making import levels
from mazecore.work import finish

if TYPE_CHECKING:
    from game.records.store import Store

_FRESH_FLAGS = ("count", "size", "algorithm", "level", "shape", "word", "twists", "seed")
# On A4, a square maze of this size has cells about as large as a small coin.
_SIZE_FOR_COINS = 10
_QUIET_SECONDS = 1
_FEWEST_FOR_A_BAR = 5
_THINNEST_WALL, _THICKEST_WALL = 0.1, 5


@stopping_tidily()
def run(options: Namespace) -> None:
    with existing_store() as store:
        language, site = _settings(store)
        if no_font := use_language(options.lang or language or system.language()):
            _tell(no_font)
        page_design = _design(options, site)
        if options.output is not None:
            files.check_format(Path(options.output))
        wish = None
        if options.journey or options.daily is not None:
            codes, title = _of_a_mode(options)
            book = Book(
                list(map(Puzzle, codes)), replace(page_design, title=page_design.title or title)
            )
        else:
            wish = None if options.codes else _wish(options)
            codes = _fresh(wish, options.seed) if wish else _given(options)
            book = Book(as_wished(codes, wish), page_design)
        for warning in warnings_for(book):
            _warn(warning)

        path = Path(options.output or usual_name(book, ".pdf"))
        with _progress(tr("Pages"), len(book)) as on_page:
            saved = finish(files.save(book, path, replace=bool(options.output)), on_page)
        solved = bool(page_design.solutions_per_page)
        if shown := [code for code in book.codes if given_away(code, solved)]:
            mark_assisted(store, shown)
    for file in saved:
        _tell(tr("Saved {path}", path=file))
    if stale := page_names.later_pages(saved):
        names = [file.name for file in stale]
        listed = ", ".join(names if len(names) <= 3 else [names[0], "…", names[-1]])
        _warn(tr("Later pages from an earlier run are still there: {names}", names=listed))
    print("\n".join(map(str, book.codes)))


def _tell(message: str) -> None:
    print(message, file=sys.stderr)


def _warn(message: str) -> None:
    _tell(tr("Warning: {message}", message=message))


def _settings(store: "Store | None") -> tuple[str, str]:
    """The language and the site that were chosen in the game."""
    if not store:
        return "", ""
    from game.records.settings import SavedSettings

    settings = SavedSettings(store).settings
    return settings.language, settings.site


def _design(options: Namespace, site: str) -> design.Design:
    wall = None if options.wall is None else design.read_length(options.wall)
    if wall is not None and not _THINNEST_WALL <= wall <= _THICKEST_WALL:
        raise UsageError(
            "Walls must be {least} to {most} mm thick.", least=_THINNEST_WALL, most=_THICKEST_WALL
        )
    return design.Design(
        paper=design.read_paper(
            design.usual_paper(system.country()) if options.paper is None else options.paper
        ),
        per_page=options.per_page,
        solutions_per_page=options.solutions_per_page or options.per_page * options.solution,
        title=design.read_title(options.title),
        name_line=options.name_line,
        wall=wall,
        margin=design.read_length(options.margin),
        gutter=design.read_length(options.gutter),
        dpi=options.dpi,
        site=chosen_site(site) if options.site is None else read_site(options.site),
    )


def _given(options: Namespace) -> list[Code]:
    for flag in _FRESH_FLAGS:
        if getattr(options, flag) is not None:
            raise UsageError(
                "--{flag} is for fresh mazes. Leave out either it or the codes.", flag=flag
            )
    if len(options.codes) > design.MOST_MAZES:
        raise UsageError("At most {most} mazes can be printed at once.", most=design.MOST_MAZES)
    return list(dict.fromkeys(map(read_code, options.codes)))


def _of_a_mode(options: Namespace) -> tuple[Sequence[Code], str]:
    """With their usual title."""
    flag = "--journey" if options.journey else "--daily"
    others = [f"--{name}" for name in ("daily", *_FRESH_FLAGS) if vars(options)[name] is not None]
    if other := next((each for each in (*options.codes, *others) if each != flag), None):
        raise UsageError(
            "{flag} chooses the mazes itself. Leave out either it or {other}.",
            flag=flag,
            other=other,
        )
    if options.journey:
        return journey.codes(), tr("Journey")
    date = _date(options.daily)
    return [finish(daily.code_for(date))], f"{tr('Daily')} · {date}"


def _date(text: str) -> datetime.date:
    """Year first, because 03-04-2027 is two different days."""
    text = clean(text).strip().lower()
    if text == "today":
        return datetime.date.today()
    if not (parts := re.fullmatch("([0-9]{4})[-./] ?([0-9]{1,2})[-./] ?([0-9]{1,2})[.]?", text)):
        raise UsageError("--daily needs today, or a date with the year first, such as 2027-03-14.")
    try:
        return datetime.date(*map(int, parts.groups()))
    except ValueError:
        raise UsageError(
            "The calendar has no {date}. The order is year, month, day, as in 2027-03-14.",
            date=text,
        ) from None


def _wish(options: Namespace) -> levels.Wish:
    return levels.Wish(
        model=_model(options),
        count=options.count or 1,
        levels=() if options.level is None else levels.levels_named(options.level),
        keep_size=options.size is not None,
        keep_algorithm=options.algorithm is not None,
    )


def _model(options: Namespace) -> Code:
    word = "" if options.word is None else clean(options.word)
    name = (options.shape or ("square" if options.word is None else "word")).lower()
    shape = shape_named(name, word)
    twists = () if options.twists is None else _twists(options.twists)
    usual = _SIZE_FOR_COINS if "minotaur" in twists else shape.usual_size
    size = shape.size_within(*options.size) if options.size else shape.nearest_size(usual, usual)
    plain = Code(options.algorithm or "b", *size, "0", name, word)
    return replace(plain, twists=twists) if options.size else plain.twisted(twists)


def _twists(listed: str) -> tuple[str, ...]:
    if not (twists := in_order(re.findall(r"[^\s.,;+、]+", clean(listed)))):
        raise UsageError("--twists needs at least one of: {names}.", names=", ".join(TWISTS))
    return twists


def _fresh(wish: levels.Wish, seed: str | None) -> list[Code]:
    with _progress(tr("Mazes"), wish.count) as on_try:
        return finish(levels.choose(wish, numbers_from(seed)), on_try)


@contextmanager
def _progress(what: str, total: int) -> Iterator[Callable[[int], object]]:
    """A bar on a terminal, once a job turns out to be long."""
    # Loading tqdm takes as long as printing a page or two.
    if total < _FEWEST_FOR_A_BAR or not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm

    with tqdm(desc=what, total=total, delay=_QUIET_SECONDS, leave=False, unit="") as bar:
        yield lambda done: bar.update(done - bar.n)
