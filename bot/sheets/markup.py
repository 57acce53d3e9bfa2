"""Turns a forum's, a web page's or a chat's markup into plain lines. The cells of a table's row are parted by tabs."""

import html
import re
from collections import Counter
from dataclasses import dataclass

from bot.sheets.lettering import hides_its_capitals, undressed

_INLINE = """b i u em strong span font color colour size sub sup small big mark ins a url email glow shadow abbr cite
tt highlight bgcolor align icode meta link col colgroup wbr o:p"""
_BLOCKS = """br p div li ul ol list * hr center centre left right justify quote blockquote code pre spoiler details
summary table tbody thead caption dl dt dd section article fieldset legend html body indent h1 h2 h3 h4 h5 h6"""
_BLOCK, _STRUCK = frozenset(_BLOCKS.split()), frozenset({"s", "strike", "del"})
_UNSEEN = frozenset({"style", "script", "title"})
_KNOWN = frozenset({*_INLINE.split(), *_BLOCK, *_STRUCK, *_UNSEEN, "tr", "td", "th", "img"})

_LINK = r"https?://[^\s<>\[\]|\"]+(?<![*~`])"
_TOKEN = re.compile(
    rf"!\[[^\[\]]*+\]\((?P<image>[^\s()\[]++)[^()\[]*+\)|(?P<link>{_LINK})"
    r"|<(?P<slash>/?)(?P<html>[a-z][a-z0-9]*+(?::p)?)(?P<attributes>\s[^<>]*+|/)?>"
    r"|\[(?P<closes>/?)(?P<code>[a-z][a-z0-9]*+|\*)(?P<option>[= ][^\[\]]*+)?\]",
    re.IGNORECASE,
)
_CLOSER = re.compile(r"[<\[]/([a-z][a-z0-9]*+)[>\]]", re.IGNORECASE)
_COMMENT = re.compile(r"<!--(?>(?:[^-<]++|-(?!->)|<(?!!--))*)-->|<![a-z][^<>]*+>|\x1b\[[\d;]*+m", re.IGNORECASE)
_LONG_TAG = re.compile(r"<(?:div|span|td|th|tr|table|img|font|p|a)\s[^<>=]*+=[^<>]*+>", re.IGNORECASE)
_TILDES = re.compile(r"(?<!~)~~(?!~)((?>(?:[^~]++|~(?!~))+))~~(?!~)")
_CROSSED = re.compile("(?>(?:[^\n\u0335\u0336][\u0335\u0336]++ ?)+)")
_EMPHASIS = re.compile(r"\\(?=[*_~#.>|\-\[\]()])|\|\||[*`]|(?<!\w)_++|(?<!_)_++(?!\w)|[\x00-\x08\x0b-\x1f\x7f]")
_SHORTCODE = re.compile(r"<a?:\w{2,32}:\d{5,20}>|(?<!\w):(?=\d*+[a-z])[a-z0-9_]{1,32}:")
_SHORT_MARKS = {"star": "★", "white_circle": "○", "black_circle": "●", "white_check_mark": "✅", "x": "❌"}
_STARS = re.compile(r"((?:\* )?)([^:=]*+[:=]\**+)\s+(\*++)\s*+")
_BARS = re.compile("[|│┃║┆┊]")
_BOXES = "☐☑☒✅✔"
_UNTICKED = re.compile(rf"☐ *+[^\W\d][^{_BOXES}:\t]*+(?!:)")
_UNTICKED_AFTER = re.compile(rf"(?<![^{_BOXES}:\t])[^{_BOXES}:\t]{{2,60}}+☐")
_QUOTED = re.compile(r'[^\W\d][\w\' ]{0,40}: "(?:(?!" \w+:).)*"')


@dataclass
class Line:
    #: Its number in the file, where HTML may put many on one.
    number: int
    text: str
    #: `quoted` is a field with its value in quotes, and `described` a line quoted under a field's name: as an export
    #: writes them, and taken letter for letter.
    kind: str = "text"
    is_heading: bool = False
    is_bulleted: bool = False
    #: Small capitals and spaced letters do not show which letters are capitals.
    is_dressed: bool = False


