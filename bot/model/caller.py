"""Who is asking for something, and from where."""

from msgspec import Struct


class Caller(Struct, frozen=True):
    guild: int
    channel: int
    user: int
    name: str
    #: The language they read, and the one that their server's locale suggests.
    language: str
    server_language: str
    #: The id of their interaction. It seeds the dice that it sets off.
    nonce: str
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    #: The permissions that the bot needs in this channel and lacks.
    bot_lacks: tuple[str, ...] = ()
