"""The Fato's own voice: sentences in an embed, with their working in the small print of its footer."""

from collections.abc import Collection, Iterable, Mapping

from bot.model.message import GOLD, MAX_FOOTER, RED, Embed
from bot.text import chunks, markdown_words
from bot.wording import words_for
from rules.core.events import REVEALED, Event, Strike
from rules.core.referee import Referee
from rules.core.rolls import Rolled
from rules.core.working import ruled, veiled, working

#: Short enough that an embed with a full footer still fits a message, and leaves room for the card's own footer.
MOST_TEXT, MOST_SMALL_PRINT = 3500, MAX_FOOTER - 150


def _sign(strike: Strike) -> str:
    if strike.attempt:
        return "✅" if strike.hit else "❌"
    return "💥" if strike.hit else "🛡️"


class Passage:
    """Builds as many embeds as it needs, and starts a new one for each outcome after the first."""

    def __init__(self, language: str, referee: Referee, names: Mapping[str, str], hidden: Collection[str] = ()) -> None:
        #: For sentences, which are Markdown, and for small print, which is not.
        self.words, self.bare = markdown_words(language, referee, names), words_for(language, referee, names)
        self._hidden = hidden
        self._has_outcome = False
        self.embeds: list[Embed] = []
        #: How many outcomes have been told before the next one, which is worded accordingly.
        self.outcomes = 0
        self.shows_working = True

    def say(self, text: str) -> None:
        for piece in chunks(text, MOST_TEXT):
            if not self.embeds or len(self.embeds[-1].text) + len(piece) >= MOST_TEXT:
                self._start()
            self.embeds[-1].text = f"{self.embeds[-1].text}\n{piece}".lstrip("\n")

    def small_print(self, text: str) -> None:
        for piece in chunks(text, MOST_SMALL_PRINT):
            if not self.embeds or len(self.embeds[-1].footer) + len(piece) >= MOST_SMALL_PRINT:
                self._start()
            self.embeds[-1].add_to_footer(piece)

    def working(self, rolls: Iterable[Rolled]) -> None:
        for rolled in rolls if self.shows_working else ():
            self.small_print(f"{'🎲' if rolled.faces else 'Σ'} {working(self.bare, rolled, self._hidden)}")

    def tell(self, event: Event) -> None:
        if event.phrase.key == REVEALED:
            return
        if self._has_outcome and (event.strike or event.working):
            self._start()
        told = self.words.phrase(veiled(event, self._hidden).phrase, self.outcomes)
        if event.strike is not None:
            told = f"{_sign(event.strike)} **{told}** {self.words.phrase(event.strike.reason)}"
        elif event.phrase.key in ("duel-won", "duel-not-won"):
            told = f"🏁 **{told}**"
        self.say(told)
        if event.strike is not None:
            self._has_outcome, self.outcomes = True, self.outcomes + 1
            self.embeds[-1].colour = RED if event.blow and event.blow.hit else GOLD
        self.working(event.rolls)
        for line in ruled(self.bare, event.strike, self._hidden):
            self.small_print(f"⚖️ {line}")

    def _start(self) -> None:
        self.embeds.append(Embed())
        self._has_outcome = False
