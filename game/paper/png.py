"""One page as a PNG."""

from typing import BinaryIO

from PIL.PngImagePlugin import PngInfo

from game.paper.page import Page
from game.paper.raster import whole_page


def write_png(file: BinaryIO, page: Page) -> None:
    info = PngInfo()
    info.add_text("Software", "Labyrint")
    info.add_text("Title", page.title)
    whole_page(page, page.dpi).save(file, "PNG", dpi=(page.dpi, page.dpi), pnginfo=info)
