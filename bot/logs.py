"""The log of `fato run`: one stream, with no token in it."""

import logging
import re

#: An interaction's token is part of its address, and lets anyone answer as the bot for a while.
_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/?\s'\"]+")
HIDDEN = "[token]"


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _IN_ADDRESS.sub(rf"\1{HIDDEN}", super().format(record).replace(self._token, HIDDEN))


def start(level: str, token: str) -> None:
    """Libraries never log at `debug`, where they would print players' prose and the dice's secrets."""
    wanted = logging.getLevelNamesMapping()[level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=max(wanted, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("discord").setLevel(max(wanted, logging.INFO))
    logging.getLogger("bot").setLevel(wanted)
