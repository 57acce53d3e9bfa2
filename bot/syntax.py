"""TOML and JSON with each key's line, forgiving what word processors and habit do to them.

The standard parsers do the parsing. Text is mended only after they have refused it, and no line moves.
"""

import json
import re
import tomllib
from bisect import bisect
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from rules.core.errors import Malformed
from rules.core.phrases import say
from rules.core.reading import Key, at_line

MAX_NESTING = 16
MAX_REPEATS = 10

Place = tuple[str | int, ...]

#: Tells a repeated key from the first. Names are compared without it, so both are seen to be the same.
_AGAIN = "\N{ZERO WIDTH SPACE}"
_STRING = r'"(?>(?:[^"\\\n]++|\\.)*)"?'
TOML_STRING = rf'"""(?:[^\\]|\\[\s\S]?)*?(?:"{{3,5}}|\Z)|\'\'\'[\s\S]*?(?:\'{{3,5}}|\Z)|{_STRING}|\'[^\'\n]*+\'?'
_TOKEN = re.compile(rf"#.*|{TOML_STRING}|[\[\]{{}}=,.\n]|[^\s\[\]{{}}=,.#\"']+")
_CURLY = r"[“”„«](?P<double>[^“”„«»\"\n]*+)[“”»\"]|(?<!\w)[‘’](?P<single>[^‘\n]{0,200}?)[’'](?!\w)"
_TYPOGRAPHY = re.compile(rf"{_CURLY}|(?P<kept>#.*|(?<!\w)(?:{TOML_STRING}))|(?P<space>[^\S\n])|(?P<minus>[−–])")
#: Comments and trailing commas, outside strings.
_JSON_EXTRAS = re.compile(rf"({_STRING})|//.*|,(?=\s{{0,200}}[\]}}])")
_PHRASE = r"[^\W\d][\w'’ -]{0,80}"
_ASSIGNMENT = re.compile(r"([^=#]+)=([^#]*)(#.*)?")
_HEADER = re.compile(r"(\s*\[\[?)([^\[\]\"=,#]+)(\]\]?\s*(?:#.*)?)")


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with any repeated keys."""


def _too_deep() -> Malformed:
    return Malformed(say("file-too-deep", most=MAX_NESTING))


def _line_finder(text: str) -> Callable[[int], int]:
    ends = [found.end() for found in re.finditer("\n", text)]
    return lambda offset: bisect(ends, offset) + 1


def unfenced(text: str) -> str:
    """Without the code fence that it had in a chat."""
    return re.sub(r"^ {0,8}```(?:\w*$)?|```$", "", text, flags=re.MULTILINE)


def plain_typography(text: str) -> str:
    def mended(found: re.Match[str]) -> str:
        if found.lastgroup in ("double", "single"):
            return json.dumps(found[found.lastgroup], ensure_ascii=False)
        return {"space": " ", "minus": "-"}.get(str(found.lastgroup), found[0])

    return _TYPOGRAPHY.sub(mended, text)


def _scalar(value: Any) -> Any:
    if isinstance(value, int) and value.bit_length() > 64:
        raise Malformed(say("file-huge-number"))
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def toml(text: str) -> dict[str, Any]:
    try:
        data = _strict(text)
    except ValueError:
        text, data = _forgiving("\n".join(map(_mended_line, plain_typography(unfenced(text)).split("\n"))))
    located: dict[str, Any] = _with_lines(data, (), _TomlLines(text).lines)
    return located


def strict_toml(text: str) -> dict[str, Any]:
    """Raises ValueError for text that would need mending."""
    located: dict[str, Any] = _with_lines(_strict(text), (), _TomlLines(text).lines)
    return located


def _strict(text: str) -> dict[str, Any]:
    """Depth is checked first, since the parser's cost grows with the square of a dotted key's length."""
    depth = dots = 0
    for token in _TOKEN.findall(text):
        depth = max(0, depth + (token in ("[", "{")) - (token in ("]", "}")))
        dots = 0 if token in ("\n", "=", ",") else dots + (token == ".")
        if max(depth, dots) > MAX_NESTING:
            raise _too_deep()
    return tomllib.loads(text)


def _forgiving(text: str) -> tuple[str, dict[str, Any]]:
    """Lets a few repeated keys through, so that they are listed along with the file's other problems."""
    repeats = 0
    while True:
        try:
            return text, _strict(text)
        except ValueError as error:
            lines, place = text.split("\n"), re.search(r" \(at line (\d+), column \d+\)$", str(error))
            number = int(place[1]) if place else len(text.rstrip().split("\n"))
            simple = re.fullmatch(r'\s*"?([^"=.#\[]+)"?\s*=(.*)', lines[number - 1])
            repeats += 1
            if not (simple and "overwrite" in str(error) and repeats <= MAX_REPEATS):
                cause = str(error)[: place.start() if place else None][:200]
                raise Malformed(*at_line(number, [say("file-not-toml", text=cause)])) from error
            lines[number - 1] = f'"{simple[1].strip()}{_AGAIN * repeats}" ={simple[2]}'
            text = "\n".join(lines)


