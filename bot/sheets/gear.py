"""Lists of equipment: which gear each item names, and the place on the sheet that it takes."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from bot.sheets import markup, scores
from bot.sheets.document import as_text, is_called, known_as
from bot.sheets.lettering import squeezed, trimmed
from bot.sheets.vocabulary import Vocabulary
from rules.core.fields import Field
from rules.core.names import fewest_slips, fold

#: The items of one list that are looked up. Any more are description.
MAX_ITEMS = 60

_GAP = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|(,(?!\d)|[;\t\n·•/&☑✅]|\+(?!\d))")
_AND = re.compile(r" (?:e|ed|and|con|with) ", re.IGNORECASE)
_ASIDE = re.compile(r"[(\[\"“«:]|\s[-–—]\s|\s\+\d")
_COUNT = re.compile(r"(\d{1,3}) ?[x×]? (.+)|(.+?) \(?[x×] ?(\d{1,3})\)?", re.IGNORECASE)
_COUNTS = {"due": 2, "two": 2, "tre": 3, "three": 3}
_NOTHING = frozenset({"none", "unarmed"})


class Piece(NamedTuple):
    """One item of a list."""

    text: str
    #: Each field that could hold it, with its key there. Empty if it is no gear that the rules know.
    places: Sequence[tuple[Field, str]] = ()
    times: int = 1
    #: More was written than its name.
    has_aside: bool = False

    def key_in(self, field: Field) -> str | None:
        return next((key for each, key in self.places if each is field), None)


class Armoury:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.fields = [each for each in vocabulary.fields if each.choices and not each.npc_only]
        held = [each for each in self.fields if each.kind == "choice"]
        names = {name for each in held for some in vocabulary.reader.choices(each).values() for name in some}
        #: Words such as `scudo`, which only start the names of several things.
        self.kinds = {name.split()[0] for name in names if " " in name}
        self.names = sorted(names)
        self.singular = {_stem(name): name for name in self.names}
        self._pieces: dict[tuple[str, str], Piece] = {}

    def nothing(self, field: Field) -> str | None:
        """The choice that is no weapon, no armour or no mount."""
        known = self.vocabulary.reader.choices(field).items()
        return next((key for key, names in known if key in _NOTHING or names & _NOTHING), None)

    def pieces(self, value: object, label: str = "") -> list[Piece]:
        """`label` may be the start of an item's name, as in `Scudo: medio`."""
        found: list[Piece] = []
        for text in (text for each in (value if isinstance(value, list) else [value]) for text in self._parted(each)):
            if len(found) >= MAX_ITEMS:
                found.append(Piece(text))
            elif (whole := self.piece(text, label)).places or not _AND.search(text):
                found.append(whole)
            else:
                parts = [self.piece(each, label) for each in _AND.split(text, maxsplit=4)]
                found += parts if any(each.places for each in parts) else [whole]
        return found

    def _parted(self, value: object) -> Iterator[str]:
        if isinstance(value, dict):
            name = next((as_text(each) for key, each in value.items() if is_called(key, "name")), "")
            rest = as_text({key: each for key, each in value.items() if not is_called(key, "name")})
            yield f"{name} ({rest})" if name and rest else name or rest
            return
        text, at = as_text(value), 0
        if self._places(text):
            yield text
            return
        text = "" if scores.is_none(text) else markup.inline(text)
        ends = [*(gap.span() for gap in _GAP.finditer(text) if gap[1]), (len(text), len(text))]
        for end, after in ends:
            if (item := trimmed(text[at:end])) and not scores.is_none(item):
                yield item
            at = after

    def piece(self, text: str, label: str = "") -> Piece:
        if (text, label) not in self._pieces:
            self._pieces[text, label] = self._piece(text, label) if len(text) < 300 else Piece(text)
        return self._pieces[text, label]

    def _piece(self, text: str, label: str) -> Piece:
        if places := self._places(text) or self._places(f"{label} {text}"):
            return Piece(text, places)
        name, times = text, 1
        if counted := _COUNT.fullmatch(text):
            name, times = counted[2] or counted[3], int(counted[1] or counted[4])
        head = _ASIDE.split(name, maxsplit=1)[0]
        said = re.findall(r"[^\W_]++", fold(head))
        while said and (said[0] in known_as("article") or said[0] in _COUNTS):
            times = _COUNTS.get(said.pop(0), times)
        whose = next((at for at, word in enumerate(said) if at and word in known_as("whose")), len(said))
        for kept in dict.fromkeys((len(said), whose, whose - (said[whose - 1 : whose] in (["di"], ["of"])))):
            if places := self._named(said[:kept]):
                is_plural = times == 1 and not self._places(" ".join(said[:kept])) and len(said[:kept]) == 1
                return Piece(text, places, times, head != name or kept < len(said) or is_plural)
        return Piece(text)

    def _named(self, said: list[str]) -> list[tuple[Field, str]]:
        """By its name, its plural, or its name beside that of its field: `armatura di cuoio`."""
        if places := self._places(" ".join(said)):
            return places
        for word, rest in ((said[0], said[1:]), (said[-1], said[:-1])) if len(said) > 1 else ():
            label = self.vocabulary.exact(word)
            name = " ".join(rest[rest[0] in ("di", "a", "in", "of") :])
            if label and label.field and (key := self.vocabulary.choice(label.field, name)):
                return [(label.field, key)]
        is_plural = bool(said) and any(word[-1] in "ies" for word in (said[0], said[-1]))
        return self._places(self.singular.get(_stem(" ".join(said)), "")) if is_plural else []

    def _places(self, text: str) -> list[tuple[Field, str]]:
        return [(each, key) for each in self.fields if (key := self.vocabulary.choice(each, text))]

    def is_gear(self, piece: Piece) -> bool:
        """Whether it is something to carry, and not a skill that has the name of a kind of gear."""
        is_held = any(field.kind == "choice" for field, _ in piece.places)
        return is_held or (bool(piece.places) and fold(piece.text) not in self.kinds)

    def near(self, text: str, field: Field | None = None) -> str:
        """The name that an unknown item is one slip from."""
        known = self.vocabulary.reader.choices(field).values() if field else [self.names]
        names = sorted(name for some in known for name in some if len(name) > 4)
        typed = fold(text[:100])
        found = fewest_slips(typed, names, 1) or typed
        return found if found != typed and (len(typed) > 5 or sorted(found) == sorted(typed)) else ""

    def could_be(self, text: str) -> tuple[str, ...]:
        """The gear that shares the first word of an unknown item, each key with its scope."""
        first = fold(text[:100]).partition(" ")[0]
        found = {
            key: f"{field.key}-{key}"
            for field in reversed(self.fields)
            for key, names in self.vocabulary.reader.choices(field).items()
            if field.kind == "choice" and key not in _NOTHING and any(name.split()[:1] == [first] for name in names)
        }
        return tuple(found.values())

    def is_shield(self, piece: Piece) -> bool:
        names = (name for field, key in piece.places for name in self.vocabulary.reader.spellings(field.key, key))
        return any(word in known_as("shield") for name in names for word in name.split())

    def place(self, piece: Piece, given: dict[str, Any], faults: Callable[[dict[str, Any]], int]) -> Field | None:
        """Puts it in the first free place where it breaks no rule. A second weapon is a spare, if sheets have one."""
        places = [each for each in piece.places if each[0].kind == "choice"] or list(piece.places)
        places += [each for each in piece.places if each not in places and _shares_gear(each[0], places[0][0])]
        main, *others = places
        is_the_main_hand = bool(others) and main[0].default != self.nothing(main[0])
        order = [*others, main] if is_the_main_hand and self.is_shield(piece) else [main, *reversed(others)]
        if self.is_shield(piece) and not is_the_main_hand:
            order = places
        for field, key in order:
            held = given.get(field.key)
            if key in held if isinstance(held, tuple) else held is not None:
                continue
            value = (*(held or ()), key) if field.kind == "many" else key
            if faults(given | {field.key: value}) <= faults(given):
                given[field.key] = value
                return field
        return None


def _shares_gear(one: Field, other: Field) -> bool:
    return len(set(one.choices) & set(other.choices)) > 1


def _stem(name: str) -> str:
    """The same for a name and its plural."""
    return squeezed(re.sub(r"(?:h?[aeiou]++|s)\b", "", name))
