"""What goes wrong in a formula."""

from ..problems import Code, Problem, RulepressError


class FormulaError(RulepressError):
    """A formula that cannot be read or worked out. Whoever knows where it was written adds the place."""

    def __init__(
        self,
        message: str,
        offset: int = 0,
        code: Code = "wrong_type",
        *,
        latent: bool = False,
        about: str | None = None,
    ) -> None:
        super().__init__([Problem(message, code=code, about=about)])
        self.message, self.offset, self.code, self.latent = message, offset, code, latent

    @staticmethod
    def of(error: RulepressError) -> "FormulaError":
        return FormulaError(error.problems[0].message, code=error.problems[0].code)


def too_deep(what: str) -> FormulaError:
    return FormulaError(f"The {what} here depend on each other in a chain that is past the limit of depth.", 0, "limit")
