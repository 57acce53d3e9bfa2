"""Says why an exchange went as it did, as a Fato would: the one thing that weighed most, then the verdict."""

from collections.abc import Iterator

from rules.bannoch_tempi.state import Exchange, Fight
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll

_DEXTERITY = ("dexterity", "gear")


def explain(fight: Fight, exchange: Exchange, verdict: str, attack: Roll, defence: Roll) -> Phrase:
    faster, slower = (attack, defence) if verdict in ("beaten", "glancing") else (defence, attack)
    _, cause, about = max(_causes(faster, slower), key=lambda each: each[0])
    of_counter = about == exchange.at and cause.rpartition("_")[0] in ("blow", "part")
    return say(
        f"reason-{verdict}",
        who=exchange.by,
        target=exchange.at,
        defence=exchange.defence,
        blow=exchange.counter_blow if of_counter else exchange.blow,
        part=exchange.counter_part if of_counter else exchange.part,
        cause=cause,
        other=about,
        guard=fight.state.fighters[about].guard,
    )


def _causes(faster: Roll, slower: Roll) -> Iterator[tuple[int, str, str]]:
    """Each thing that told for the faster action, with its weight and whose it is. The first wins a tie."""
    yield 0, "even", faster.by
    alike = {(term.key, term.value) for term in faster.terms} & {(term.key, term.value) for term in slower.terms}
    for roll, sign, effect in ((slower, -1, "hinders"), (faster, 1, "helps")):
        for term in reversed(roll.terms):
            if term.key not in _DEXTERITY and (term.key, term.value) not in alike:
                yield sign * term.value, f"{term.key}_{effect}", roll.by
    yield _dexterity(faster) - _dexterity(slower), "dexterity_helps", faster.by


def _dexterity(roll: Roll) -> int:
    return sum(term.value for term in roll.terms if term.key in _DEXTERITY)
