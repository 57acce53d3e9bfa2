from random import Random

from bot.house import files
from bot.model.figures import Figures
from bot.wording import words_for
from rules import registry
from rules.core import house
from rules.core.referee import Referee
from tests.bot.table import accepted, buttons, controls, reply, tap


async def setup(table, **options):
    return await table.do(table.admin, "setup house", **options)


async def test_a_change_is_versioned_and_logged_and_touches_no_running_duel(table):
    await table.duel()
    changed = await setup(table, setting="Salute di base", value="30")
    assert "version 1" in reply(changed)
    assert "10 → **30**" in reply(changed)
    assert (await table.look()).referee.values.base_health == 10
    assert table.sql("SELECT actor, subject FROM changes WHERE kind = 'house'") == [(table.admin.id, "bannoch v1")]
    assert "Nothing changed" in reply(await setup(table, setting="base_health", value="30"))
    assert "**30** ‹changed here›" in reply(await setup(table))
    await table.do(table.ada, "duel surrender")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert (await table.look()).referee.values.base_health == 30


async def test_a_change_can_be_undone_reset_and_restored(table):
    first = await setup(table, setting="armi › spada › danno · 4", value="6")
    second = await setup(table, setting="weapons.Katana", value="damage 5, categoria: leggera")
    assert "Katana: category **light** · damage **5**" in reply(second)
    assert "changed again" in await table.refusal(lambda: tap(table.admin, first.response, "Undo"))
    assert "Katana: removed" in reply(await tap(table.admin, second.response, "Undo"))
    assert "6 → **4**" in reply(await setup(table, action="reset"))
    assert "Katana" in reply(await setup(table, action="restore", value="2"))
    history = reply(await setup(table, action="history"))
    assert history.index("Version 5") < history.index("Version 1")
    assert ", aldo" in history


async def test_a_wrong_change_is_refused_with_its_cause(table):
    for options, said in [
        ({"setting": "success", "value": "5"}, "a server cannot change it"),
        ({"setting": "base_health", "value": "0"}, "from 1 to 100"),
        ({"setting": "base_helth", "value": "9"}, "Did you mean “base health”?"),
        ({"setting": "weapons.swrod.damage", "value": "9"}, "Did you mean “sword”?"),
        ({"setting": "weapons.sword", "value": "damage 5, damage 6"}, "more than once"),
        ({"setting": "weapons.sword", "value": "5"}, "is not a name"),
        ({"setting": "weapons.dagger.category", "value": "two-handed"}, "“Duellist” would not be legal"),
        ({"setting": "armours.Spada", "action": "set"}, "already names something else"),
        ({"setting": "base_health", "action": "set"}, "new value"),
        ({"value": "9"}, "which setting"),
        ({"setting": "base_health", "value": "9", "action": "reset"}, "do not go together"),
        ({"action": "restore", "value": "7"}, "from 0 to 0"),
        ({"action": "import"}, "Attach"),
        ({"file": ("a.toml", b"# nothing")}, "no house rules"),
        (
            {"file": ("a.toml", b'ruleset = "myst"\nguard_bonus = 1'), "ruleset": "sfida"},
            "Line 1: This file is for myst",
        ),
    ]:
        assert said in await table.refused(table.admin, "setup house", **options)


async def test_a_files_problems_are_listed_together_by_line(table):
    text = "[casa]\nbase_helth = 9\nwalk = 9\n[casa.armi]\nspada = { danno = 99 }\n[casa.presets.Eroe]\narma = 'katan'"
    said = await table.refused(table.admin, "setup house", file=("a.toml", text.encode("utf-16")))
    assert [line.removeprefix("⚠️ ")[:7] for line in said.split("\n")] == ["Line 2:", "Line 3:", "Line 5:", "Line 7:"]


async def test_an_export_brings_the_same_rules_back(table):
    await setup(table, ruleset="runeforged", setting="weapons.Spada d'Arà", value="danno 1d8+1, reach 2,5")
    await setup(table, ruleset="runeforged", setting="presets.Eroe", value="forza 4, arma spada d’arà")
    [file] = (await setup(table, ruleset="runeforged", action="export")).response.attachments
    saved = (file.filename, await file.read())
    assert "Nothing changed" in reply(await setup(table, file=saved))
    await setup(table, ruleset="runeforged", action="reset")
    await setup(table, file=saved)
    await table.character(table.ada, "runeforged", "Eroe")
    assert "Spada d'Arà" in reply(await table.do(table.ada, "character show"))


