"""A message as data, so that it can wait in the queue and be sent after a restart."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from bot.text import chunks

MAX_CONTENT = 2000
MAX_DESCRIPTION = 4096
MAX_FOOTER = 2048
MAX_EMBEDS = 10
MAX_EMBED_TEXT = 6000
MAX_BUTTONS = 25
PREFIX = "fato"

#: The Fato's voice is gold, a blow that lands red, a player's prose blue and the board grey.
GOLD, RED, BLUE, GREY, VIOLET = 0xC9A227, 0xC0392B, 0x5B8DEF, 0x6B7280, 0x8E6BBF

PostKind = Literal["card", "prompt", "refresh", "last", "mark"]
Style = Literal["primary", "secondary", "success", "danger"]


class Embed(Struct, omit_defaults=True):
    text: str = ""
    title: str = ""
    #: Shown as plain text. Only a person's prose has an author, so the bot's words never look like it.
    author: str = ""
    icon: str | None = None
    image: str | None = None
    footer: str = ""
    colour: int = GOLD
    #: The journal entry whose prose this is. It is never shown.
    entry: int = 0

    def add_to_footer(self, line: str) -> None:
        self.footer = f"{self.footer}\n{line}".lstrip("\n")

    @property
    def size(self) -> int:
        return len(self.text) + len(self.title) + len(self.author) + len(self.footer)


class Button(Struct, frozen=True):
    label: str
    id: str
    style: Style = "secondary"


class File(Struct, frozen=True):
    name: str
    data: bytes


class Message(Struct, omit_defaults=True):
    content: str = ""
    embeds: list[Embed] = []
    buttons: list[Button] = []
    #: The only people and roles that it may ping.
    users: list[int] = []
    roles: list[int] = []
    files: list[File] = []


class Post(Struct, omit_defaults=True):
    """Something for the courier to do in a channel.

    `card` is only sent. `prompt` is sent, and takes the place of its duel's live prompt; `refresh` does so by
    editing it. `last` is sent and leaves no live prompt. `mark` writes its content over earlier entries' cards.
    """

    kind: PostKind
    message: Message
    #: How many of the embeds, from the first, stay once it is no longer the live prompt.
    story: int = 0
    #: A line for the last embed, with `{}` where the deadline goes once delivery has fixed it.
    deadline: str = ""
    marks: list[int] = []


def custom_id(kind: str, *parts: object) -> str:
    """Buttons and forms carry all that they need, so they work days later and after a restart."""
    return ":".join((PREFIX, kind, *map(str, parts)))


def embeds_of(
    text: str, colour: int = GOLD, *, title: str = "", footer: str = "", most: int = MAX_DESCRIPTION
) -> list[Embed]:
    """As many embeds as the text needs, the title on the first and the footer on the last."""
    embeds = [Embed(each, colour=colour) for each in chunks(text, most)]
    embeds[0].title, embeds[-1].footer = title[:256], footer
    return embeds


def packed(embeds: Iterable[Embed]) -> list[list[Embed]]:
    """The embeds in order, in as few messages as will hold them."""
    messages: list[list[Embed]] = []
    for embed in embeds:
        if not messages or not fits([*messages[-1], embed]):
            messages.append([])
        messages[-1].append(embed)
    return messages


def fits(embeds: list[Embed], spare: int = 0) -> bool:
    return len(embeds) <= MAX_EMBEDS and sum(each.size for each in embeds) + spare <= MAX_EMBED_TEXT


def split(message: Message) -> list[Message]:
    """A message of any length as several that Discord accepts, with the buttons and files on the last."""
    *early, content = chunks(message.content, MAX_CONTENT)
    groups = packed(message.embeds) or [[]]
    messages = [Message(each) for each in early]
    messages += [Message("" if index else content, each) for index, each in enumerate(groups)]
    messages[-1].buttons, messages[-1].files = message.buttons[:MAX_BUTTONS], message.files
    for each in messages:
        each.users, each.roles = message.users, message.roles
    return messages
