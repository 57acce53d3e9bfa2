from bot.duels.fato.history import steps_in_force


async def strikes(table):
    """The outcomes that stand."""
    return [event.strike for record in steps_in_force(await table.journal()) for event in record.events if event.strike]


async def first_outcome(table, seed=0):
    await table.play_until(lambda seen: seen.duel.fresh_outcome, seed)
    return (await strikes(table))[-1]


async def held_outcome(table):
    await table.do(table.fato, "fato hold")
    return (await table.play_until(lambda seen: seen.state.strike)).state.strike


async def damage(table):
    return {fighter.id: fighter.damage for fighter in (await table.look()).state.fighters.values()}
