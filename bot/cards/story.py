"""The story on a card: each person's prose in an embed of its own, and the Fato's outcomes with their working."""

from collections.abc import Mapping, Sequence
from itertools import chain, groupby
from typing import Any

from bot.cards.passage import Passage
from bot.model.beats import Beat, Narration, Remark, Speech, Verdict
from bot.model.message import BLUE, MAX_DESCRIPTION, VIOLET, Embed, Message, embeds_of
from bot.model.snapshot import Snapshot
from bot.text import capital, chunks, clipped, link, markdown_words, prose, small
from bot.wording import words_for
from rules.core.events import Event
from rules.core.moves import Move
from rules.core.phrases import Phrase
from rules.core.wording import Words

#: How many digits of the journal's head an outcome shows. The last card shows them all.
HEAD_DIGITS = 24


def embeds(snapshot: Snapshot, story: Sequence[Beat], *, journalled: bool) -> list[Embed]:
    """Words a story. One that was `journalled` is signed with its entry."""
    teller = _Teller(snapshot)
    made: list[Embed] = []
    for voice, group in groupby(story, _voice):
        beats = list(group)
        made += teller.fato(beats) if voice == "fato" else chain.from_iterable(map(teller.person, beats))
    own = [each for each in made if not each.author]
    if own and journalled:
        outcome = any(isinstance(beat, Event) and beat.strike for beat in story)
        own[-1].add_to_footer(footer(snapshot, HEAD_DIGITS if outcome else 0))
    return made


def footer(snapshot: Snapshot, digits: int = 0) -> str:
    duel = snapshot.duel
    text = words_for(snapshot.language)("card-footer", number=str(duel.number), entry=str(duel.entries))
    return f"{text} · {duel.head[:digits]}" if digits else text


def _voice(beat: Beat) -> str:
    is_person = isinstance(beat, Narration | Verdict) or (isinstance(beat, Speech) and beat.text and not beat.source)
    return "person" if is_person else "fato"


def choices(words: Words, move: Move, fields: Mapping[str, Any]) -> list[str]:
    """The move's name, and each field that was chosen."""
    parts = [words.caption(move.key)]
    for field in move.fields:
        if field.key in fields:
            value = fields[field.key]
            parts.append(words.label(field) + ("" if field.kind == "flag" else f": {words.value(field, value)}"))
    return parts


def verdict_text(words: Words, verdict: Verdict) -> str:
    return "\n".join([*map(words.phrase, verdict.what), words("verdict-reason", text=verdict.reason)])


def verdict_by(words: Words, verdict: Verdict) -> str:
    dice = "seen" if verdict.saw_dice else "between" if verdict.after_outcome else "unseen"
    return words("verdict-by", name=verdict.author, dice=dice)


def withdrawal_mark(snapshot: Snapshot, entry: int, *, lifted: bool = False) -> Message:
    return Message(
        markdown_words(snapshot.language)("reinstated-mark" if lifted else "withdrawn-mark", entry=str(entry))
    )


class _Teller:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.outcomes = snapshot.duel.outcomes_told
        self.words = markdown_words(snapshot.language, snapshot.referee, snapshot.names)
        self.bare = words_for(snapshot.language, snapshot.referee, snapshot.names)

    def fato(self, beats: list[Beat]) -> list[Embed]:
        snapshot = self.snapshot
        passage = Passage(snapshot.language, snapshot.referee, snapshot.names, snapshot.duel.hidden)
        passage.outcomes, passage.shows_working = self.outcomes, snapshot.settings.working
        for beat in beats:
            if isinstance(beat, Event):
                passage.tell(beat)
            elif isinstance(beat, Phrase):
                passage.say(self.words.phrase(beat))
            elif isinstance(beat, Remark):
                passage.say(small(" ".join(map(self.words.phrase, beat.notes))))
            elif isinstance(beat, Speech):
                passage.say(self._caption(beat))
        self.outcomes = passage.outcomes
        return passage.embeds

    def _caption(self, speech: Speech) -> str:
        """A move with no prose to show, or a link to the post that has it."""
        name, chosen, source = self.words.fighter(speech.fighter), self._choices(self.words, speech), speech.source
        if source is None:
            return small(" · ".join([name, *chosen]))
        claimed = [self.words("post-claimed", name=speech.author, text=source.proxy)] if source.proxy else []
        url = link(self.snapshot.duel.guild, source.channel, source.message)
        return f"✒️ {name} · {small(' · '.join([*chosen, *claimed]))} · [{self.words('post-link')}]({url})"

    def _choices(self, words: Words, speech: Speech) -> list[str]:
        return choices(words, self.snapshot.referee.catalogue[speech.move], speech.fields) if speech.move else []

    def person(self, beat: Beat) -> list[Embed]:
        if isinstance(beat, Verdict):
            text, by = verdict_text(self.words, beat), verdict_by(self.bare, beat)
            return embeds_of(text, VIOLET, title=self.bare("verdict-title"), footer=by)
        if isinstance(beat, Narration):
            by = self.bare("narrated-by", name=beat.author, entry=str(beat.entry))
            if beat.corrects:
                by = f"{capital(self.bare('corrects-entry', entry=str(beat.corrects)))} · {by}"
            return _prose(beat.text, self.bare("narration-author"), None, by, VIOLET, beat.entry)
        assert isinstance(beat, Speech)
        seat = self.snapshot.duel.seats.get(beat.fighter)
        notes = self._choices(self.bare, beat)
        if beat.corrects:
            notes.append(self.bare("corrects-entry", entry=str(beat.corrects)))
        notes.append(self.bare("written-by", name=beat.author, entry=str(beat.entry)))
        name = f"✒️ {self.bare.fighter(beat.fighter)}"
        return _prose(beat.text, name, seat.portrait if seat else None, capital(" · ".join(notes)), BLUE, beat.entry)


def _prose(text: str, author: str, icon: str | None, signature: str, colour: int, entry: int = 0) -> list[Embed]:
    pieces = chunks(prose(text), MAX_DESCRIPTION)
    made = [Embed(each, author=author, icon=icon, colour=colour, entry=entry) for each in pieces]
    made[-1].footer = clipped(signature, 500)
    return made


def quoted(text: str, name: str) -> list[Embed]:
    """Someone's own prose, shown back to them."""
    return _prose(text, f"✒️ {name}", None, "", BLUE)
