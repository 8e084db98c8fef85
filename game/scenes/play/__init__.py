from game.scenes.play.scene import PlayScene

__all__ = ["PlayScene"]
