import re
from math import comb

import pytest

from bot.cards.buttons import percent
from rules.core.moves import Answer
from tests.bot.table import accepted, buttons, reply, tap


async def odds(table, who, **options):
    return reply(await table.do(who, "odds", **options))


def percents(text):
    return re.findall(r"\d+%", str(text))


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.624, "62%"), (0.999, ">99%"), (1 - 1e-12, "100%")]
)
def test_only_what_is_certain_shows_as_certain(chance, shown):
    assert percent(chance) == shown


async def test_the_card_and_autocomplete_show_the_rules_own_forecast(table, ruleset):
    await table.duel(ruleset)
    seen = await table.play_until(lambda seen: seen.pending[0].move("attack"))
    fighter = seen.pending[0].fighter
    forecast = seen.referee.forecast(seen.state, Answer(fighter, "attack"), [fighter])
    player, chance = table.player(seen.duel.player_of(fighter)), percent(forecast.chance)
    assert f"**Attack**: {chance} to hit · {round(forecast.damage, 1):g} damage" in await odds(table, player)
    shown = "0–100%" if ruleset == "bannoch-tempi" else chance
    assert f"Attack · {shown}" in await table.suggestions(player, "declare", "action")


async def test_two_pools_of_five_dice_give_the_chance_worked_out_by_hand(table):
    """Each die succeeds on 7 or more, and the attack needs more successes than the parry."""
    await table.duel()
    pool = [comb(5, k) * 0.4**k * 0.6 ** (5 - k) for k in range(6)]
    hits = percent((1 - sum(each**2 for each in pool)) / 2)
    assert f"Attack · {hits}" in buttons(table.prompt)


async def test_a_tag_shown_with_its_odds_can_be_used_as_it_is(table):
    await table.duel()
    lines = [each for each in (await odds(table, table.ada)).splitlines() if each.startswith("- ")]
    assert len(lines) > 3
    assert "the most damage" in lines[0]
    damages = [float(re.search(r"([\d.]+) damage", each)[1]) for each in lines]
    assert damages == sorted(damages, reverse=True)
    await table.move(table.ada, "attack", tags=" ".join(re.findall(r"\[.*?\]", lines[0])))
    said = await odds(table, table.bruno)
    assert re.search(r"\*\*Parry\*\*: \d+% to stop it · [\d.]+ damage taken", said)
    assert "Odds for Bruno" in said


async def test_a_spectator_sees_the_odds_of_whoever_is_due_in_their_own_language(table):
    await table.duel()
    assert await odds(table, table.carla) == await odds(table, table.ada)
    table.locales[table.carla.id] = "it"
    assert re.search(r"\d+% di colpire · \d,\d danni", await odds(table, table.carla))
    assert "It is up to Ada" in await table.refused(table.ada, "odds", fighter="Bruno")


async def test_there_are_no_odds_without_a_duel_under_way(table):
    assert await table.refused(table.ada, "odds")
    await table.duel()
    await table.do(table.ada, "duel surrender")
    assert "over" in await table.refused(table.ada, "odds")


async def test_a_sealed_declaration_does_not_change_the_other_players_odds(table):
    await table.duel("sfida")
    before = await odds(table, table.bruno)
    await table.move(table.ada, "move", tags="[metres -6]")
    assert percents(before)
    assert await odds(table, table.bruno) == before


async def test_a_server_can_turn_odds_off(table):
    await table.do(table.admin, "setup options", odds=False)
    await table.duel()
    assert "Attack" in buttons(table.prompt)
    assert not percents(await table.suggestions(table.ada, "declare", "action"))
    assert not percents((await tap(table.ada, table.prompt, "Attack")).modal)
    assert "turned odds off" in await table.refused(table.ada, "odds")


@pytest.mark.parametrize("hidden", [True, False])
async def test_only_the_fato_gets_odds_that_depend_on_a_hidden_sheet(table, ruleset, hidden):
    await table.roles()
    await table.character(table.ada, ruleset)
    await table.do(table.fato, "fato npc", ruleset=ruleset, name="Brigand", reason="An ambush", hidden=hidden)
    accepted(await tap(table.ada, table.prompt, "Join"))
    accepted(await tap(table.fato, table.card, "Let them in"))
    await table.do(table.fato, "fato hold", on=False)
    await table.do(table.fato, "fato resume")
    await table.play_until(lambda seen: any(each.fighter == "f1" and each.move("attack") for each in seen.pending))
    assert percents(await odds(table, table.fato, fighter="Brigand"))
    assert bool(percents(await odds(table, table.ada, fighter="Brigand"))) != hidden
    await table.move(table.fato, "attack", fighter="Brigand")
    await table.play_until(lambda seen: [each.fighter for each in seen.pending] == ["f2"])
    said = await odds(table, table.ada)
    assert ("hidden sheet" in said) == hidden
    for shown in (said, list(buttons(table.prompt)), await table.suggestions(table.ada, "declare", "action")):
        assert bool(percents(shown)) != hidden
