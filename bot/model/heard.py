"""Posts that players made in a duel's channel themselves."""

from hashlib import sha256

from msgspec import Struct


class Source(Struct, frozen=True, omit_defaults=True):
    """Where some prose already is, so that a card can link to it."""

    channel: int
    message: int
    #: The name under which a webhook sent it. Nothing proves who wrote such a post, so the card says who claimed it.
    proxy: str = ""


class Heard(Struct, kw_only=True, omit_defaults=True):
    """A post that replied to the bot, mentioned it, or was handed to it."""

    source: Source
    user: int
    #: The duel's last entry when it came.
    after: int
    #: Recognises its prose in a form or a draft. Empty once it can no longer be linked to.
    digest: str
    #: Kept only while the decision that it was written for is open.
    text: str = ""
    #: It was handed over from its menu, and is used only through the form that this opened.
    claimed: bool = False
    #: How many times its author has been asked about it, and whether the last question is still open.
    questions: int = 0
    in_question: bool = False
    #: The doubt in that question, and the fighter that it is for if that is known.
    doubt: str = ""
    fighter: str = ""
    #: The entry that has it as its prose.
    played: int = 0

    @property
    def waits(self) -> bool:
        """Whether its author's next tap on a move takes it as its prose."""
        return bool(self.text) and not self.claimed


def flattened(text: str) -> str:
    return " ".join(text.split())


def digest_of(text: str) -> str:
    """The same for a text that has been through a form, which may change its white space."""
    return sha256(flattened(text).encode(errors="replace")).hexdigest()[:16] if text.strip() else ""
