"""Errors that are meant for people to read."""


class ProblemError(Exception):
    """Names a cause and the way out.

    The template is kept apart from its values, so that a front end can translate it.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class CodeError(ProblemError, ValueError):
    """The text, or the parts given, name no maze."""
