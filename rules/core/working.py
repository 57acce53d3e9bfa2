"""Words a roll's working: its dice, each named term, and the total."""

from collections.abc import Collection, Iterable

from rules.core.events import REVEALED, Event, Strike
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll, Rolled, Term, succeeds
from rules.core.wording import Words

MASK = "?"


def working(
    words: Words, rolled: Rolled, hidden: Collection[str] = (), *, sources: bool = False, changed: Collection[str] = ()
) -> str:
    """One line, such as `Ada, attack: 1d20 [14] + 3 strength = 17`. `hidden` fighters' numbers are masked.

    With `sources` each term says where it comes from. `changed` has the keys of those that a server changed, and
    `dice` if it changed them.
    """
    roll = rolled.roll
    head = f"{words.fighter(roll.by)}, {words.name('roll', roll.label)}: "
    masked = roll.by in hidden or any(term.of in hidden for term in (*roll.terms, *roll.pool))
    total = MASK if masked and not roll.count else _total(words, rolled)
    if roll.by in hidden:
        return head + (MASK if roll.under else total)
    parts = [_dice(words, rolled, hidden, sources, changed)] if roll.count else []
    parts += [_term(words, term, hidden, sources, changed) for term in roll.terms if term.value or term.of in hidden]
    for scale in roll.scales:
        factor = f"× {scale.times}" if scale.over == 1 else f"× {scale.times}/{scale.over}"
        parts = [f"({_joined(parts)})" if len(parts) > 1 else _joined(parts)]
        parts.append(f"{factor} {words.name('term', scale.key)}{_change(words, scale.key, changed)}")
    line = f"{_joined(parts)} = {total}" if parts else total
    if roll.needs is not None:
        against = MASK if hidden and not roll.under else str(roll.needs)
        line += f" ({words('working-under' if roll.under else 'working-needs', needs=against)})"
    return head + line


def _change(words: Words, key: str, changed: Collection[str]) -> str:
    return f" ‹{words.name('source', 'changed')}›" if key in changed else ""


def _total(words: Words, rolled: Rolled) -> str:
    return words("working-successes", count=rolled.total) if rolled.roll.success else _signed(rolled.total)


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _joined(parts: Iterable[str]) -> str:
    return " ".join(parts).removeprefix("+ ")


def _dice(words: Words, rolled: Rolled, hidden: Collection[str], sources: bool, changed: Collection[str]) -> str:
    roll = rolled.roll
    text = f"{roll.count}d{roll.sides}{_change(words, 'dice', changed)}"
    pool = [_term(words, term, hidden, sources, changed) for term in roll.pool if term.value]
    if pool:
        text += f" ({_joined(pool)})"
    text += f" [{' '.join(_face(roll, face) for face in rolled.faces)}]"
    if roll.keep == "all":
        return text
    kept = words.name("working", roll.keep) if roll.kept == 1 else words(f"working-{roll.keep}-few", count=roll.kept)
    return f"{text} {kept}"


def _face(roll: Roll, face: int) -> str:
    if roll.success and succeeds(roll, face):
        return f"{face}✓"
    return f"{face}!" if roll.explode and face == roll.sides else str(face)


def _term(words: Words, term: Term, hidden: Collection[str], sources: bool, changed: Collection[str]) -> str:
    name = words.fighters.get(term.key) or words.name("term", term.key)
    if term.key in changed:
        name += _change(words, term.key, changed)
    elif sources:
        name += f" ‹{words.name('source', term.source)}{f' #{term.ruling}' if term.ruling else ''}›"
    if term.of in hidden:
        return f"± {MASK} {name}"
    return f"{'−' if term.value < 0 else '+'} {abs(term.value)} {name}"


def ruled(words: Words, strike: Strike | None, hidden: Collection[str] = ()) -> list[str]:
    """The last line of an overruled outcome's working: what stands in place of the sums above it."""
    if strike is None or not strike.overruled:
        return []
    if strike.attempt:
        return [words("working-ruled", result="success" if strike.hit else "failure", damage=0)]
    result = "miss" if not strike.hit else "damage" if strike.damage and strike.at not in hidden else "hit"
    return [words("working-ruled", result=result, damage=strike.damage)]


def veiled(event: Event, hidden: Collection[str]) -> Event:
    """An event without the damage that a blow does to a hidden fighter, from which their armour would follow."""
    blow = event.blow
    if blow is None or not blow.hit or blow.at not in hidden:
        return event
    sums = [each.roll for each in blow.working[-1:] if each.roll.floor is not None]
    absorbed = any(term.of == blow.at for roll in sums for term in roll.terms)
    return Event(say("outcome-veiled", who=blow.by, target=blow.at), strike=blow) if blow.damage or absorbed else event


def sentence(words: Words, event: Event) -> str:
    """An event in words, with the reason if it is an outcome. A marker has none."""
    if event.phrase.key == REVEALED:
        return ""
    told = words.phrase(event.phrase)
    return f"{told} {words.phrase(event.strike.reason)}" if event.strike else told


def problem(words: Words, phrase: Phrase) -> str:
    """One of a refusal's problems, with its line if it has one."""
    text = words.phrase(phrase)
    return words("at-line", line=str(phrase.args["line"]), problem=text) if "line" in phrase.args else text