def lines(text: str, verbatim: frozenset[int] = frozenset()) -> list[Line]:
    """Every line, empty ones too. Struck text and images come as lines of their own kinds."""
    written = text.split("\n")
    exact = {at: "quoted" for at, each in enumerate(written, 1) if len(each) < 300 and _QUOTED.fullmatch(each)}
    exact |= dict.fromkeys(verbatim, "described")
    text = _in_tags("\n".join("" if at in exact else each for at, each in enumerate(written, 1)))
    page = _Page(Counter(name.lower() for name in _CLOSER.findall(text)))
    for number, line in enumerate(text.split("\n"), 1):
        page.number = number
        if number in exact:
            page.take_exactly(written[number - 1], exact[number])
        else:
            page.take(line)
    page.end_line()
    return page.lines


def inline(text: str) -> str:
    """A cell or a key without its markup."""
    if re.fullmatch(r"[\w ,.+'()-]*", text):
        return undressed(text).strip()
    if re.fullmatch(r"\*+", text.strip()):
        return "★" * text.count("*")
    return "\n".join(each.text for each in lines(text) if each.text and each.kind in ("text", "quoted"))


def is_marked_up(text: str) -> bool:
    """Whether it has tags or emphasis that open and close, and not just the characters that they are made of."""
    return bool(_CLOSER.search(text) or _COMMENT.search(text) or re.search(r"\*\*\w[^*]++\*\*|~~\w[^~]*+~~", text))


def _in_tags(text: str) -> str:
    """Without comments, with each tag on one line, and with all that is struck between tags. No line moves."""

    def tildes(found: re.Match[str]) -> str:
        inside = found[1]
        is_spaced = inside[0].isspace() or inside[-1].isspace()
        is_ornament = is_spaced and ("\n" in inside or not re.search(r"[\d:]", inside))
        return found[0] if is_ornament else f"[s]{inside}[/s]"

    text = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = _LONG_TAG.sub(lambda found: found[0].replace("\n", " ") + "\n" * found[0].count("\n"), text)
    text = _CROSSED.sub(lambda found: "[s]" + re.sub("[\u0335\u0336]", "", found[0]) + "[/s]", text)
    return _TILDES.sub(tildes, text)


def _ornament(code: re.Match[str]) -> str:
    return _SHORT_MARKS.get(code[0].split(":")[1], "✦")


def _ticked_only(text: str) -> str:
    """Without the choices whose box is empty, whether boxes come before their words or after."""
    if "☐" not in text:
        return text
    return (_UNTICKED_AFTER if text.rstrip()[-1] in _BOXES else _UNTICKED).sub(" ", text)


