"""What a log's first entry says of the fight: its rules, its values, and who began it with what."""

from collections.abc import Iterator

from bot import rulebook_files
from bot.audit.checks.report import Fault, fault
from bot.journal.entries import Entry
from rules.core import house
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.reading import shown
from rules.core.referee import Referee, State, Step
from rules.core.rulings import Chair, Entrant
from rules.core.sheets import as_data


def referee_of(entry: Entry) -> Referee:
    """The rule set, or the rulebook file that the entry holds, with the values that the duel was fought under."""
    try:
        ruleset = rulebook_files.of_opening(entry.detail)
    except Refusal as refusal:
        raise fault(1, "fault-ruleset", text=shown(str(entry.detail["ruleset"]))) from refusal
    referee = Referee(ruleset, house.restore_values(ruleset, entry.detail["values"]))
    for found in _forbidden_values(referee):
        raise found
    return referee


def _forbidden_values(referee: Referee) -> Iterator[Fault]:
    """A server may change only the house's values, and only within their bounds."""
    ruleset, defaults = referee.ruleset, house.default_values(referee.ruleset)
    published = {each.path: each.value for each in house.settings(ruleset, defaults)}
    for each in house.settings(ruleset, referee.values) if referee.values != defaults else ():
        changed = each.path[0] != "presets" and each.value not in (None, published.get(each.path))
        if changed and (each.source != "house" or not each.field.allows(each.value)):
            yield fault(1, "fault-value", text=shown(".".join(each.path)))


def start(referee: Referee, entry: Entry, logged: State, dice: Dice) -> Step:
    """Starts the fight again. A sheet and the wounds carried in are the log's word, and are taken from its state."""
    entrants = []
    for member in entry.cast:
        fighter = logged.fighters[member.fighter]
        entrants.append(
            Entrant(
                member.fighter,
                member.side,
                as_data(fighter.sheet),
                member.npc,
                member.hidden,
                damage=fighter.old_damage if entry.revision else fighter.damage,
                own_health=fighter.own_health,
                opens=fighter.opens,
            )
        )
    chair = Chair(present=True, hold=logged.hold) if logged.chaired else None
    return referee.start(entrants, entry.detail["terms"]["options"], dice, chair)
