import pygame
import pypdfium2

from mazecore import build, score
from mazecore.making.levels import LEVELS


def saved(home):
    return sorted(path.name for path in (home / "Downloads").iterdir())


def test_saving_from_play_never_replaces_and_offers_to_open(launch, home, monkeypatch):
    opened = []
    monkeypatch.setattr("game.desktop.handover.open_file", opened.append)
    player = launch("b4x4-a")
    for labels in (["Save PDF"], ["Add a solution page", "Save PDF"], ["Save PNG"]):
        player.click("More")
        for label in labels:
            player.click(label)
        player.settle()
    assert saved(home) == ["b4x4-a (2).pdf", "b4x4-a-2.png", "b4x4-a.pdf", "b4x4-a.png"]
    assert len(pypdfium2.PdfDocument(home / "Downloads" / "b4x4-a (2).pdf")) == 2
    assert str(home / "Downloads") in player.notice
    player.click("Open")
    player.settle()
    assert opened == [home / "Downloads" / "b4x4-a.png"]


def test_a_folder_that_is_gone_is_reported(launch, home):
    (home / "Downloads").rmdir()
    player = launch("b4x4-a")
    player.press("ctrl+s")
    player.settle()
    assert "does not exist" in player.notice


def test_a_teacher_gets_thirty_worksheets_as_previewed(launch, home):
    player = launch()
    for label in ("Print", "Set of new mazes", "Level", "Level", "Title"):
        player.click(label)
    player.type("Class 3b")
    player.settle()
    assert "Page 1 of 35" in player.texts()
    preview = player.scene.preview.picture
    player.click("Save PDF")
    player.settle()

    pdf = pypdfium2.PdfDocument(home / "Downloads" / "mazes.pdf")
    mazes = [build(code) for code in pdf.get_metadata_dict()["Keywords"].split()]
    assert (len(pdf), len({maze.passages for maze in mazes}), player.scene.sheets) == (35, 30, [])
    assert all(score(maze) in LEVELS[1].band for maze in mazes)
    printed = pdf[0].render(3).to_pil().convert("RGB").resize(preview.size).tobytes()
    shown = pygame.image.tobytes(preview, "RGB")
    assert sum(abs(a - b) > 128 for a, b in zip(printed, shown, strict=True)) < len(shown) / 200


def test_a_long_job_shows_progress_and_can_be_cancelled(launch, home):
    player = launch()
    for label in ("Print", "Set of new mazes", "Mazes"):
        player.click(label)
    player.type("999")
    player.click("Save PNG")
    while len(saved(home)) < 2:
        player.tick()
    player.tick()
    assert "Working… 4" in player.texts()
    player.click("Cancel")
    player.settle()
    assert (saved(home), player.scene.sheets) == ([], [])


def test_the_preview_warns_of_narrow_corridors(launch):
    player = launch("b60x60-a", paper="a5")
    player.press("ctrl+p")
    player.settle()
    assert "under 2.5 mm" in player.texts()


def test_printing_from_the_win_scene_returns_there(launch, monkeypatch):
    monkeypatch.setattr(
        "game.scenes.print.scene.print_file", lambda path: path.read_text("latin-1")[:4]
    )
    player = launch("b4x4-a")
    player.win()
    player.click("Print")
    player.click("Print")
    player.settle()
    assert player.notice == "%PDF"
    player.click("Back")
    assert player.scene_name == "Win"
