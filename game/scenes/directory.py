"""Which scene answers which request. Each is imported when it is first asked for."""

from game.context import Context
from game.scenes.base import Scene
from game.scenes.requests import Learn, Menu, Play, Recent, Request, Studio, Win


def scene_for(context: Context, request: Request) -> Scene:
    scene: Scene
    match request:
        case Menu():
            from game.scenes.menu.scene import MenuScene

            scene = MenuScene(context, request)
        case Play():
            from game.scenes.play.scene import PlayScene

            scene = PlayScene(context, request)
        case Win():
            from game.scenes.win import WinScene

            scene = WinScene(context, request)
        case Recent():
            from game.scenes.recent import RecentScene

            scene = RecentScene(context, request)
        case Studio():
            from game.scenes.print.scene import StudioScene

            scene = StudioScene(context, request)
        case Learn():
            from game.scenes.learn.scene import LearnScene

            scene = LearnScene(context, request)
    scene.refresh()
    return scene
