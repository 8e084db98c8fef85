from game.scenes.learn.scene import LearnScene

__all__ = ["LearnScene"]
