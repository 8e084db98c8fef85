"""`labyrint register` and `labyrint unregister`."""

from argparse import Namespace

from game.desktop import links
from game.text import tr


def run(options: Namespace) -> None:
    if options.command == "register":
        links.register()
        print(tr("Links now open Labyrint."))
    else:
        links.unregister()
        print(tr("Links no longer open Labyrint."))
