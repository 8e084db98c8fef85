"""Copying codes and links, and saving pages, for whichever scene offers it."""

from pathlib import Path

from game.context import Context
from game.desktop import system
from game.language.translation import later, tr
from game.rounds.challenge import link
from game.ui import actions
from game.ui.button import Button, Form
from mazecore import Code
from mazecore.work import finish


def copy_buttons(context: Context, code: Code) -> list[Button]:
    def copy_code() -> None:
        context.window.copy(str(code))
        context.tell(tr("Copied: {text}", text=code))

    return [
        Button(actions.COPY_CODE, copy_code, Form.ABOVE),
        Button(actions.COPY_LINK, lambda: copy_link(context, link(code)), Form.ABOVE),
    ]


def copy_link(context: Context, text: str) -> None:
    context.window.copy(text)
    offer_links_once(context)
    context.tell(tr("Copied: {text}", text=text))


def offer_links_once(context: Context) -> None:
    if context.settings.links_offered:
        return
    from game.desktop import url_handler
    from game.scenes.dialogs.settings import register_links

    context.settings.links_offered = True
    if url_handler.can_register() and not url_handler.is_registered():
        offer = (later("Yes"), lambda: register_links(context))
        context.tell(tr("Should maze links open Labyrint directly?"), offer, important=True)


def save_page(context: Context, code: Code, suffix: str) -> None:
    """One maze, on the paper last chosen, with no questions asked."""
    settings = context.settings
    solutions, paper = int(settings.solution_page), settings.paper

    def work(_: object) -> list[Path]:
        from game.desktop.files import save_to_downloads
        from game.paper.design import Design, read_paper, remembered_paper
        from game.paper.layout import Book

        size = read_paper(remembered_paper(paper, system.country()))
        return finish(
            save_to_downloads(Book([code], Design(size, solutions_per_page=solutions)), suffix)
        )

    # At once: the player could otherwise reach the exit while the answer is being written.
    if solutions:
        context.keeper.solutions_seen([code])
    context.jobs.start(work, lambda files: announce_saved(context, files))


def announce_saved(context: Context, files: list[Path]) -> None:
    from game.desktop.handover import open_file

    def open_first() -> None:
        context.jobs.start(lambda _: open_file(files[0]), lambda _: None)

    if len(files) == 1:
        message = tr("Saved {path}", path=files[0])
    else:
        message = tr("Saved {count} files, beginning with {path}", count=len(files), path=files[0])
    context.tell(message, (later("Open"), open_first))
