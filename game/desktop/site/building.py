"""Assembles the static site."""

import io
import zipfile
from importlib.util import find_spec
from pathlib import Path

from game import ASSETS
from game.desktop import fonts
from game.desktop.site.output import write_site
from game.desktop.site.runtime import SHA256, find_runtime


def build(folder: Path, runtime: Path | None) -> None:
    """Raises ProblemError, or OSError if the folder cannot be written to."""
    pyodide = find_runtime(runtime)
    files = {path.name: path.read_bytes() for path in (ASSETS / "web").iterdir() if path.is_file()}
    files |= {name: (pyodide / name).read_bytes() for name in SHA256}
    files |= {"regular.ttf": fonts.REGULAR.read_bytes(), "bold.ttf": fonts.BOLD.read_bytes()}
    code = io.BytesIO()
    with zipfile.ZipFile(code, "w") as archive:
        for name in ("game", "mazecore", "polib", "chardet", "fontpkg_atkinson_hyperlegible"):
            spec = find_spec(name)
            assert spec and spec.origin
            top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
            for path in [top, *top.rglob("*")]:
                if path.is_file() and path.suffix not in (".pyc", ".so"):
                    archive.write(path, path.relative_to(top.parent))
        for path in ASSETS.rglob("*"):
            archive.write(path, path.relative_to(ASSETS.parent))
    write_site(folder, files | {"game.zip": code.getvalue()})
