"""Where the assets are: inside the installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
CHECKOUT = None if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = (CHECKOUT or _PACKAGE) / "assets"
