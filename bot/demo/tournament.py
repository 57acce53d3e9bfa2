"""A tournament in the demo, in which all but Ada and Bruno play by themselves.

The page shows one channel, so the bot is not allowed threads there, and the matches are fought in turn.
"""

from itertools import cycle, islice
from random import Random

import simcord

from bot.demo import playing
from bot.demo.stage import Stage
from bot.wording import words_for

_NAMES = ("Niccolò", "Élodie", "Søren", "Zoë", "Iñigo", "Łucja", "Maëlle", "Ginevra", "Björn", "Ottavia", "Ömer")
_EPITHETS = ("", " il Rosso", " di Pietralba", " Lamafredda", " del Guado", " Occhiofino")


async def hold(stage: Stage, ruleset: str, language: str, size: int) -> dict[int, simcord.MemberActor]:
    """Starts it, and returns the other entrants by id."""
    guild, channel = stage.channel.guild, stage.channel
    assert guild is not None
    names = islice((name + epithet for epithet in cycle(_EPITHETS) for name in _NAMES), size - 2)
    others = [guild.add_member(stage.env.create_user(each)) for each in names]
    await stage.fato.slash(channel, "tournament create", name=words_for(language)("demo-cup"), ruleset=ruleset)
    for each in (stage.ada, stage.bruno, *others):
        await each.slash(stage.wings, "tournament join")
    await stage.fato.slash(stage.wings, "tournament start")
    return {each.id: each for each in others}


async def play_on(stage: Stage, others: dict[int, simcord.MemberActor]) -> None:
    """Makes the others' moves. In a match between two of them, one gives in at once."""
    while (snapshot := await playing.latest(stage)).duel.status == "running":
        players = [others.get(seat.user or 0) for seat in snapshot.duel.seats.values()]
        asked = ((others.get(snapshot.duel.player_of(each.fighter) or 0), each) for each in snapshot.pending)
        if all(players) and (loser := Random().choice(players)):
            await loser.slash(stage.channel, "duel surrender")
        elif due := [(player, decision) for player, decision in asked if player]:
            text = words_for(snapshot.language)("demo-other")
            await playing.move(stage, due[0][0], snapshot, due[0][1], text)
        else:
            return
