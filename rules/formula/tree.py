"""A formula as it was written, before any name in it means anything."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Literal


@dataclass(frozen=True)
class Number:
    value: int | Fraction
    is_percentage: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Word:
    """Text in quotes."""

    text: str


@dataclass(frozen=True)
class Name:
    parts: tuple[str, ...]

    def __str__(self) -> str:
        return ".".join(self.parts)


@dataclass(frozen=True)
class Call:
    name: Name
    arguments: tuple[Tree, ...]


@dataclass(frozen=True)
class Brackets:
    inside: Tree


@dataclass(frozen=True)
class Prefix:
    sign: Literal["+", "-", "not"]
    inside: Tree


@dataclass(frozen=True)
class Chain:
    """Operands with a sign between each two, all of one precedence."""

    kind: Literal["sum", "product", "comparison", "and", "or"]
    operands: tuple[Tree, ...]
    signs: tuple[str, ...]


@dataclass(frozen=True)
class Choice:
    test: Tree
    then: Tree
    otherwise: Tree


@dataclass(frozen=True)
class Dice:
    count: Tree
    #: For Fudge dice, which show -1, 0 or 1, it is 3.
    sides: Tree
    fudge: bool
    #: With `!` the highest face adds a die. With `!!` the two count as one face.
    explodes: str
    #: `kh`, `kl`, `dh`, `dl` or nothing, and how many dice it keeps or drops.
    rule: str
    some: Tree
    #: With a sign, the dice are worth those of their faces that compare so with the goal.
    sign: str
    goal: Tree


Tree = Number | Word | Name | Call | Brackets | Prefix | Chain | Choice | Dice

ZERO, ONE = Number(0), Number(1)
_SHOWN = {"*": " × ", "/": "/", "-": " − "}


def walk(tree: Tree) -> Iterator[Tree]:
    """The tree and everything in it, from left to right."""
    waiting: list[object] = [tree]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += reversed(part)
        elif isinstance(part, Tree):
            yield part
            waiting += [getattr(part, each.name) for each in reversed(fields(part))]


def written(tree: Tree, name: Callable[[Name], str]) -> str:
    """Its arithmetic in brief, to label a number in the working. Dice and choices are left as an ellipsis."""
    match tree:
        case Number(value):
            return str(value) if isinstance(value, int) else f"{float(value):g}"
        case Word(text):
            return text
        case Name():
            return name(tree)
        case Call(called, arguments):
            return f"{name(called)}({', '.join(written(each, name) for each in arguments)})"
        case Brackets(inside):
            return f"({written(inside, name)})"
        case Prefix("+" | "-" as sign, inside):
            return sign + written(inside, name)
        case Chain("sum" | "product" | "comparison", (first, *others), signs):
            rest = (
                _SHOWN.get(sign, f" {sign} ") + written(each, name) for sign, each in zip(signs, others, strict=True)
            )
            return written(first, name) + "".join(rest)
    return "…"
