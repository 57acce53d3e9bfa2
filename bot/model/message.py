"""A message as data, so that it can wait in the queue and be sent after a restart."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.text import chunks, light_chunks, weight

MAX_CONTENT = 2000
MAX_DESCRIPTION = 4096
MAX_FOOTER = 2048
MAX_EMBEDS = 10
MAX_EMBED_TEXT = 6000
MAX_BUTTONS, ROW = 25, 5
#: Above a size that it does not publish, Discord fails a valid message with a 500. 12,288 bytes has been seen.
MAX_BYTES, MAX_EMBED_BYTES = 11_000, 9_000
#: About what an embed or a button weighs with nothing written on it.
_WRAPPING = 80
PREFIX = "fato"

#: The Fato's voice is gold, a blow that lands red, a player's prose blue and the board grey.
GOLD, RED, BLUE, GREY, VIOLET = 0xC9A227, 0xC0392B, 0x5B8DEF, 0x6B7280, 0x8E6BBF

PostKind = Literal["card", "prompt", "refresh", "last", "mark", "settle"]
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

    @property
    def weight(self) -> int:
        parts = (self.text, self.title, self.author, self.footer, self.icon or "", self.image or "")
        return _WRAPPING + sum(map(weight, parts))


class Button(Struct, frozen=True):
    label: str
    id: str
    style: Style = "secondary"
    starts_row: bool = False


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

    @property
    def weight(self) -> int:
        buttons = sum(_WRAPPING + weight(each.label) + len(each.id) for each in self.buttons)
        return weight(self.content) + sum(each.weight for each in self.embeds) + buttons


class Post(Struct, omit_defaults=True):
    """Something for the courier to do in a channel.

    `card` is only sent. `prompt` is sent, and takes the place of its duel's live prompt; `refresh` does so by
    editing it. `last` is sent and leaves no live prompt. `mark` writes its content over earlier entries' cards.
    `settle` takes the place of the card that `asks` the same; with an empty message, it only removes its buttons.
    """

    kind: PostKind
    message: Message
    #: How many of the embeds, from the first, stay once it is no longer the live prompt.
    story: int = 0
    #: A line for the last embed, with `{}` where the deadline goes once delivery has fixed it.
    deadline: str = ""
    marks: list[int] = []
    #: How many of those entries' cards have been marked so far.
    marked: int = 0
    #: The people and roles who were pinged and have yet to answer. The prompt that it replaces keeps their mention.
    due: list[int] = []
    #: Names the question on a card, so that a `settle` can find it.
    asks: str = ""
    #: The line of its content that publishes hashes or secrets. No edit takes it away.
    proof: str = ""
    #: What else stays when it is no longer the live prompt: these buttons, and this line if it has no story.
    lasting: list[Button] = []
    trace: str = ""

    def with_proof(self, content: str) -> str:
        return f"{content}\n{self.proof}".strip()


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
    """The embeds in order, in as few messages as will hold them. One that no message could hold is cut."""
    messages: list[list[Embed]] = []
    for embed in (piece for each in embeds for piece in _fitted(each)):
        if not messages or not fits([*messages[-1], embed]):
            messages.append([])
        messages[-1].append(embed)
    return messages


def fits(embeds: list[Embed], spare: int = 0) -> bool:
    return (
        len(embeds) <= MAX_EMBEDS
        and all(len(each.text) <= MAX_DESCRIPTION and len(each.footer) <= MAX_FOOTER for each in embeds)
        and sum(each.size for each in embeds) + spare <= MAX_EMBED_TEXT
        and sum(each.weight for each in embeds) + spare <= MAX_EMBED_BYTES
    )


def _fitted(embed: Embed) -> list[Embed]:
    """An embed as several that each fit a message: its author on all, its title first and its footer last."""
    if fits([embed]):
        return [embed]
    bare = replace(embed, text="", title="", footer="", image=None)
    pieces = [replace(bare, text=each) for each in light_chunks(embed.text, MAX_DESCRIPTION - 200, 6000)]
    pieces[0].title, pieces[0].image = embed.title, embed.image
    for footer in light_chunks(embed.footer, MAX_FOOTER, 6000):
        if pieces[-1].footer or not fits([replace(pieces[-1], footer=footer)]):
            pieces.append(replace(bare))
        pieces[-1].footer = footer
    return pieces


def split(message: Message) -> list[Message]:
    """A message of any length as several that Discord accepts, with the buttons and files on the last."""
    *early, content = chunks(message.content, MAX_CONTENT)
    first, *rest = packed(message.embeds) or [[]]
    buttons = message.buttons[:MAX_BUTTONS]
    if content and first and Message(content, first, [] if rest else buttons).weight > MAX_BYTES:
        early, content = [*early, content], ""
    messages = [*map(Message, early), Message(content, first), *(Message(embeds=each) for each in rest)]
    if replace(messages[-1], buttons=buttons).weight > MAX_BYTES:
        messages.append(Message(embeds=[messages[-1].embeds.pop()] if messages[-1].embeds[1:] else []))
    messages[-1].buttons, messages[-1].files = buttons, message.files
    for each in messages:
        each.users, each.roles = message.users, message.roles
    return messages


def in_pieces(post: Post) -> list[Post]:
    """A post as several that Discord accepts. The last one does what it did, and the others are plain cards."""
    *early, last = split(post.message)
    if not early:
        return [replace(post, message=last, story=_story_pieces(post))]
    story = _story_pieces(post) - sum(len(each.embeds) for each in early)
    kept = replace(post, message=last, story=max(0, story), deadline=post.deadline if last.embeds else "")
    return [*(Post("card", each) for each in early), kept]


def _story_pieces(post: Post) -> int:
    return sum(len(_fitted(each)) for each in post.message.embeds[: post.story])
