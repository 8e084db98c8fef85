"""Makes the README's pictures from the real game: python -m docs.record_pictures"""

import tempfile
from pathlib import Path

import pygame
from PIL import Image, ImageOps

from benchmarks.robot import FRAME_MS, Robot
from game.paper.design import PAPERS, Design
from game.paper.layout import Book
from game.paper.raster import whole_page
from mazecore import read_code

PICTURES = Path(__file__).parent / "pictures"
_SIZE = (800, 520)
_FRAMES_A_PICTURE = 6


def record_game(robot: Robot) -> None:
    pictures: list[Image.Image] = []

    def film(count: int) -> None:
        for _ in range(count):
            robot.frames(_FRAMES_A_PICTURE)
            pixels = pygame.image.tobytes(robot.surface, "RGB")
            pictures.append(Image.frombytes("RGB", _SIZE, pixels))

    def run_until(share: float) -> None:
        run, solution = robot.playing.round.run, robot.playing.round.maze.solution
        while len(run.trail) < len(solution) * share:
            robot.head_for(solution[len(run.trail)], run=True)
            film(7)

    robot.play("b18x10-k3j9x2")
    robot.frames(60)
    run_until(1)
    film(60)
    robot.play("circle16b-k3j9x2")
    film(6)
    run_until(0.25)
    robot.press("l")
    film(40)

    # One palette for all, so that what stands still is stored once.
    samples = pictures[:: len(pictures) // 8]
    strip = Image.new("RGB", (_SIZE[0], _SIZE[1] * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * _SIZE[1]))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    frames = [each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures]
    # It opens in mid-run, for viewers that show only the first picture.
    first, *rest = frames[40:] + frames[:40]
    duration = round(FRAME_MS * _FRAMES_A_PICTURE)
    first.save(PICTURES / "game.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def print_pages() -> None:
    texts = (
        "b10x12.bridges-k3j9x2",
        "circle14b-k3j9x2",
        "hex9x11k.keys.gems-k3j9x2",
        "heart16b-k3j9x2",
    )
    design = Design(PAPERS["a4"], 4, solutions_per_page=4, title="Friday mazes", name_line=True)
    pages = [
        ImageOps.expand(whole_page(page, 300).convert("L").reduce(5), 1, fill=160)
        for page in Book([read_code(text) for text in texts], design)
    ]
    sheet = Image.new("L", (2 * pages[0].width + 16, pages[0].height), 255)
    for index, page in enumerate(pages):
        sheet.paste(page, (index * (page.width + 16), 0))
    sheet.save(PICTURES / "pages.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        player = Robot(Path(home), _SIZE)
        record_game(player)
        player.close()
    print_pages()
