"""Errors that are meant for people to read."""

from functools import partial


class ProblemError(Exception):
    """Names a cause and the way out.

    The template is kept apart from its values, so that a front end can translate it.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        # The default would take the filled message for a template.
        return partial(type(self), **self.values), (self.template,), vars(self)


class CodeError(ProblemError, ValueError):
    """The text, or the parts given, name no maze."""
