"""A field's value as a sheet writes it, with a note of whatever is not taken."""

from collections.abc import Iterator
from typing import Any

from bot.sheets import markup, scores
from bot.sheets.document import Item, as_text, is_called
from bot.sheets.gear import Armoury, Piece
from bot.sheets.lettering import trimmed
from bot.sheets.vocabulary import Vocabulary
from rules.core import hiding
from rules.core.errors import Malformed
from rules.core.fields import Field, Value
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import LOOSE_DASH, Problems, bad_value, shown, suggest


class Values:
    """Reads one item's value. What it holds besides is left in `notes`, `asides` and `more_gear`."""

    def __init__(self, vocabulary: Vocabulary, armoury: Armoury, hidden: tuple[str, ...], item: Item) -> None:
        self.vocabulary, self.armoury, self.hidden, self.item = vocabulary, armoury, hidden, item
        self.notes: list[Phrase] = []
        #: Text for the description, and items for other places on the sheet.
        self.asides: list[str] = []
        self.more_gear: list[Piece] = []

    def read(self, field: Field, held: Any = None) -> Value:
        """`held` is what an earlier item gave the same list."""
        match field.kind:
            case "choice":
                return self.choice(field)
            case "many":
                return tuple(self.many(field, list(held or ())))
            case "flag":
                return self.flag(field)
        return self.number(field)

    def number(self, field: Field) -> Value:
        raw, reader = self.item.value, self.vocabulary.reader
        if isinstance(raw, dict) and (key := next((key for key in raw if is_called(key, "value")), None)):
            rest = as_text({name: each for name, each in raw.items() if name != key})
            raw = f"{raw[key]} ({rest})" if rest else raw[key]
        if not isinstance(raw, str) or field.kind == "text":
            return reader.value(field, raw)
        score = scores.read(raw if raw.startswith(LOOSE_DASH) else markup.inline(raw))
        if score is None:
            return reader.value(field, raw)
        value = reader.value(field, score.figure)
        if score.aside or score.out_of not in (None, field.high):
            written = shown(raw.removeprefix(LOOSE_DASH))
            self.notes.append(
                say("read-as-figure", text=written, sheet=field.key, figure=score.figure.lstrip(LOOSE_DASH))
            )
        return value

    def flag(self, field: Field) -> Value:
        raw = self.item.value
        if not isinstance(raw, str):
            return self.vocabulary.reader.value(field, raw)
        text = markup.inline(raw)
        if (ticked := scores.tick(text)) is not None or scores.is_none(text):
            return bool(ticked)
        return self.vocabulary.reader.value(field, trimmed(text) or raw)

    def choice(self, field: Field) -> Value:
        raw, armoury = self.item.value, self.armoury
        pieces = [] if raw is False or scores.is_none(as_text(raw)) else armoury.pieces(raw, self.item.key)
        if not pieces:
            is_none = raw in ([], False) or all(map(scores.is_none, as_text(raw).split(",")))
            return (armoury.nothing(field) if is_none else None) or self.refuse(field, as_text(raw))
        if fold(pieces[0].text) in self.vocabulary.reader.spellings("name", "nothing") and armoury.nothing(field):
            pieces[0] = Piece(pieces[0].text, [(field, str(armoury.nothing(field)))])
        fitting = sorted((each for each in pieces if each.key_in(field)), key=armoury.is_shield)
        if not (pieces[0].places and fitting):
            return self.refuse(field, pieces[0].text)
        is_main = field.default != armoury.nothing(field)
        chosen = fitting[0] if is_main else next(each for each in pieces if each.key_in(field))
        pieces.remove(chosen)
        self.more_gear += [chosen._replace(times=chosen.times - 1, has_aside=False)] * (chosen.times > 1) + pieces
        self.tell_of_aside(chosen, field)
        return chosen.key_in(field)

    def many(self, field: Field, held: list[str]) -> Iterator[str]:
        problems, nothing = Problems(), self.vocabulary.reader.spellings("name", "nothing")
        yield from held
        for piece in self.armoury.pieces(self.item.value):
            key = piece.key_in(field)
            if key is None and fold(piece.text) not in nothing:
                with problems.at():
                    self.not_listed(field, piece)
            elif key:
                self.tell_of_aside(piece, field)
                if key in held or piece.times > 1:
                    self.notes.append(say("listed-once", text=shown(piece.text), sheet=field.key))
                if key not in held:
                    held.append(key)
                    yield key
        problems.refuse()

    def not_listed(self, field: Field, piece: Piece) -> None:
        """A community's sheets list skills and things that the rules have no use for."""
        if self.vocabulary.alone or (not piece.places and self.armoury.near(piece.text, field)):
            self.refuse(field, piece.text)
        self.notes.append(say("not-in-the-list", text=shown(piece.text), sheet=field.key))
        self.asides.append(piece.text)

    def tell_of_aside(self, piece: Piece, field: Field) -> None:
        if piece.has_aside:
            self.notes.append(say("read-as-gear", text=shown(piece.text), gear=f"{field.key}-{piece.key_in(field)}"))
            self.asides.append(piece.text)

    def refuse(self, field: Field, text: str) -> Value:
        offered = hiding.offered(field, self.hidden)
        raise Malformed(bad_value(offered, text, suggest(text, self.vocabulary.reader.choices(offered))))
