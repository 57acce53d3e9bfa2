"""Finds the fields on one line of text: `Forza: 5`, `DES 3 RES 4`, `Nome » Ada | Umana | FOR 7`."""

import re
from typing import NamedTuple

from bot.model.duel import MAX_NAME
from bot.sheets import scores
from bot.sheets.document import MAX_ENTRIES, Item, known_as
from bot.sheets.lettering import squeezed
from bot.sheets.vocabulary import Label, Vocabulary
from rules.core.names import fold
from rules.core.reading import LOOSE_DASH

_TOKEN = re.compile(
    r'(?P<link>https?://\S++|<@!?\d++>)|(?P<quote>"[^"\t]{0,200}+")'
    r"|(?P<number>(?:(?<![^\W_])[+\-−–])?\d++(?:[.,]\d++)?)"
    r"|(?P<word>[^\W\d_]++(?>(?:['’_-][^\W\d_]++)*)['’]?)|(?P<mark>[^ \ufe0f\u200d])"
)
_COLONS, _OPENERS, _CLOSERS, _DASHES = ":=", "([{", ")]}", "-–—"
#: These end a value, and those stand inside a label.
_PARTING, _IN_A_LABEL = "\t;·•", "()[]{}/-–.?_°'’⌝」』】"
#: The most tokens in a label, and the words after which text under no field is prose.
_LABEL, _PROSE = 14, 8


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class Start(NamedTuple):
    """Where an item begins, by token: its label, the end of that, and its value. Bare text has all three alike."""

    at: int
    end: int
    value: int
    label: Label | None = None
    is_loose: bool = False
    #: What parts the label from the value: a colon, some other mark, or nothing.
    joint: str = ""


def items(text: str, vocabulary: Vocabulary, number: int = 0, *, in_story: bool = False) -> list[Item]:
    """All of the line, piece by piece. In a story, only what is plainly a field is taken for one."""
    return _Scanner(text, vocabulary, in_story).items(number)


