import pytest

from tests.bot.table import accepted, reply, tap


async def shown(table, name):
    return reply(await table.do(table.ada, "character show", name=name))


async def test_a_character_starts_from_the_default_preset(table):
    said = reply(await table.do(table.ada, "character create", name="Ada", ruleset="bannoch"))
    assert "preset “Swordsman”" in said
    assert "Weapon: **sword**" in said


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Niccolò", "niccolo"), ("D’Arco", "D'Arco"), ("D'Arco", "d’arco"), ("Ada  Rossi", " ADA rossi ")],
)
async def test_a_name_is_found_however_it_is_typed(table, name, typed):
    await table.character(table.ada, name=name)
    await table.character(table.ada, name="Zeno")
    assert " ".join(name.split()) in await shown(table, typed)
    assert list((await table.suggestions(table.ada, "character use", "name", typed)).values()) == [
        " ".join(name.split())
    ]
    assert "already" in await table.refused(table.ada, "character create", name=typed, ruleset="bannoch")


async def test_dan_and_daniel_coexist(table):
    for name in ("Daniel", "Dan"):
        await table.character(table.ada, name=name)
    assert "**Dan**" in await shown(table, "dan")
    assert "**Daniel**" in await shown(table, "dani")
    assert "more than one" in await table.refused(table.ada, "character show", name="da")
    assert "Did you mean “Daniel”" in await table.refused(table.ada, "character delete", name="danie")
    await table.do(table.ada, "character delete", name="Dan")
    assert "**Dan**" not in reply(await table.do(table.ada, "character list"))
    assert "**Daniel**" in reply(await table.do(table.ada, "character list"))


@pytest.mark.parametrize("locale", ["en-US", "it"])
async def test_an_autocomplete_label_works_as_its_value_does(table, locale):
    table.locales[table.ada.id] = locale
    rulesets = await table.suggestions(table.ada, "character create", "ruleset")
    assert len(rulesets) == 5
    for label, key in rulesets.items():
        presets = await table.suggestions(table.ada, "character create", "preset", ruleset=label)
        preset_label, preset = list(presets.items())[-1]
        by_label = await table.do(table.ada, "character create", name="Ada", ruleset=label, preset=preset_label)
        by_value = await table.do(table.ada, "character create", name="Eva", ruleset=key, preset=preset)
        assert reply(by_label) == reply(by_value).replace("Eva", "Ada")
    for label, value in (await table.suggestions(table.ada, "character show", "name")).items():
        assert await shown(table, label) == await shown(table, value)


async def test_the_character_in_use_is_the_one_that_challenges(table):
    for name in ("Prima", "Seconda"):
        await table.character(table.ada, name=name)
    await table.do(table.ada, "character use", name="prima")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert "**Prima**" in table.story


async def test_a_deleted_character_can_be_brought_back(table):
    await table.character(table.ada, preset="rider")
    before = await shown(table, "Ada")
    deleted = await table.do(table.ada, "character delete", name="Ada")
    assert "no character" in await table.refused(table.ada, "character show")
    accepted(await tap(table.ada, deleted.response, "Bring back"))
    assert await shown(table, "Ada") == before


async def test_a_fighting_character_cannot_be_deleted(table):
    await table.duel()
    assert "already in a fight" in await table.refused(table.ada, "character delete", name="Ada")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "x" * 41, "ruleset": "bannoch"}, "1 to 40"),
        ({"name": "\u200b", "ruleset": "bannoch"}, "1 to 40"),
        ({"name": "Ada", "ruleset": "banoch"}, "Did you mean “bannoch”"),
        ({"name": "Ada", "ruleset": "bannoch", "preset": "swordman"}, "Did you mean “swordsman”"),
    ],
)
async def test_a_bad_character_is_refused_with_its_cause(table, options, cause):
    assert cause in await table.refused(table.ada, "character create", **options)


async def test_a_server_sees_only_its_own_characters_and_duels(table):
    await table.duel()
    guild = table.env.create_guild("Elsewhere")
    channel, ada = guild.create_text_channel("arena"), guild.add_member(table.ada.user)
    assert "no character" in await table.refused(ada, "character list", channel=channel)
    assert "no duel 1" in await table.refused(ada, "duel status", channel=channel, duel=1)
    assert "no fight" in reply(await table.do(ada, "duel mine", channel=channel))


async def test_a_name_that_shows_nothing_is_refused(table):
    assert "A name needs" in await table.refused(table.ada, "character create", name="\u2800\u3164", ruleset="bannoch")
