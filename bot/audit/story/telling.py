"""A story in words, ready for any format. All of it is plain text, which each format escapes."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import groupby
from typing import Literal, NamedTuple

from bot.audit import reading
from bot.audit.access import Dossier
from bot.audit.emphasis import MENTION, user_in
from bot.audit.story import thread
from bot.audit.story.tidying import Paragraph, Tidier
from bot.model.duel import Seat
from bot.wording import words_for
from rules.core.events import Event
from rules.core.working import veiled


class Voice(NamedTuple):
    """One post. With no seat, it is the Fato's narration."""

    seat: Seat | None
    name: str
    paragraphs: list[Paragraph]


class Happening(NamedTuple):
    kind: Literal["hit", "outcome", "event", "ending"]
    text: str


class Story:
    """It is in the server's language, as the channel was. `mentioned` has names by the mentions that stand for them."""

    def __init__(self, dossier: Dossier, mentioned: Mapping[str, str]) -> None:
        self.duel, self._dossier, self._mentioned = dossier.duel, dossier, mentioned
        language, zone = dossier.settings.language or dossier.duel.language, dossier.settings.zone
        self.words = words = words_for(language, dossier.referee, self.duel.names)
        self._tidier = Tidier(dossier.referee, {key: seat.name for key, seat in self.duel.seats.items()}, zone)
        self.title = reading.sides(words, self.duel)
        day = datetime.fromtimestamp(self.duel.started_at or 0, zone)
        self.subtitle = f"{words.name('ruleset', 'title')} · {day:%d/%m/%Y}"
        self.cast = list(self.duel.seats.values())
        self.parts = list(self._parts())
        self.closing = "" if self.duel.ending else words("story-goes-on")

    def _parts(self) -> Iterator[Voice | Happening]:
        """Events that follow each other make one paragraph."""
        told = (self._part(each, place) for place, each in enumerate(thread.of(self._dossier.visibility)))
        kept = (each for each in told if isinstance(each, Happening) or each.paragraphs)
        for is_event, parts in groupby(kept, lambda each: isinstance(each, Happening) and each.kind == "event"):
            if is_event:
                yield Happening("event", " ".join(each.text for each in parts if isinstance(each, Happening)))
            else:
                yield from parts

    def _part(self, part: thread.Post | Event, place: int) -> Voice | Happening:
        if isinstance(part, thread.Post):
            seat = self.duel.seats.get(part.fighter or "")
            name = seat.name if seat else self.words("narration-author")
            return Voice(seat, name, self._tidier.paragraphs(part.text, self._name_of))
        text = self.words.phrase(veiled(part, self.duel.hidden).phrase, place)
        if part.strike:
            return Happening("hit" if part.blow and part.blow.hit else "outcome", text)
        return Happening("ending" if part.phrase.key in ("duel-won", "duel-not-won") else "event", text)

    def _name_of(self, mention: str) -> str:
        """A player is called by their fighter's name."""
        user = user_in(mention)
        if len(seats := self.duel.seats_of(user)) == 1:
            return seats[0].name
        if mention in self._mentioned:
            return self._mentioned[mention]
        person = self.duel.people.get(user)
        return person.name if person else self.words("story-someone") if user else "…"


def mentions(dossier: Dossier) -> list[str]:
    posts = (each for each in thread.of(dossier.visibility) if isinstance(each, thread.Post))
    return list(dict.fromkeys(found[0] for post in posts for found in MENTION.finditer(post.text)))
