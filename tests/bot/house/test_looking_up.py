import pytest

from bot.cards import rules_pages
from bot.house import search
from rules import registry
from rules.core.referee import Referee
from tests.bot.table import reply


async def rules(table, who=None, **options):
    return reply(await table.do(who or table.carla, "rules", **options))


async def test_the_overview_is_of_the_rules_in_this_channel_or_else_the_callers_or_the_default(table):
    assert "Bannoch GDR, dice edition" in await rules(table)
    await table.character(table.carla, "myst")
    assert "myst.it" in await rules(table)
    await table.duel("runeforged")
    assert "runeforged.wiki" in await rules(table)
    assert "myst.it" in await rules(table, ruleset="Myst")


async def test_each_value_is_marked_with_where_it_comes_from_on_this_server(table):
    await table.do(table.admin, "setup house", setting="weapons.sword.damage", value="6")
    assert "**7** ‹site›" in await rules(table, query="rounds")
    assert "**1** ‹book›" in await rules(table, query="mani nude")
    assert "**one-handed** ‹house› · damage **6** ‹changed here›" in await rules(table, query="Spada")
    assert "default: 4" in await rules(table, query="weapons.sword.damage")
    other = table.env.create_guild("Elsewhere")
    stranger = other.add_member(table.env.create_user("eva"))
    elsewhere = await rules(table, stranger, channel=other.create_text_channel("arena"), query="Spada")
    assert "damage **4**" in elsewhere


async def test_words_are_found_in_either_language_and_a_slip_gets_the_nearest(table):
    assert "Shooting" in await rules(table, query="useful range cover")
    assert "Did you mean “halberd”?" in await table.refused(table.ada, "rules", query="halbred")
    offered = await table.suggestions(table.ada, "rules", "query", "alabar")
    assert next(iter(offered.items())) == ("Weapons › halberd", "weapons.halberd")
    assert "Rounds and dice" in await table.suggestions(table.ada, "rules", "query")


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_topic_and_table_is_found_by_its_id_and_title_and_has_a_page(ruleset, language):
    referee = Referee(registry.get(ruleset))
    for page in (each for each in search.pages(referee, language) if len(each.place) < 2):
        found = search.search(referee, language, page.id)
        assert found[0] == page or found[0].topic
        assert search.search(referee, language, page.title)[0].title == page.title or page.place
        text = "".join(each.text for each in rules_pages.page(language, referee, [page]).embeds)
        assert text.strip()
        assert "\\_" not in text, text
