"""Draws pictures in the bundled font, so that they look the same on every machine."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from rules.core.names import normalized

FONT = Path(__file__).with_name("fonts") / "DejaVuSansCondensed.ttf"
PAPER, INK, FAINT, GRID = "#ffffff", "#1f2328", "#656d76", "#e1e4e8"
#: No font has a letter for it, so it shows what a missing one looks like.
_NO_LETTER = "\uffff"


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _shape(char: str) -> bytes:
    image = Image.new("1", (32, 32))
    ImageDraw.Draw(image).text((8, 4), char, 1, font(20))
    return image.tobytes()


def _has(text: str) -> bool:
    return all(_shape(char) != _shape(_NO_LETTER) for char in text)


def printable(text: str) -> str:
    """What the font can show: a decorative letter that it lacks becomes the plain one, and anything else `?`."""
    forms = ((char, normalized("NFKC", char), "?") for char in normalized("NFC", " ".join(text.split())))
    return "".join(next(filter(_has, each)) for each in forms)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height), PAPER)
        self.draw = ImageDraw.Draw(self.image)

    def write(
        self, x: float, y: float, text: str, size: int, ink: str = INK, anchor: str = "lm", room: float | None = None
    ) -> None:
        """Text that is wider than `room` loses its end."""
        text, room = printable(text), room or self.image.width - 60
        while len(text) > 1 and font(size).getlength(text) > room:
            text = f"{text.removesuffix('…')[:-1].rstrip()}…"
        self.draw.text((x, y), text, ink, font(size), anchor)

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=3)
        return file.getvalue()