class _Page:
    def __init__(self, closers: Counter[str]) -> None:
        #: How many closing tags of each name are still to come.
        self.closers = closers
        self.names = _KNOWN | set(closers)
        self.lines: list[Line] = []
        self.number = 0
        self.written: list[str] = []
        self.set_apart: list[str] = []
        #: The open tag whose text is not the sheet's, how many of its name are open, and what its text is instead.
        self.apart, self.depth, self.apart_kind = "", 0, ""
        self.in_row = self.cell_has_text = self.breaks = self.is_heading = False
        self.cells = 0

    def take_exactly(self, line: str, kind: str) -> None:
        self.end_line()
        self.lines.append(Line(self.number, line, "struck" if self.apart else kind))

    def take(self, line: str) -> None:
        if (rated := _STARS.fullmatch(line)) and rated[2].count("*") % 2 == 0:
            line = f"{rated[2]} {'★' * len(rated[3])}"
        if not (line.strip() or self.in_row):
            self.lines.append(Line(self.number, ""))
        line, at = re.sub(r"^(\s*+)\* ", r"\1- ", line), 0
        for token in _TOKEN.finditer(line):
            self.say(line[at : token.start()])
            self.token(token)
            at = token.end()
        self.say(line[at:])
        self.end_apart()
        self.break_line()

    def say(self, text: str) -> None:
        text = _EMPHASIS.sub("", _SHORTCODE.sub(_ornament, text.replace("[ ]", "☐")))
        self.put(_BARS.sub("\t", html.unescape(text)))

    def put(self, text: str) -> None:
        if self.apart:
            self.set_apart.append(text)
        elif text.strip() or not self.in_row:
            if self.breaks:
                self.end_line()
            self.written.append(text)
            self.cell_has_text = True
        elif text:
            self.written.append(" ")

    def token(self, token: re.Match[str]) -> None:
        name = (token["html"] or token["code"] or "").lower()
        options = token["attributes"] or token["option"] or ""
        if token["image"]:
            self.image(token["image"])
        elif token["link"]:
            self.put(token["link"].replace("&amp;", "&"))
        elif name == "x" and token["code"]:
            self.put("☑")
        elif name not in self.names or (options[:1] == " " and token["code"] and "=" not in options):
            self.say(token[0])
        elif token["slash"] or token["closes"]:
            self.close(name)
        else:
            self.open(name, options)

    def open(self, name: str, options: str) -> None:
        is_struck = name in _STRUCK or "line-through" in options
        if name == "img" and (source := re.search(_LINK, options.replace("'", '"'))):
            self.image(html.unescape(source[0]) if "&amp;" in source[0] else source[0])
        elif self.apart:
            self.depth += name == self.apart
        elif self.closers[name] > 0 and (is_struck or name in (*_UNSEEN, "img")):
            self.apart, self.depth = name, 1
            self.apart_kind = "struck" if is_struck else "image" if name == "img" else ""
        if name == "tr":
            self.end_line()
            self.in_row, self.cells, self.cell_has_text = True, 0, False
        elif name in ("td", "th"):
            self.written += ["\t"] if self.cells else []
            self.cells, self.cell_has_text, self.breaks = self.cells + 1, False, False
        elif name in _BLOCK:
            self.open_block(name, options)

    def open_block(self, name: str, options: str) -> None:
        self.break_line()
        self.is_heading = bool(re.fullmatch(r"h\d|summary|legend", name))
        if name in ("li", "*"):
            self.put("- ")
        elif name == "spoiler" and options.startswith("="):
            self.put("# " + options[1:].strip("\"'"))
            self.break_line()

    def close(self, name: str) -> None:
        self.closers[name] -= 1
        if name == self.apart:
            self.depth -= 1
            if not self.depth:
                self.end_apart()
                self.apart = ""
        if name in ("tr", "table"):
            self.in_row = False
            self.end_line()
        elif name in ("td", "th"):
            self.cell_has_text = self.breaks = False
        elif name in _BLOCK:
            self.break_line()

    def image(self, link: str) -> None:
        self.lines += [] if self.apart else [Line(self.number, link, "image")]

    def end_apart(self) -> None:
        text, self.set_apart = " ".join("".join(self.set_apart).split()), []
        self.lines += [Line(self.number, text, self.apart_kind)] if text and self.apart_kind else []

    def break_line(self) -> None:
        """In a table's row, a line ends only between two pieces of one cell's text."""
        if self.in_row:
            self.breaks = self.cell_has_text
        else:
            self.end_line()

    def end_line(self) -> None:
        written, self.written, self.breaks = "".join(self.written), [], False
        if written.strip():
            self.lines.append(plain_line(self.number, written, is_heading=self.is_heading))
            self.is_heading = False


def plain_line(number: int, written: str, *, is_heading: bool = False) -> Line:
    text = re.sub(r" ?\t ?", "\t", re.sub(" {2,}", " ", _ticked_only(undressed(written)))).strip(" ")
    lead = re.match(r"[\W_]*+", text)
    before = lead[0].strip() if lead else ""
    is_boxed = bool(before) and not text[-1].isalnum() and (text[-1] in before or text[-1] in "⌝」』】〕⟧╗┓╮")
    is_heading = is_heading or is_boxed or (before.startswith("#") and len(text) < 100)
    is_bulleted = not is_heading and bool(before or re.match(r"\d{1,2}[.)] ", text))
    return Line(number, text, "text", is_heading, is_bulleted, hides_its_capitals(written))
