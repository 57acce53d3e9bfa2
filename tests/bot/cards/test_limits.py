"""Twenty fighters with the longest names fit Discord, whose limits SimCord enforces on every post."""

from random import Random

from tests.bot.table import accepted, buttons


async def test_every_prompt_outcome_and_form_fits_with_twenty_fighters(table, ruleset, caplog):
    """In Italian, which runs longer."""
    await table.roles()
    await table.do(table.admin, "setup language", language="it")
    table.locales[table.fato.id] = "it"
    await table.do(table.fato, "fato stage", ruleset=ruleset)
    presets = list((await table.look()).referee.values.presets)
    for index in range(5):
        name = f"{'*_' * 18}{index}"
        await table.do(
            table.fato,
            "fato npc",
            preset=presets[index % len(presets)],
            name=name,
            count=4,
            side="alone",
            hidden=False,
            reason="r",
        )
    await table.do(table.fato, "fato hold", on=False)
    await table.do(table.fato, "fato resume")
    random, opened = Random(3), set()
    for _ in range(55):
        seen = await table.look()
        decision = seen.pending[0]
        for move in decision.moves:
            if move.key not in opened and not move.instant:
                opened.add(move.key)
                assert (await table.slash(table.fato, "declare", action=move.key, fighter=decision.fighter)).modal
        await table.step(random, prefer=("confirm", "attack"), text="Long. " * 600 if random.random() < 0.1 else "…")
        assert 0 < len(buttons(table.prompt)) <= 25
    accepted(await table.slash(table.fato, "duel status"))
    accepted(await table.slash(table.fato, "fato take"))
    assert {"💥", "🛡"} & set(table.story)
    assert not caplog.records