def _mended_line(line: str) -> str:
    """Quotes what TOML wants quoted: keys with accents or spaces, bare words, dice and decimal commas."""
    if len(line) > 500:
        return line
    if header := _HEADER.fullmatch(line):
        return f"{header[1]}{_mended_key(header[2])}{header[3]}"
    if not (found := _ASSIGNMENT.fullmatch(line)):
        return line
    value = found[2].strip()
    if re.fullmatch(rf"{_PHRASE}|[+-]?\d+,\d+|\d*[dD]\d[\d +-]*|0\d+|\d[\d.,]* ?m", value):
        return f"{_mended_key(found[1])} = {json.dumps(value, ensure_ascii=False)}"
    return _mended_key(found[1]) + line[found.end(1) :]


def _mended_key(dotted: str) -> str:
    if '"' in dotted:
        return dotted
    return ".".join(f'"{each.strip()}"' if re.fullmatch(_PHRASE, each.strip()) else each for each in dotted.split("."))


def _with_lines(data: Any, place: Place, lines: dict[Place, int]) -> Any:
    if len(place) > MAX_NESTING:
        raise _too_deep()
    if isinstance(data, dict):
        places = {key: (*place, key) for key in data}
        return {Key(key, lines.get(at, 0)): _with_lines(data[key], at, lines) for key, at in places.items()}
    if isinstance(data, list):
        return [_with_lines(each, (*place, index), lines) for index, each in enumerate(data)]
    return _scalar(data)


class _TomlLines:
    """Finds the line on which each key first appears, in TOML that is known to be valid."""

    def __init__(self, text: str) -> None:
        line_at = _line_finder(text)
        found = [(each[0], line_at(each.start())) for each in _TOKEN.finditer(f"{text}\n") if each[0][0] != "#"]
        self.tokens = found[::-1]
        self.lines: dict[Place, int] = {}
        self.latest: dict[Place, int] = {}
        table: Place = ()
        while self.tokens:
            if self.take("["):
                listed = self.take("[")
                table = self.key((), "]")
                if listed and self.take("]"):
                    self.latest[table] = self.latest.get(table, -1) + 1
                    table = (*table, self.latest[table])
            elif not self.take("\n"):
                self.value(self.key(table, "="))

    def take(self, *wanted: str) -> bool:
        return self.tokens[-1][0] in wanted and bool(self.tokens.pop())

    def key(self, place: Place, end: str) -> Place:
        while not self.take(end):
            if not self.take("."):
                token, line = self.tokens.pop()
                name = tomllib.loads(f"key = {token}")["key"] if token[0] in "\"'" else token
                place = (*place, self.latest[place], name) if place in self.latest else (*place, name)
                self.lines.setdefault(place, line)
        return place

    def value(self, place: Place) -> None:
        if self.take("{"):
            while not self.take("}"):
                if not self.take(",", "\n"):
                    self.value(self.key(place, "="))
        elif self.take("["):
            index = 0
            while not self.take("]"):
                if not self.take(",", "\n"):
                    self.value((*place, index))
                    index += 1
        else:
            while self.tokens[-1][0] not in (",", "]", "}", "\n"):
                self.tokens.pop()


def json_data(text: str) -> Any:
    try:
        with suppress(json.JSONDecodeError):
            return _json(text)
        return _json(_JSON_EXTRAS.sub(lambda found: found[1] or "", plain_typography(unfenced(text))))
    except RecursionError as error:
        raise _too_deep() from error
    except json.JSONDecodeError as error:
        raise Malformed(*at_line(error.lineno, [say("file-not-json", text=error.msg)])) from error
    except ValueError as error:
        raise Malformed(say("file-huge-number")) from error


def _json(text: str) -> Any:
    data, line_at = json.loads(text, object_pairs_hook=_Pairs), _line_finder(text)
    keys = (line_at(each.start()) for each in re.finditer(rf"{_STRING}(\s*+:)?", text) if each[1])
    return _from_pairs(data, keys, 0)


def _from_pairs(data: Any, lines: Iterator[int], depth: int) -> Any:
    if depth > MAX_NESTING:
        raise _too_deep()
    if isinstance(data, _Pairs):
        found: dict[str, Any] = {}
        for text, value in data:
            name = _scalar(text)
            # Past a few repeats, each takes the place of the last: it is reported all the same.
            spellings = (name + _AGAIN * count for count in range(MAX_REPEATS))
            key = Key(next((each for each in spellings if each not in found), name + _AGAIN), next(lines))
            found[key] = _from_pairs(value, lines, depth + 1)
        return found
    return [_from_pairs(each, lines, depth + 1) for each in data] if isinstance(data, list) else _scalar(data)


def toml_value(value: object) -> str:
    """JSON's text, numbers, flags and lists are TOML's too."""
    return json.dumps(value, ensure_ascii=False)


def toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_value(key)
