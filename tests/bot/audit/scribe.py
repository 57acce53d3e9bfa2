"""Journals of random fights, written with no Discord or database, and the ones that are kept for each revision.

    python -m tests.bot.audit.scribe

records today's revision in `revisions/`. A file that is there is never made again.
"""

import lzma
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec

from bot import rulebook_files
from bot.audit import archive
from bot.journal.dice import ProvableDice, commitment
from bot.journal.entries import BEFORE_THE_FIRST, FORMAT, Entry, Member, Record
from rules import registry
from rules.core import rulings
from rules.core.errors import Refusal
from rules.core.moves import Answer
from rules.core.random_play import random_value
from rules.core.referee import Referee
from rules.core.revisions import REVISION
from rules.core.state import Ending, Modifier
from tests.rules.helpers import any_answer, random_sheet

FOLDER = Path(__file__).with_name("revisions")


class Scribe:
    """One fight with any sheets, terms, moves and rulings, until it ends or has `most` entries."""

    def __init__(self, referee, seed, most=40, fighters=None):
        self.referee, self.random, self.records = referee, Random(seed), []
        self.secret = self.random.randbytes(32).hex()
        self._open(fighters or self.random.choice((2, 2, 3, 4)))
        while self.state.ending is None and len(self.records) < most - 2:
            with suppress(Refusal):
                self.step(self._anything())
        if self.state.ending is None:
            self.step(rulings.End(Ending(None, "ruling")))
        self._write(self._draft("closed", reveals=[self.secret]))

    @property
    def archive(self):
        leaves = [archive.Leaf(each.hash, each.body.decode(), _contents(each)) for each in self.records]
        return archive.archive_of(leaves, self.records[-1].hash)

    def _entrant(self, number):
        random = self.random
        npc = random.random() < 0.2
        side = f"s{number if number < 3 else random.randint(1, 3)}"
        wounds = random.choice((0, 0, 0, 3))
        return rulings.Entrant(f"f{number}", side, random_sheet(self.referee, random, npc), npc, damage=wounds)

    def _options(self):
        fields = (each for each in self.referee.option_fields if self.random.random() < 0.2)
        return {each.key: random_value(each, self.random.random) for each in fields}

    def _open(self, count):
        referee, random = self.referee, self.random
        while not self.records:
            entrants = [self._entrant(each) for each in range(1, count + 1)]
            options = self._options()
            chair = random.choice((None, None, rulings.Chair(True), rulings.Chair(True, hold=True)))
            detail = {"ruleset": referee.ruleset.key, "values": referee.values, "terms": {"options": options}}
            detail |= {"rulebook": referee.ruleset.text} if referee.ruleset.text else {}
            cast = [Member(each.id, each.side, None, npc=each.npc) for each in entrants]
            record = self._draft("opened", commits=commitment(self.secret), detail=detail, cast=cast)
            with suppress(Refusal):
                self._resolve(record, lambda dice: referee.start(entrants, options, dice, chair))  # noqa: B023

    def _anything(self):
        if self.random.random() < 0.12:
            return self._ruling()
        if self.state.strike:
            return self.random.choice([rulings.Publish()] * 4 + [rulings.Publish(True), rulings.Publish(False)])
        return self.referee.check(self.state, any_answer(self.referee, self.state, self.random))

    def _ruling(self):
        random, ruleset = self.random, self.referee.ruleset
        who, scope = random.choice(list(self.state.fighters)), random.choice(("attack", "defence", "damage", "any"))
        modifier = Modifier(len(self.records) + 1, who, scope, random.choice((-2, 1, 3)), random.random() < 0.5)
        conditions = [rulings.Condition(who, key, random.randint(0, top)) for key, top in ruleset.conditions.items()]
        fields = (each for each in self.referee.option_fields if each.key in ruleset.circumstances)
        kinds = (
            [rulings.Modify(modifier)],
            conditions,
            conditions,
            [rulings.Circumstance(each.key, random_value(each, random.random)) for each in fields],
            [rulings.Trial(who, score) for score in ruleset.testable],
            [rulings.Damage(who, 3), rulings.Damage(who, -2), rulings.Lift(who), rulings.Chair(random.random() < 0.5)],
            [rulings.Admit(self._entrant(len(self.state.fighters) + 1)), rulings.Remove(who)],
        )
        return random.choice(random.choice([each for each in kinds if each]))

    def step(self, given):
        if isinstance(given, Answer):
            record = self._draft("answer", actor="p1", fighter=given.fighter, answer=given)
            self._resolve(record, lambda dice: self.referee.apply(self.state, given, dice))
        else:
            record = self._draft("ruling", actor="p2", ruling=given, saw_dice=False)
            record.enclose("reason", "So be it.", "personal", "p2")
            self._resolve(record, lambda dice: self.referee.rule(self.state, given, dice))

    def _draft(self, kind, **fields):
        number, previous = len(self.records) + 1, self.records[-1].hash if self.records else BEFORE_THE_FIRST
        common = {"format": FORMAT, "revision": REVISION, "duel": self.secret[:16], "at": 1.8e9 + 60 * number}
        return Record(Entry(number=number, previous=previous, kind=kind, **common, **fields))

    def _resolve(self, record, step):
        entry = record.entry
        entry.nonce = str(10**18 + entry.number)
        dice = ProvableDice(self.secret, entry.nonce)
        self.state, entry.events = step(dice)
        entry.dice = dice.rolled
        self._write(record)

    def _write(self, record):
        record.entry.state = msgspec.Raw(self.referee.dump(self.state))
        record.entry.state_version = self.referee.ruleset.version
        record.close()
        self.records.append(record)


def _contents(record):
    return {role: archive.Content(each.salt, each.content) for role, each in record.enclosed.items()}


def recorded(revision):
    """The fights that were recorded under a revision."""
    return msgspec.json.decode(
        lzma.decompress((FOLDER / f"{revision}.json.xz").read_bytes()), type=list[archive.Archive]
    )


if __name__ == "__main__":
    target = FOLDER / f"{REVISION}.json.xz"
    if target.exists():
        sys.exit(f"Revision {REVISION} is recorded. If the rules have changed since, raise REVISION.")
    counts = dict.fromkeys(registry.available(), 20) | dict.fromkeys(rulebook_files.EXAMPLES, 4)
    referees = {key: Referee(rulebook_files.find(key)) for key in counts}
    fights = [Scribe(referees[key], seed).archive for key, count in counts.items() for seed in range(count)]
    target.write_bytes(lzma.compress(msgspec.json.encode(fights)))
