"""The card of `/odds`: the moves on offer, with the tags that change their odds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.cards.buttons import percent
from bot.errors import refuse
from bot.model.message import GREY, Embed, Message, embeds_of
from bot.model.snapshot import Snapshot
from bot.text import markdown_words
from bot.wording import words_for
from rules.core.moves import FATO, Answer, Decision, Move
from rules.core.odds import Forecast
from rules.core.tags import written
from rules.core.wording import Words
from rules.lab.outlook import Outlook, Prospect

MOST_FIGHTERS = 3
#: Under one move: the lines of variations, and the tags on each.
MOST_LINES, MOST_TAGS = 12, 4


def card(snapshot: Snapshot, fighter: str | None) -> Message:
    """As the caller may see it: for anyone but a fighter's own player, what a spectator could work out."""
    if not snapshot.settings.odds:
        refuse("odds-are-off")
    decisions = _asked_about(snapshot, fighter)
    words = markdown_words(snapshot.caller.language, snapshot.referee, snapshot.names)
    others = tuple(each.fighter for each in decisions[MOST_FIGHTERS:])
    embeds = [embed for decision in decisions[:MOST_FIGHTERS] for embed in _embeds(words, snapshot, decision)]
    return Message(words("odds-more", who=others) if others else "", embeds)


def _asked_about(snapshot: Snapshot, fighter: str | None) -> Sequence[Decision]:
    snapshot.must_be_under_way()
    due = [each for each in snapshot.pending if each.fighter != FATO] or refuse("odds-nobody-due")
    if fighter:
        seat = snapshot.seat_named(fighter)
        named = [each for each in due if each.fighter == seat.id]
        return named or refuse("odds-not-due", who=seat.id, other=tuple(each.fighter for each in due))
    return [each for each in due if snapshot.duel.player_of(each.fighter) == snapshot.caller.user] or due


def _embeds(words: Words, snapshot: Snapshot, decision: Decision) -> list[Embed]:
    outlook = Outlook(snapshot.referee, snapshot.state, decision, snapshot.duel.sees(snapshot.caller.user))
    blocks = {move.key: "\n".join(_Comparison(words, outlook, move).lines()) for move in decision.moves}
    lines = [block for block in blocks.values() if block]
    if without := tuple(key for key, block in blocks.items() if not block):
        lines.append(words("odds-none", move=without))
    bare = words_for(words.language, snapshot.referee, snapshot.names)
    notes = [bare("odds-hidden")] if outlook.has_secrets else []
    if any(blocks.values()) and not snapshot.state.options.training:
        notes.append(bare("odds-note", kind="defence" if decision.defence else "attack"))
    title = bare("odds-title", who=decision.fighter)
    return embeds_of("\n".join(lines), GREY, title=title, footer="\n".join(notes))


class _Comparison:
    """One move: plain, at its best, and with each single change that makes a difference."""

    def __init__(self, words: Words, outlook: Outlook, move: Move) -> None:
        self.words = words
        self.outlook = outlook
        self.move = move
        self.plain = outlook.weigh(outlook.plain(move))

    def lines(self) -> Iterator[str]:
        varied = self._varied()
        if not (self.plain.odds or varied):
            return
        name = f"**{self.words.name('move', self.move.key)}**{self._target()}"
        yield f"{name}: {self._figures(self.plain.odds)}" if self.plain.odds else name
        best = self.outlook.best_form(self.move)
        if best.odds and self._figures(best.odds) not in varied and len(tags := self._tags(best.answer)) > 1:
            praise = self.words("odds-best-defence" if self.outlook.decision.defence else "odds-best")
            praised = "" if self.outlook.state.options.training else f" ({praise})"
            yield f"- {' '.join(tags)}: {self._figures(best.odds)}{praised}"
        for figures, each in list(varied.items())[:MOST_LINES]:
            yield f"- {' / '.join(each[:MOST_TAGS])}{' …' if each[MOST_TAGS:] else ''}: {figures}"

    def _varied(self) -> dict[str, list[str]]:
        """The tags that give each set of figures, the best first."""
        answers = (each for field in self.move.fields for each in self.outlook.variations(self.plain.answer, field))
        prospects: list[Prospect] = sorted(map(self.outlook.weigh, answers), key=self.outlook.merit, reverse=True)
        found: defaultdict[str, list[str]] = defaultdict(list)
        for answer, odds in prospects:
            if odds:
                found[self._figures(odds)] += self._tags(answer)
        if self.plain.odds:
            found.pop(self._figures(self.plain.odds), None)
        return found

    def _target(self) -> str:
        several = self.plain.odds and len(self.outlook.state.fighters) > 2 and not self.outlook.decision.defence
        return f" → {self.words.fighter(self.plain.odds.against)}" if self.plain.odds and several else ""

    def _tags(self, answer: Answer) -> list[str]:
        changed = (each for each in self.move.fields if answer.fields[each.key] != each.default)
        return [
            f"[{self.words.label(field)}]" if field.kind == "flag" else tag
            for field in changed
            for tag in written(self.words, field, answer.fields[field.key])
        ]

    def _figures(self, odds: Forecast) -> str:
        kind = "defence" if self.outlook.decision.defence else "attack"
        training = "-training" if self.outlook.state.options.training else ""
        return self.words(f"odds-{kind}{training}", chance=percent(odds.chance), damage=round(odds.damage, 1))
