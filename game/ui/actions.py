"""Everything that a button does has one name, one icon and one key, in every scene."""

from typing import NamedTuple

from game.language.translation import later


class Action(NamedTuple):
    label: str
    icon: str = ""
    keys: tuple[str, ...] = ()
    """The first is the one that the help shows."""
    same_as: str = ""
    """The label of the action that this one takes turns with."""
    is_switch: bool = False

    @property
    def id(self) -> str:
        return self.same_as or self.label


BACK = Action(later("Back"), "back", ("escape",))
CHALLENGE = Action(later("Challenge"), "flag", ("t",))
CANCEL = Action(later("Cancel"), "close", ("escape",))
CLOSE = Action(later("Close"), "close", ("escape",))
CONTINUE = Action(later("Continue"), "resume", ("ctrl+enter",))
COPY_CODE = Action(later("Copy code"), "copy", ("ctrl+c",))
COPY_LINK = Action(later("Copy link"), "link", ("ctrl+l",))
DONE = Action(later("Done"), "check")
FULLSCREEN = Action(later("Fullscreen"), "fullscreen", ("f11",))
HELP = Action(later("Help"), "help", ("f1", "?"))
HINT = Action(later("Hint"), "hint", ("h", "pad_x"))
LEARN = Action(later("Learn"), "learn", ("f5",))
LEVEL = Action(later("Level"), "level", ("f2",))
LOAD_CODE = Action(later("Load code"))
MENU = Action(later("Menu"), "home", ("escape",))
MORE = Action(later("More"), "more", ("o", "pad_y"))
NEW_MAZE = Action(later("New maze"), "dice", ("n", "ctrl+n"))
NEXT = Action(later("Next"), "next", ("enter",))
NEXT_PAGE = Action(later("Next page"), "forward", ("page down", "+"))
PASTE = Action(later("Paste"), "paste", ("ctrl+v",))
PAUSE = Action(later("Pause"), "pause", ("p", "space", "pause", "pad_start"))
PLAY = Action(later("Play"), "play", ("enter", "pad_start"))
PLAY_AGAIN = Action(later("Play again"), "restart", ("r",))
PREVIOUS_PAGE = Action(later("Previous page"), "backward", ("page up", "-"))
PRINT = Action(later("Print"), "print", ("ctrl+p",))
RECENT = Action(later("Recent"), "clock", ("f4",))
RESTART = Action(later("Back to start"), "restart", ("r",))
RESUME = Action(later("Continue"), "resume", (*PAUSE.keys, "enter"))
SAVE_PDF = Action(later("Save PDF"), "save", ("ctrl+s",))
SAVE_PNG = Action(later("Save PNG"), "picture", ("ctrl+i",))
SAVE_SVG = Action(later("Save SVG"), "curve", ("ctrl+g",))
SETTINGS = Action(later("Settings"), "settings", ("f9",))
SHAPE = Action(later("Shape"), "shape", ("f3",))
SOLUTION = Action(later("Show solution"), "route", ("l",))
HIDE_SOLUTION = SOLUTION._replace(label=later("Hide solution"), same_as=SOLUTION.id)
SOLUTION_PAGE = Action(later("Add a solution page"), "unticked", ("ctrl+u",), is_switch=True)
SOUND = Action(later("Sound"), "sound", ("m",), is_switch=True)
TWISTS = Action(later("Twists"), "wand", ("f6",))
UNDO = Action(later("Undo"), "undo", ("u", "backspace", "ctrl+z", "pad_b"))
WHOLE_MAZE = Action(later("Whole maze"), "fit", ("f", "0"))
ZOOM_IN = Action(later("Zoom in"), "zoom_in", ("+",))
ZOOM_OUT = Action(later("Zoom out"), "zoom_out", ("-",))


def key_label(name: str) -> str:
    """As it is printed on a keyboard."""
    name = {"escape": "esc", "page up": "pg up", "page down": "pg dn"}.get(name, name)
    return name.title().replace("Pg ", "Pg")
