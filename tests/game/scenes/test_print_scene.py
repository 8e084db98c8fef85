import pypdfium2
import pytest

from mazecore import build, score
from mazecore.making.levels import LEVELS


def saved(home):
    return sorted(path.name for path in (home / "Downloads").iterdir())


def test_saving_from_play_never_replaces_and_offers_to_open(launch_desktop, home, monkeypatch):
    opened = []
    monkeypatch.setattr("game.desktop.printer.open_file", opened.append)
    player = launch_desktop("b4x4-a")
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


def test_a_folder_that_is_gone_is_reported(launch_desktop, home):
    (home / "Downloads").rmdir()
    player = launch_desktop("b4x4-a")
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
    preview = player.scene.preview.proof.picture
    player.click("Save PDF")
    player.settle()

    pdf = pypdfium2.PdfDocument(home / "Downloads" / "mazes.pdf")
    mazes = [build(code) for code in pdf.get_metadata_dict()["Keywords"].split()]
    assert (len(pdf), len({maze.passages for maze in mazes}), player.scene.dialogs) == (35, 30, [])
    assert all(score(maze) in LEVELS[1].band for maze in mazes)
    printed = pdf[0].render(3).to_pil().convert("RGB").resize(preview.size).tobytes()
    shown = preview.rgb
    assert sum(abs(a - b) > 128 for a, b in zip(printed, shown, strict=True)) < len(shown) / 200


def test_a_long_job_shows_progress_and_can_be_cancelled(launch, home):
    player = launch(maze="b4x4-a")
    for label in ("Print", "Set of new mazes"):
        player.click(label)
    player.host.steps_a_frame = 1
    player.click("Save PNG")
    while len(saved(home)) < 9:
        player.tick()
    player.tick()
    # Thirty mazes and nine pages, of thirty and thirty-five.
    assert "Working… 60 %" in player.painter.texts()
    track, bar = (c.at for c in player.painter.of("box") if c.at.h == player.screen.look.px(16))
    assert bar.w == pytest.approx(0.6 * track.w, abs=1)
    player.click("Cancel")
    player.settle()
    assert (saved(home), player.scene.dialogs) == ([], [])


def test_the_preview_warns_of_narrow_corridors(launch):
    player = launch("b60x60-a", paper="a5")
    player.press("ctrl+p")
    player.settle()
    assert "under 2.5 mm" in player.texts()


def test_printing_from_the_win_scene_returns_there(launch_desktop, monkeypatch):
    monkeypatch.setattr(
        "game.desktop.printer.print_file", lambda path: path.read_text("latin-1")[:4]
    )
    player = launch_desktop("b4x4-a")
    player.win()
    player.click("Print")
    player.click("Print")
    player.settle()
    assert player.notice == "%PDF"
    player.click("Back")
    assert player.scene_name == "Win"
