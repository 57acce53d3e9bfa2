"""Quotes what people leave bare in TOML: formulas, names with accents or spaces, ranges. No line moves."""

import json
import re

from bot import syntax

_STRING = re.compile(syntax.TOML_STRING)
_QUOTED = r"\"(?>(?:[^\"\\\n]++|\\.)*)\"|(?<!\w)'[^'\n]*+'"
_GAP = re.compile(r"(?>(?:[ \t]++|#.*+)*)")
_HEADER = re.compile(rf"(\[\[?)((?>(?:{_QUOTED}|[^\[\]\n])+))(\]\]?)")
_KEY = re.compile(rf"((?:[<>]=)?(?>(?:{_QUOTED}|[^=:\n#{{}}\[\]\",])+))[=:]")
_PART = re.compile(rf"(?>(?:{_QUOTED}|[^.\"])+)")
_BARE = re.compile(r"[^\n#]++")
#: Inside a list or a table, a comma ends a value unless it is in brackets.
_BARE_ITEM = re.compile(r"(?>(?:\((?>(?:[^()\n]|\([^()\n]*+\))*)\)|[^\n#,\]}])+)")
_SCALAR = re.compile(r"true|false|[+-]?(?:0|[1-9]\d*)(?:\.\d{1,2}|\.\d{4,})?")


def mended(text: str) -> str:
    """What it cannot make out it leaves as it is, for the parser to report."""
    return _Mender(syntax.plain_typography(syntax.unfenced(text))).file()


def _key(dotted: str) -> str:
    parts = [dotted] if ".." in dotted else _PART.findall(dotted)
    return ".".join(part if _STRING.fullmatch(part) else syntax.toml_key(part) for part in map(str.strip, parts))


class _Mender:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        #: The line breaks taken out of a table in braces, which must be on one line. They are put back after it.
        self.owed = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def takes(self, char: str) -> bool:
        self.take(_GAP)
        found = self.text.startswith(char, self.at)
        self.at += found
        return found

    def file(self) -> str:
        lines = []
        while self.at < len(self.text):
            self.take(_GAP)
            header = self.take(_HEADER)
            line = f"{header[1]}{_key(header[2])}{header[3]}" if header else self.pair(0)
            rest = self.text[self.at :].partition("\n")[0]
            self.at += len(rest) + 1
            lines.append(line + rest + "\n" * self.owed)
            self.owed = 0
        return "\n".join(lines)

    def pair(self, depth: int) -> str:
        key = self.take(_KEY)
        return f"{_key(key[1])} = {self.value(depth)}" if key else ""

    def value(self, depth: int) -> str:
        if depth <= syntax.MAX_NESTING and self.takes("{"):
            return self.items("{", "}", depth + 1)
        if depth <= syntax.MAX_NESTING and self.takes("["):
            return self.items("[", "]", depth + 1)
        if string := self.take(_STRING):
            return string[0]
        bare = found[0].strip() if (found := self.take(_BARE_ITEM if depth else _BARE)) else ""
        return bare if not bare or _SCALAR.fullmatch(bare) else json.dumps(bare, ensure_ascii=False)

    def items(self, opening: str, closing: str, depth: int) -> str:
        """A list keeps its lines."""
        items: list[str] = []
        breaks = ""
        while not self.takes(closing):
            if self.takes("\n"):
                self.owed, breaks = self.owed + (opening == "{"), breaks + "\n" * (opening == "[")
            elif not self.takes(","):
                item = self.pair(depth) if opening == "{" else self.value(depth)
                if not item:
                    return opening + ", ".join(items) + breaks
                items.append(breaks + item)
                breaks = ""
        return opening + ", ".join(items) + breaks + closing