class _Scanner:
    def __init__(self, text: str, vocabulary: Vocabulary, in_story: bool) -> None:
        self.text, self.vocabulary, self.in_story = text, vocabulary, in_story
        self.tokens = [Token(str(each.lastgroup), each[0], *each.span()) for each in _TOKEN.finditer(text)]
        self.starts: list[Start] = []
        #: Of the item in hand: the words and figures in its value so far, and the brackets open in it.
        self.words = self.figures = self.depth = 0

    def token(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else Token("end", "\n", len(self.text), len(self.text))

    def ahead(self, at: int) -> str:
        """The text from this token to the end of its cell, or enough of it to tell what it is."""
        start = self.token(at).start
        return self.text[start : start + 120].strip("\t").partition("\t")[0]

    def between(self, at: int, end: int) -> str:
        stop = self.token(end - 1).end
        return self.text[self.token(at).start : stop + self.text.startswith("\ufe0f", stop)] if end > at else ""

    # Finding where each item starts

    def items(self, number: int) -> list[Item]:
        at = next((at for at, each in enumerate(self.tokens) if each.kind != "mark"), len(self.tokens))
        if at == len(self.tokens):
            return []
        is_listed = self.token(at).kind == "number" and self.token(at + 1).text in ".)" and at + 2 < len(self.tokens)
        at = self.begin((self.head(at + 2) if is_listed else None) or self.head(at) or Start(at, at, at))
        while at < len(self.tokens) and len(self.starts) <= MAX_ENTRIES:
            if at > self.starts[-1].at and (start := self.next_item(at)):
                at = self.begin(start)
            else:
                self.count(self.tokens[at])
                at += 1
        ends = [*(each.at for each in self.starts[1:]), len(self.tokens)]
        return [self.item(start, end, number) for start, end in zip(self.starts, ends, strict=True)]

    def begin(self, start: Start) -> int:
        self.starts.append(start)
        self.words = self.figures = self.depth = 0
        return start.value

    def count(self, token: Token) -> None:
        self.words += token.kind in ("word", "quote", "link")
        self.figures += token.kind == "number" or token.text in scores.FILLED
        if token.kind == "mark":
            self.depth = max(0, self.depth + (token.text in _OPENERS) - (token.text in _CLOSERS))

    def head(self, at: int) -> Start | None:
        """The label that the line opens with."""
        if self.token(at).kind != "word":
            return None
        named, known = self.before_colon(at), self.known(at)
        if named and (named.label or not (known and known.label and known.label.field and self.has_value(known))):
            return named
        if known and known.label and self.opens_line(known, known.label):
            return known._replace(is_loose=known.label.kind == "own" and not known.joint and not known.label.is_name)
        return self.before_tab(at)

    def opens_line(self, start: Start, label: Label) -> bool:
        rest = [each for each in self.tokens[start.value : start.value + 12] if each.kind != "mark"]
        if not rest or self.vocabulary.alone or self.has_value(start):
            return True
        if start.joint:
            return not self.in_story or len(rest) <= 3
        if self.in_story or (label.kind != "own" and label.takes != "choice"):
            return False
        if label.is_name:
            return rest[0].text[0].isupper() or self.token(start.at).text.islower()
        return self.token(start.value + (1 if label.field else 3)).kind != "word"

    def next_item(self, at: int) -> Start | None:
        token, current = self.tokens[at], self.starts[-1]
        if token.kind == "mark" or self.is_aside(at):
            return None
        found = (self.labelled(at) or self.unmarked(at)) if token.kind == "word" else None
        return found or (Start(at, at, at) if at > current.value and self.is_something_else(at) else None)

    def is_aside(self, at: int) -> bool:
        """In brackets after a field's value, as in `Armatura: piastre (destrezza -1)`."""
        current = self.starts[-1]
        is_bracketed = self.token(current.at - 1).text in _OPENERS
        is_valued = current.label is not None and current.label.kind in ("field", "gear")
        return bool(self.depth and is_valued and not is_bracketed and self.before_colon(at) is None)

    @property
    def is_prose(self) -> bool:
        label = self.starts[-1].label
        if label is None or label.kind == "other":
            return self.in_story or self.words > _PROSE
        return label.is_story

    def is_after_a_gap(self, at: int) -> bool:
        return self.token(at - 1).kind != "word"

    def labelled(self, at: int) -> Start | None:
        """A label with a colon, further along the line."""
        start = self.before_colon(at)
        if start is None or (self.depth and not self.is_after_a_gap(at)):
            return None
        if self.is_prose:
            is_field = start.label and (start.label.is_name or self.has_value(start))
            return start._replace(is_loose=True) if is_field and self.tokens[at].text[0].isupper() else None
        if start.label and not start.label.is_loose:
            return start._replace(is_loose=self.depth > 0 and self.token(self.starts[-1].at - 1).text not in _OPENERS)
        inner = (self.known(each) for each in range(at + 1, start.end))
        if not (self.words or self.figures) or (not start.label and any(self.ends_label(each) for each in inner)):
            return None
        first, *rest = (each.text for each in self.tokens[at : start.end])
        stands_out = not rest or (first[0].isupper() and len(rest) < 4 and all(each.islower() for each in rest))
        return start if self.is_after_a_gap(at) or stands_out else None

    def ends_label(self, start: Start | None) -> bool:
        """Whether the last words before a colon are a label by themselves."""
        if start is None or start.label is None or start.joint != ":":
            return False
        return start.label.field is None or self.tokens[start.at].text[0].isupper() or self.has_value(start)

    def unmarked(self, at: int) -> Start | None:
        """A label with no colon, which only its value can tell from an ordinary word."""
        start, current = self.known(at), self.starts[-1].label
        if start is None or start.label is None or start.joint == ":" or self.is_prose:
            return None
        is_first, after_gap = not (self.words or self.figures), self.is_after_a_gap(at)
        if current and ((current.is_name and is_first) or (current.is_list and self.is_gear(at))):
            return None
        if self.vocabulary.alone and after_gap and not is_first:
            return start
        if start.label.field is None:
            return start if after_gap and self.may_start(start, start.label, is_first) else None
        if after_gap:
            return start if self.has_value(start) or (start.joint == "\t" and not is_first) else None
        is_run_on = current is not None and current.kind in ("field", "own", "gear") and start.label.takes != "flag"
        return start if is_run_on and self.has_value(start) and not self.goes_on_with_name(start) else None

    def may_start(self, start: Start, label: Label, is_first: bool) -> bool:
        if is_first:
            return self.token(start.at - 1).text == "\t" == start.joint
        return bool(start.joint) or self.has_value(start) or (label.is_name and self.token(start.at - 1).text == ",")

    def is_gear(self, at: int) -> bool:
        return self.vocabulary.opens_with_gear(self.ahead(at)) and self.token(at + 1).text != "\t"

    def goes_on_with_name(self, start: Start) -> bool:
        """`Lady Mira 2` is a name, unless more scores follow that are written as `Mira 2` is."""
        current, word = self.starts[-1], self.tokens[start.at].text
        if not (current.label and current.label.is_name) or start.joint:
            return False
        if _case(word) != _case(self.token(current.value).text):
            return False
        following = self.known(start.value + 1) if self.token(start.value + 1).kind == "word" else None
        is_alike = following and not following.joint and _case(self.tokens[following.at].text) == _case(word)
        return not (word.islower() or (following and is_alike and self.has_value(following)))

    def is_something_else(self, at: int) -> bool:
        """Whether the value in hand ends here, though no label follows."""
        token, before, label = self.tokens[at], self.token(at - 1), self.starts[-1].label
        if self.is_prose or self.depth or not (self.words or self.figures or self.is_none_so_far(at)):
            return False
        if self.is_after_a_gap(at) and self.is_scored(at) and self.vocabulary.slip(token.text):
            return True
        if label is None or label.is_list or label.kind in ("other", "heading", "unkept"):
            return False
        if label.takes == "number" and before.text == "\t" and token.kind == "number":
            # A further cell of figures, such as a bonus, belongs with the score.
            return self.token(at + 1).kind == "word"
        if before.text in _PARTING or (before.text == "," and self.vocabulary.alone):
            return True
        if label.is_name:
            cell = self.ahead(self.starts[-1].value)
            is_more = len(cell) > MAX_NAME or any(char.isdigit() for char in self.ahead(at))
            return before.text in (",", *_DASHES) and self.text[before.end] == " " and is_more
        is_unit = fold(token.text) in known_as("unit") or token.text in (
            "su",
            "of",
            "out",
            "o",
            "or",
            "km",
            "h",
            "E",
            "e",
        )
        is_glued = before.end == token.start and before.kind == "number"
        return label.takes == "number" and self.figures > 0 and token.kind == "word" and not (is_unit or is_glued)

    def is_none_so_far(self, at: int) -> bool:
        cell = self.between(max(self.starts[-1].value, at - 8), at)
        return cell.endswith("\t") and bool(cell.strip())

    def is_scored(self, at: int) -> bool:
        return "number" in (self.token(at + 1).kind, self.token(at + 1 + (self.token(at + 1).kind == "mark")).kind)

    # Labels

    def before_colon(self, at: int) -> Start | None:
        depth = 0
        for end in range(at + 1, min(at + _LABEL, len(self.tokens))):
            token = self.tokens[end]
            if token.text in _COLONS and token.kind == "mark":
                label = self.vocabulary.label(self.between(at, end))
                is_numbered = self.tokens[end - 1].kind == "number" and label is None
                return None if is_numbered or depth > 0 else Start(at, end, end + 1, label, joint=":")
            depth += (token.text in _OPENERS) - (token.text in _CLOSERS)
            is_last = self.token(end + 1).text in _COLONS
            if not (token.kind == "word" or depth > 0 or token.text in _IN_A_LABEL or (is_last and token.text != "\t")):
                return None
        return None

    def before_tab(self, at: int) -> Start | None:
        """The first cell of a table's row."""
        end = next((end for end in range(at, at + _LABEL) if self.token(end).text == "\t"), None)
        label = self.vocabulary.label(self.between(at, end)) if end else None
        return Start(at, end, end + 1, label, joint="\t") if end and label else None

    def known(self, at: int) -> Start | None:
        """The longest name that starts at this word."""
        spelt, found = "", None
        for end in range(at, at + _LABEL):
            if (
                self.token(end).kind != "word"
                or (spelt := spelt + squeezed(self.tokens[end].text)) not in self.vocabulary.starts
            ):
                break
            found = (end + 1, self.vocabulary.labels[spelt]) if spelt in self.vocabulary.labels else found
        return self.joined(at, *found) if found else None

    def joined(self, at: int, end: int, label: Label) -> Start:
        """Passes over an abbreviation in brackets, and the marks that lead to the value."""
        if self.token(end).text in _OPENERS and self.vocabulary.exact(self.token(end + 1).text) == label:
            end += 3
        value = end
        while self.token(value).text in (*_CLOSERS, ".", "…", "_"):
            value += 1
        mark = self.token(value)
        if mark.kind != "mark" or mark.text in ",;!?'’&":
            return Start(at, end, value, label)
        if mark.text in _COLONS:
            return Start(at, end, value + 1, label, joint=":")
        is_the_value = (
            mark.text in (*scores.FILLED, *scores.EMPTY, *_OPENERS, "/") or scores.tick(mark.text) is not None
        )
        if is_the_value:
            return Start(at, end, value, label, joint="" if mark.text in _OPENERS else mark.text)
        return Start(at, end, value + 1, label, joint=mark.text)

    def has_value(self, start: Start) -> bool:
        """Whether what follows a label is a value for it, and not the rest of a sentence."""
        label, ahead = start.label, self.ahead(start.value)
        if label is None:
            return False
        if label.takes == "flag":
            is_alone = not start.joint and self.token(start.value).text in "\n,;."
            return is_alone or start.joint == "\t" or self.vocabulary.fits(label, self.token(start.value).text)
        if label.takes != "number":
            return self.vocabulary.fits(label, ahead)
        at = next((at for at in range(start.value, start.value + 4) if self.token(at).kind != "mark"), start.value)
        if self.token(at).kind != "number":
            return ahead[:1] in (*scores.FILLED, *scores.EMPTY) and ahead[1:2] not in (" ", "")
        after = self.token(at + 1)
        is_a_field = after.kind == "word" and (
            self.known(at + 1) or self.before_colon(at + 1) or self.is_scored(at + 1)
        )
        is_parted = "," in self.between(start.value, at)
        return not is_parted and bool(after.kind != "word" or is_a_field or fold(after.text) in known_as("unit"))

    # From tokens to items

    def item(self, start: Start, end: int, number: int) -> Item:
        is_first, is_last = start is self.starts[0], end == len(self.tokens)
        text = self.text[self.token(start.at).start : self.token(end).start]
        if is_first and start.value == start.at:
            text = self.text[: self.token(end).start]
        value: object = self.value(start, end, is_last)
        if start.label and start.label.takes == "flag" and not value and start.joint not in (":", "\t"):
            value = True
        key = self.between(start.at, start.end)
        return Item(key, value, number, text, is_loose=start.is_loose, follows=not is_first)

    def value(self, start: Start, end: int, is_last: bool) -> str:
        said = [at for at in range(start.value, end) if self.tokens[at].kind != "mark"]
        text = self.between(start.value, end).strip()
        if not is_last and said:
            # What stands before the next label is its ornament, unless a gap comes between.
            tail = self.text[self.tokens[said[-1]].end : self.token(end).start]
            gap = re.search(r"[\t,;]", tail)
            kept = tail[: gap.start()] if gap else re.sub(r"[^)\]}%”»'’].*", "", tail)
            text = (self.between(start.value, said[-1] + 1) + kept).strip()
        elif not is_last:
            text = re.split(r"[\t,;]", text)[0].strip()
        if quoted := re.fullmatch(r"[\"“«‘']([^\"“”«»]*+)[\"”»]|['‘]([^'‘’]*+)['’]", text):
            return quoted[1] or quoted[2] or ""
        if start.label and start.label.takes == "number" and "\t" in text:
            figure, *others = filter(None, text.split("\t"))
            text = f"{figure} ({', '.join(others)})"
        is_dashed = start.joint and start.joint in _DASHES and start.label and start.label.takes == "number"
        return LOOSE_DASH + text if is_dashed and text[:1].isdigit() else text


def _case(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "title"
