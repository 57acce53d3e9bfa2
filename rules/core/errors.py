"""Why something that a person asked for was not done."""

from rules.core.phrases import Phrase


class Refusal(Exception):
    """One or more problems, each a phrase that names the cause."""

    def __init__(self, *problems: Phrase) -> None:
        super().__init__(*problems)
        self.problems = problems


class Malformed(Refusal):
    """The input cannot be understood."""


class Ambiguous(Refusal):
    """The input could mean more than one thing."""


class Illegal(Refusal):
    """The input is understood, and the rules forbid it."""
