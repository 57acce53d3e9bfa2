"""What a fighter is asked, and what they answer."""

from typing import Final

from msgspec import Struct

from rules.core.fields import Field, Value
from rules.core.phrases import Phrase

#: Stands for a fighter's id in a decision that is the Fato's. With no Fato, its safe move is made.
FATO: Final = "fato"


class Move(Struct, frozen=True):
    """Worded by `move-<key>`, whose `.hint` says in a line what it does."""

    key: str
    fields: tuple[Field, ...] = ()
    #: Its button answers at once, with no form.
    instant: bool = False
    #: The choices on which its odds turn so much that a form asks for them, with the chance of each.
    asks: tuple[str, ...] = ()
    #: Seldom made: a prompt keeps it under its one "More" button.
    rare: bool = False
    #: Only a person makes it. Simulations and the bot's own fighters never do.
    by_hand: bool = False


class Shortcut(Struct, frozen=True):
    """A button that makes a move with some fields set, in one tap. Worded by `shortcut-<key>`."""

    key: str
    move: str
    given: tuple[tuple[str, Value], ...] = ()
    #: Its order in the row of such buttons. Those that come and go belong last, so that the others stay put.
    place: int = 0


class Decision(Struct, frozen=True):
    """A question to one fighter, who has at most one open at a time."""

    fighter: str
    #: Tells this question from that fighter's others. While it stays the same, their buttons stay good.
    topic: str
    prompt: Phrase
    moves: tuple[Move, ...]
    #: The move made for a silent player: cautious, and legal with its defaults.
    safe: str
    #: It answers an attack.
    defence: bool = False
    #: The whole answer stays sealed until the rule set reveals it.
    sealed: bool = False
    shortcuts: tuple[Shortcut, ...] = ()
    #: Moves with no button: their defaults are illegal and other values are not, or they only restate another move.
    unlisted: tuple[Move, ...] = ()
    #: It only asks whether a fighter stands by what they have declared, as its safe move does.
    follow_up: bool = False

    def move(self, key: str) -> Move | None:
        for move in self.moves:
            if move.key == key:
                return move
        return None

    @property
    def usual(self) -> list[Move]:
        """The moves that the bot may make for a fighter."""
        return [move for move in self.moves if not move.by_hand]

    @property
    def forced(self) -> bool:
        """Whether a fighter has a single usual answer, and so is not worth asking."""
        usual = self.usual
        return len(usual) == 1 and self.fighter != FATO and all(field.fixed for field in usual[0].fields)


class Answer(Struct, frozen=True, omit_defaults=True):
    """A move and its fields. By the time a rule set sees it, every field in its catalogue is filled in."""

    fighter: str
    move: str
    fields: dict[str, Value] = {}

    def choice(self, key: str) -> str:
        return str(self.fields[key])

    def flag(self, key: str) -> bool:
        return self.fields[key] is True

    def many(self, key: str) -> tuple[str, ...]:
        value = self.fields[key]
        assert isinstance(value, tuple)
        return value

    def number(self, key: str) -> float:
        value = self.fields[key]
        assert isinstance(value, int | float)
        return value