def test_the_published_figures_export_and_import_as_no_change(ruleset):
    referee = Referee(registry.get(ruleset))
    for language in ("en", "it"):
        named, typed = files.parse(files.write(words_for(language, referee), Figures(referee)), None)
        assert named == ruleset
        assert house.pruned(house.read_changes(referee.ruleset, typed), house.default_tree(referee.ruleset)) == {}


def test_rows_named_much_like_published_ones_export_and_import_whole(ruleset):
    rules = registry.get(ruleset)
    defaults = house.default_tree(rules)
    twins = {table: {f"{list(defaults[table])[-1]}x": {}} for table in Figures(Referee(rules)).open_tables}
    labels = {row: row for rows in twins.values() for row in rows}
    referee = Referee(rules, house.changed_values(rules, twins | {"labels": labels}))
    _, typed = files.parse(files.write(words_for("en", referee), Figures(referee)), None)
    assert house.changed_values(rules, house.read_changes(rules, typed)) == referee.values


async def test_removing_a_row_in_use_is_told_to_staff_and_to_the_player_who_can_mend_it(table):
    await setup(table, setting="weapons.Katana", action="set")
    for who in (table.ada, table.bruno):
        await table.character(who)
    await table.do(table.ada, "character edit", changes="weapon katana")
    assert "cannot fight until edited: Ada" in reply(await setup(table, action="reset", setting="weapons.katana"))
    for said in (
        reply(await table.do(table.ada, "character show")),
        await table.refused(table.ada, "duel challenge", opponent=table.bruno),
    ):
        assert "no longer fits" in said
        assert "weapon cannot be “katana”" in said
    await table.do(table.ada, "character edit", changes="weapon axe")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)


async def test_tables_grown_past_what_a_list_holds_break_no_form_card_or_duel(table, ruleset):
    tables = Figures(Referee(registry.get(ruleset))).open_tables
    rows = "".join(f'[{name}."{f"{name} *{count}* ":x<40}"]\n' for name in tables for count in range(30))
    await setup(table, ruleset=ruleset, file=("a.toml", rows.encode()))
    await setup(table, ruleset=ruleset)
    await table.do(table.ada, "rules", ruleset=ruleset, query="weapons")
    await table.duel(ruleset, (f"{'presets *29* ':x<40}", None))
    card = (await table.do(table.ada, "character edit", changes=f"weapon: {'weapons *29* ':x<40}")).response
    opened = [controls(await table.ada.click(card, custom_id=each)) for each in buttons(card).values()]
    assert [each["weapon"]["value"] for each in opened if "weapon" in each] == [f"{'weapons *29* ':x<40}"]
    random = Random(0)
    for _ in range(2):
        seen = await table.look()
        player = table.player(seen.duel.player_of(seen.pending[0].fighter))
        assert controls(await table.slash(player, "declare", action=seen.pending[0].moves[0].key))
        await table.step(random)


async def test_autocomplete_offers_only_what_can_change_and_its_labels_work(table):
    offered = await table.suggestions(table.admin, "setup house", "setting", "spada danno")
    assert offered["Weapons › sword › damage · 4"] == "weapons.sword.damage"
    assert "success" not in (await table.suggestions(table.admin, "setup house", "setting", "success")).values()
    assert "light" in await table.suggestions(table.admin, "setup house", "value", setting="weapons.sword.category")
    accepted(await setup(table, setting="Weapons › sword › damage · 4", value="5"))
    assert "from 0 to 30" in reply(await setup(table, setting="weapons.sword.damage"))


async def test_a_weapon_and_its_plus_or_minus_are_different_rows(table):
    await setup(table, setting="weapons.Lama +1", value="damage 5")
    await setup(table, setting="weapons.Lama -1", value="damage 3")
    await table.duel()
    weapons = (await table.look()).referee.values.weapons
    assert sorted(each.damage for key, each in weapons.items() if key.startswith("lama")) == [3, 5]


async def test_a_loose_dash_in_a_row_is_not_read_as_a_plus(table):
    assert "minus" in await table.refused(table.admin, "setup house", setting="poste.Boar", value="attack dice - 2")


async def test_the_log_names_a_servers_rows_even_once_they_are_gone(table):
    await table.roles()
    await setup(table, setting="weapons.Lama Nera", action="set")
    await table.character(table.ada)
    await table.do(table.admin, "setup options", approval=True)
    await table.do(table.ada, "character edit", changes="weapon lama nera")
    assert "Ada" in reply(await setup(table, action="reset"))
    said = reply(await table.do(table.staff, "audit changes"))
    assert ("Lama Nera: new" in said, "Lama Nera: removed" in said, "sword → Lama Nera" in said) == (True,) * 3
