import pytest

from bot.duels.setup.sparring import PACE
from tests.bot.table import accepted, buttons, reply, tap, text_of


async def automatic_moves(table):
    return [each.entry.fighter for each in await table.journal() if each.entry.detail.get("automatic") == "autopilot"]


async def test_a_newcomer_spars_to_the_end_with_one_command_and_no_character(table, ruleset):
    said = reply(await table.do(table.ada, "duel spar", ruleset=ruleset))
    assert "borrowed the preset “Swordsman”" in said
    assert buttons(table.card)
    hints = set()

    def ended(seen):
        hints.update(line for line in text_of(table.card).splitlines() if line.startswith(("💡", "📖")))
        return seen.duel.status == "ended"

    await table.play_until(ended)
    # A bout can be over before its pupil has had a second turn.
    for seed in range(1, 5):
        if not any(each.startswith("📖") for each in hints):
            await table.do(table.ada, "duel spar", ruleset=ruleset)
            await table.play_until(ended, seed)
    assert len(hints) > 3
    assert any(each.startswith("📖") for each in hints)
    assert set(await automatic_moves(table)) == {"f2"}
    assert table.sql("SELECT * FROM characters") == []


async def test_a_bout_takes_my_character_the_level_the_opponent_and_the_terms(table):
    await table.character(table.ada, "myst", "archer", name="Isolde")
    await table.do(table.ada, "duel spar", level="hard", opponent="alabardiere", terms="[distance 20]")
    seen = await table.look()
    me, bot = seen.duel.seats.values()
    assert (me.name, me.preset, bot.preset, bot.autopilot) == ("Isolde", "archer", "halberdier", "hard")
    assert seen.state.options.distance == 20
    assert await automatic_moves(table)
    assert "%" in reply(await table.do(table.ada, "odds"))


async def test_a_bout_leaves_no_wounds_and_does_not_keep_the_character_from_a_duel(table):
    await table.do(table.admin, "setup options", wounds=True)
    await table.duel()
    before, yard = table.sql("SELECT * FROM characters"), table.guild.create_text_channel("yard")
    arena, table.channel = table.channel, yard
    await table.do(table.ada, "duel spar")
    assert (await table.finish(prefer=("pass", "parry"))).state.fighters["f1"].damage
    assert table.sql("SELECT * FROM characters") == before
    assert "💡" not in text_of(table.cards(arena)[-1])


async def test_a_forgotten_bout_closes_and_frees_its_channel(table):
    await table.do(table.ada, "duel spar")
    assert "1" in await table.refused(table.bruno, "duel spar")
    for _ in range(7):
        await table.env.advance_time(PACE / 6)
    assert (await table.look()).duel.ending.reason == "abandoned"
    await table.do(table.bruno, "duel spar")


@pytest.mark.parametrize(
    "options",
    [{"opponent": "dragon"}, {"character": "Nobody"}, {"terms": "[distanse 3]"}, {"ruleset": "chess"}],
    ids=str,
)
async def test_a_bout_that_is_refused_leaves_nothing_behind(table, options):
    assert await table.refused(table.ada, "duel spar", **options)


async def test_the_bot_makes_a_move_that_a_restart_interrupted(table, monkeypatch):
    await table.do(table.ada, "duel spar")
    monkeypatch.setattr(table.env.bot.workers.autopilot, "kick", lambda duel: None)
    await table.move(table.ada, "attack")
    assert not await automatic_moves(table)
    await table.restart()
    assert await automatic_moves(table)


async def stage(table, ruleset, **npc):
    await table.roles()
    await table.character(table.ada, ruleset)
    await table.do(table.fato, "fato npc", ruleset=ruleset, name="Brigand", reason="An ambush", **npc)
    accepted(await tap(table.ada, table.prompt, "Join"))
    accepted(await tap(table.fato, table.card, "Let them in"))
    await table.do(table.fato, "fato hold", on=False)
    await table.do(table.fato, "fato resume")


async def test_the_bot_plays_a_fatos_hidden_npcs_to_the_end(table, ruleset):
    await stage(table, ruleset, count=2, autopilot="hard" if ruleset == "sfida" else "easy")
    await table.finish()
    assert set(await automatic_moves(table)) == {"f1", "f2"}
    assert "💡" not in table.story


async def test_a_fato_hands_an_npc_to_the_bot_and_takes_it_back(table):
    await stage(table, "bannoch")
    assert not await automatic_moves(table)
    await table.do(table.fato, "fato autopilot", level="easy")
    made = await automatic_moves(table)
    assert made
    await table.do(table.fato, "fato autopilot", level="by_hand")
    await table.play_until(lambda seen: seen.pending[0].fighter == "f1")
    assert await automatic_moves(table) == made
