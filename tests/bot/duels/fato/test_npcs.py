from tests.bot.duels.fato.helpers import strikes
from tests.bot.table import accepted, buttons, reply, tap, text_of


async def test_a_fato_stages_a_whole_fight_against_hidden_npcs(table, ruleset):
    await table.roles()
    await table.character(table.ada, ruleset)
    await table.do(table.fato, "fato npc", ruleset=ruleset, name="Brigand", count=2, reason="An ambush")
    assert "two sides" in await table.refused(table.fato, "fato resume")
    accepted(await tap(table.ada, table.prompt, "Join"))
    accepted(await tap(table.fato, table.card, "Let them in"))
    await table.do(table.fato, "fato hold", on=False)
    await table.do(table.fato, "fato resume")
    assert list((await table.look()).names.values()) == ["Brigand 1", "Brigand 2", "Ada"]
    for who, exact in ((table.ada, 1), (table.fato, 3)):
        lines = reply(await table.do(who, "duel status")).splitlines()
        assert len([each for each in lines if "▰" in each and "/" in each]) == exact
    await table.finish()
    assert [each for each in await strikes(table) if each.by != "f3"]
    own_rolls = [line for line in table.story.splitlines() if line.startswith(("🎲 Brigand", "Σ Brigand"))]
    assert own_rolls
    assert not [line for line in own_rolls if "[" in line or "+" in line]


async def test_an_npc_comes_from_a_sheet_with_changes(duel):
    table = duel
    await table.character(table.fato, preset="rider", name="Captain")
    await table.do(table.fato, "fato npc", preset="Captain", sheet="[forza 9]", hidden=False, reason="r")
    sheet = (await table.look()).state.fighters["f3"].sheet
    assert (sheet.strength, sheet.mount) == (9, "horse")
    assert "from 1 to 30" in await table.refused(table.fato, "fato npc", sheet="forza 99", reason="r")
    assert "at most 20" in await table.refused(table.fato, "fato npc", count=18, reason="r")


async def test_a_fight_with_npcs_freezes_when_its_fato_leaves(table):
    await table.roles()
    await table.duel("runeforged")
    await table.do(table.fato, "fato npc", reason="r")
    await table.do(table.fato, "fato leave")
    assert "only under a Fato" in text_of(table.card)
    assert list(buttons(table.card)) == ["Take the chair (Fato)"]


async def test_the_first_npc_has_nobody_to_side_with(table):
    await table.roles()
    assert "nobody to choose" in await table.refused(table.fato, "fato npc", side="Horde", reason="r")
