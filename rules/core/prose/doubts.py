"""What reading a post gives: its moves, what must be asked first, and what was left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from rules.core.fields import Field, Value
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.core.reading import shown
from rules.core.wording import Words

#: The answer to a doubt that takes none of its options.
NEITHER: Final = -1
MOST_OPTIONS = 4
_MOST_NAMED = 5

#: What to do with a doubtful bracket that has no answer of its own.
Policy = Literal["ask", "mend", "ignore"]
Setting = tuple[Field, Value]


class Option(NamedTuple):
    """One answer to a doubt: a tag as it should be written, a move, a fighter, or some fields' values."""

    tag: str = ""
    move: str = ""
    fighter: str = ""
    settings: tuple[Setting, ...] = ()


class Doubt(NamedTuple):
    #: Names it among the post's doubts, so that its answer can be kept.
    key: str
    problems: tuple[Phrase, ...]
    options: tuple[Option, ...] = ()
    #: The words that are left as prose if no option is taken, or else what the move then keeps.
    about: str = ""
    kept: tuple[Setting, ...] = ()


@dataclass
class Reading:
    """With any doubt, nothing is to be played, and `answers` holds only what is sure."""

    answers: list[Answer] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    #: The rules would seal the first answer, so it must not be taken, or asked about, in public.
    secret: bool = False
    #: Later moves that the rules keep out of this post, and the prose from the first of them on.
    kept_back: list[Answer] = field(default_factory=list)
    kept_prose: str = ""
    #: The prose that is posted.
    prose: str = ""


class Questions:
    """Gathers a post's doubts, and answers those that its author has settled."""

    def __init__(self, settled: Mapping[str, int], policy: Policy) -> None:
        self.settled, self.policy = settled, policy
        self.open: dict[str, Doubt] = {}
        self._left: dict[str, None] = {}

    def takes(self, key: str) -> bool:
        """Whether the author has said yes to a doubt that has one option."""
        return self.settled.get(key, 0 if self.policy == "mend" and key.startswith("near") else NEITHER) == 0

    def ask(self, doubt: Doubt) -> Option | None:
        """The option taken. None if it is still to be asked, or if the author took none."""
        doubt = doubt._replace(options=doubt.options[:MOST_OPTIONS])
        answer = self.settled.get(doubt.key, NEITHER if self.policy == "ignore" and doubt.about else None)
        if answer is not None and 0 <= answer < len(doubt.options):
            return doubt.options[answer]
        if answer != NEITHER:
            self.open.setdefault(doubt.key, doubt)
        elif doubt.about:
            self.leave(doubt.about)
        return None

    def leave(self, text: str) -> None:
        self._left[f"[{shown(text)}]"] = None

    def left_out(self) -> list[Phrase]:
        named, more = tuple(self._left)[:_MOST_NAMED], max(0, len(self._left) - _MOST_NAMED)
        return [say("left-as-prose", text=named, more=more)] if named else []


def describe(words: Words, settings: Sequence[Setting], *, brief: bool = False) -> str:
    """Fields' values in words: `colpo: affondo, 2 passi`. If `brief`, a choice goes without its field's name."""
    return ", ".join(_setting(words, each, value, brief) for each, value in settings)


def _setting(words: Words, of: Field, value: Value, brief: bool) -> str:
    if value is True:
        return words.label(of)
    if of.kind in ("choice", "many") and (brief or words.label(of) in words.value(of, value)):
        return words.value(of, value)
    if of.kind == "number" and value not in (None, 1, -1):
        return f"{words.value(of, value)} {words.label(of)}"
    return f"{words.label(of)}: {words.value(of, value)}"


def option_label(words: Words, option: Option) -> str:
    if option.tag:
        return f"[{option.tag}]"
    if option.move or option.fighter:
        return words.name("move", option.move) if option.move else words.fighter(option.fighter)
    return describe(words, option.settings)
