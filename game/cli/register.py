"""`labyrint register` and `labyrint unregister`."""

from argparse import Namespace

from game.desktop import url_handler
from game.language.translation import tr


def run(options: Namespace) -> None:
    if options.command == "register":
        url_handler.register()
        print(tr("Links now open Labyrint."))
    else:
        url_handler.unregister()
        print(tr("Links no longer open Labyrint."))
