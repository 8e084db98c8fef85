"""The ways into a round. Dealing and building can be slow, so each is work for `Scene.go`."""

from game.records.attempt import Attempt
from game.rounds.challenge import Invitation, read_invitation
from game.rounds.round import Round
from game.scenes import sharing
from game.scenes.base import Scene
from game.scenes.requests import Play, Request
from mazecore import Code, build
from mazecore.work import Work, at_once


def play(scene: Scene, code: Code, time_to_beat: int | None = None) -> None:
    scene.go(_invited(Invitation(code, time_to_beat), scene.holds_a_round))


def resume(scene: Scene, attempt: Attempt) -> None:
    scene.go(at_once(lambda: Play(Round.restored(attempt))))


def open_text(scene: Scene, text: str) -> None:
    """Plays the code or link in a text, or raises `CodeError`."""
    invitation = read_invitation(text)
    scene.go(_invited(invitation, scene.holds_a_round))
    if invitation.is_link:
        sharing.offer_links_once(scene)


def _invited(invitation: Invitation, undoable: bool) -> Work[Request]:
    yield 0
    return Play(Round(build(invitation.code), invitation.time_to_beat), undoable)
