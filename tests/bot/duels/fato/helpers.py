from bot.duels.fato.history import steps_in_force
from tests.bot.table import buttons, controls, tap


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


def with_buttons(result):
    """A long reply comes in several messages, and its buttons on the last."""
    return [result.response, *result.followups][-1]


async def panel(table):
    return with_buttons(await table.do(table.fato, "fato take"))


async def press(table, label):
    """Taps a control of the Fato's panel, on whichever page it is."""
    page = await panel(table)
    for other in ("More…", "NPCs…"):
        if label not in buttons(page) and other in buttons(page):
            turned = with_buttons(await tap(table.fato, await panel(table), other))
            page = turned if label in buttons(turned) else page
    return await tap(table.fato, page, label)


async def send(table, label, **given):
    """Fills in and sends one of the panel's forms. What is not given stays as the form has it."""
    form = await press(table, label)
    picked = {
        key: [each["value"] for each in control["options"] if each.get("default")]
        for key, control in controls(form).items()
        if "options" in control
    }
    typed = {key: control["value"] for key, control in controls(form).items() if control.get("value")}
    reason = {"reason": "r"} if "reason" in controls(form) else {}
    return await table.fato.submit_modal(form, picked | typed | reason | given)
