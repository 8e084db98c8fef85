import pygame
import pytest

from game.desktop.files import save
from game.paper.design import Design, read_paper
from game.paper.layout import Book
from game.ui.events import Dropped, Phase
from mazecore import build, read_code, score
from mazecore.making.levels import LEVELS
from mazecore.work import finish
from tests.support import CASES


def size(player):
    return player.scene.code.width, player.scene.code.height


@pytest.mark.parametrize("how", ["enter", "button", "preview", "gamepad"])
def test_one_action_plays_exactly_the_preview(launch, how):
    player = launch()
    first = player.scene.code
    player.click("New maze")
    previewed = player.scene.view.maze
    assert previewed.code.seed != first.seed
    {
        "enter": lambda: player.press("enter"),
        "button": lambda: player.click("Play"),
        "preview": lambda: player.tap(player.scene.viewport.centre),
        "gamepad": lambda: player.pad("A"),
    }[how]()
    assert player.round.maze == previewed
    assert str(previewed.code) in player.host.title


def test_a_stepper_repeats_while_held_and_stops_at_the_limit(launch):
    player = launch()
    rect = player.widget("Width").rect
    player.mouse(Phase.DOWN, (rect.x + 10, rect.centre_y))
    player.wait(300)
    assert size(player) == (14, 15)
    player.wait(1500)
    player.mouse(Phase.UP, (rect.x + 10, rect.centre_y))
    assert size(player) == (4, 15)
    player.hold("right")
    player.wait(600)
    assert size(player) == (9, 15)


@pytest.mark.parametrize(
    ("typed", "height"), [("7", 7), ("23", 23), ("99", 60), ("1", 4), ("235", 5)]
)
def test_a_size_can_be_typed(launch, typed, height):
    player = launch()
    player.click("Height")
    player.type(typed)
    player.press("enter")
    assert size(player) == (15, height)


def test_choices_are_remembered(launch_desktop):
    player = launch_desktop(size=(900, 700))
    for label in ("30×30", "Kruskal", "Settings", "Theme", "Show the timer"):
        player.click(label)
    player = launch_desktop(size=None)
    assert str(player.scene.code).startswith("k30x30-")
    assert (player.surface.size, player.settings.show_timer) == ((900, 700), False)
    assert player.settings.theme == "light"


def test_a_bad_code_keeps_its_text_and_can_be_mended(launch):
    player = launch()
    player.type("b70x15-n3j9x2")
    player.press("enter")
    assert player.scene.field.text == "b70x15-n3j9x2"
    assert "The width must be 4 to 60." in player.texts()
    player.press("home", "right", "right", "backspace")
    player.type("2")
    assert "must be" not in player.texts()
    player.click("Load code")
    assert str(player.scene.code) == "b20x15-n3j9x2"


def test_a_code_typed_faster_than_a_frame_is_whole(launch):
    player = launch()
    for char in "b20x15-k3j9x2":
        player.post_key(char)
    player.press("enter")
    assert (player.scene_name, str(player.scene.code)) == ("Play", "b20x15-k3j9x2")


def test_the_keypad_types_a_code_by_touch(launch):
    player = launch(size=(480, 640))
    player.tap("Maze code")
    for label in [*"hex5x4bb", "Erase", *"-a", "Done"]:
        player.tap(label)
    assert (player.scene_name, str(player.scene.code)) == ("Play", "hex5x4b-a")


def test_pasting_works_on_a_russian_layout(launch_desktop):
    player = launch_desktop()
    player.host.copy("Try b20x15-k3j9x2!\r\n")
    player.post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=pygame.KMOD_LCTRL)
    player.send(pygame.TEXTINPUT, text="м")
    assert (player.scene_name, str(player.scene.code)) == ("Play", "b20x15-k3j9x2")


def test_pasting_a_book_is_refused(launch):
    player = launch()
    player.host.copy("b4x4-a " * 50_000)
    player.tap("Paste")
    assert "over 10000 characters" in player.texts()


def test_a_level_holds_for_new_mazes_until_a_size_is_chosen(launch):
    player = launch()
    player.click("Level")
    player.click("Starter")
    for _ in range(5):
        assert score(build(player.scene.code)) in LEVELS[0].band
        player.press("n")
    player.click("30×30")
    player.press("n")
    assert size(player) == (30, 30)


def test_shapes_and_words(launch):
    player = launch()
    player.click("Shape")
    player.click("Rocket")
    assert str(player.scene.code).startswith("rocket20b-")
    player.click("Shape")
    player.click("A word or a name")
    player.type("Zoë")
    player.press("enter")
    assert "Use A to Z" in player.texts()
    player.press("backspace")
    player.type("e")
    player.press("enter", "enter")
    assert (player.scene_name, player.scene.code.word) == ("Play", "zoe")


@pytest.mark.parametrize("suffix", [".pdf", ".png"])
def test_a_dropped_page_opens_its_maze(launch, home, suffix):
    book = Book([read_code("circle9k-abc")], Design(read_paper("a5"), dpi=72))
    [path] = finish(save(book, home / f"renamed{suffix}", replace=True))
    player = launch()
    player.send(Dropped(path))
    player.settle()
    assert (player.scene_name, player.scene.code) == ("Play", book.codes[0])


@pytest.mark.parametrize("content", [b"%PDF-1.4 /Title (b4x4-a)", b"\xff\xd8\xff\0\0", b"", None])
def test_any_other_file_gets_a_message(launch, home, content):
    path = home / "b4x4-a {0}.bin"
    path.mkdir() if content is None else path.write_bytes(content)
    player = launch()
    player.send(Dropped(path))
    player.settle()
    assert player.scene_name == "Menu"
    assert player.notice.startswith("b4x4-a {0}.bin is neither a page")


def test_a_dropped_grid_opens_the_search_view(launch):
    player = launch("b9x9-a")
    player.send(Dropped(CASES / "textbook.txt"))
    player.settle()
    player.wait(9000, frame=50)
    assert [len(lesson.route) - 1 for lesson in player.scene.lessons] == [8, 10]


@pytest.mark.parametrize(
    ("screen", "window"), [((800, 1280), (760, 1100)), ((1366, 768), (1100, 668))]
)
def test_the_first_window_suits_the_screen(launch_desktop, monkeypatch, screen, window):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
    assert launch_desktop(size=None).surface.size == window


def written_in(player, rect):
    return [call.name for call in player.painter.of("text") if rect.holds(call.at)]


def test_the_menu_shows_its_maze_and_its_controls(launch):
    player = launch(maze="b7x9-a")
    view, painter = player.scene.view, player.painter
    assert (painter.of("maze")[0].detail, painter.of("fill")[0].colour) == (
        view.layer,
        player.theme.ground,
    )
    assert painter.places("dot") == [view.camera.to_screen((0.5, 0.5))]
    assert written_in(player, player.widget("Height").rect) == ["Height", "9"]
    assert written_in(player, player.widget("Prim").rect)[0] == "Prim"
    assert written_in(player, player.widget("Maze code").rect) == ["Maze code"]
    play = player.widget("Play").rect
    assert [call.colour for call in painter.of("box") if call.at == play] == [player.theme.accent]
    assert (written_in(player, play), play.holds(painter.places("play")[0])) == (["Play"], True)
    player.type("b2")
    player.press("enter")
    assert written_in(player, player.widget("Maze code").rect) == ["b2"]
    assert any("no code in this text" in text for text in painter.texts())
