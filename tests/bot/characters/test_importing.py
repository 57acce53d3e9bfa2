from tests.bot.table import accepted, buttons, controls, reply, tap


def last(result):
    return [result.response, *result.followups][-1]


async def test_an_import_shows_what_it_understood_and_saves_once_when_confirmed(table, stored):
    file = ("ada.txt", "La mia scheda\r\nNome: Àda\r\nForza: 7\r\nDES 3".encode("cp1252"))
    shown = await table.do(table.ada, "character import", file=file)
    for part in ("**Àda**", "Strength\N{NO-BREAK SPACE}**7**", "at the default: mastery, endurance", "La mia scheda"):
        assert part in reply(shown)
    assert not table.sql("SELECT * FROM characters")
    await table.restart()
    accepted(await tap(table.ada, last(shown), "Save"))
    saved = await stored(table.ada)
    assert (saved.name, saved.ruleset, saved.sheet["strength"], saved.preset) == ("Àda", "bannoch", 7, None)
    assert "already saved" in await table.refusal(lambda: tap(table.ada, last(shown), "Save"))
    shown = await table.do(table.ada, "character import", text="forza 8, des 3", name="ada")
    assert "Strength: 7 → **8**" in reply(shown)
    accepted(await tap(table.ada, last(shown), "Cancel"))
    await table.refusal(lambda: tap(table.ada, last(shown), "Save"))


async def test_with_no_file_or_text_a_form_opens_and_refused_text_comes_back_in_it(table, stored):
    form = await table.slash(table.ada, "character import", ruleset="myst")
    refused = await table.ada.submit_modal(form, {"text": "Agilità 12\nDestrezza 99", "name": "Ada"})
    assert "Line 2: Dexterity must be" in reply(refused)
    form = await tap(table.ada, last(refused), "Correct it")
    assert controls(form)["text"]["value"] == "Agilità 12\nDestrezza 99"
    shown = await table.ada.submit_modal(form, {"text": "Agilità 12\nDestrezza 9", "name": "Ada"})
    accepted(await tap(table.ada, last(shown), "Save"))
    assert (await stored(table.ada)).sheet["agility"] == 12


async def test_a_bad_import_is_refused_with_its_cause(table):
    for options, said in [
        ({"file": ("a.txt", b"x" * 300_000)}, "256 KiB"),
        ({"file": ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0")}, "not a text file"),
        ({"file": ("a.txt", b"Forza 5"), "text": "Forza 5"}, "not both"),
        ({"text": "Forza 5"}, "what the character is called"),
        ({"text": "Forza 5", "name": "Bea", "player": table.bruno}, "Only staff"),
        ({"text": "Nome: Ada, Forza: @everyone"}, "@\N{ZERO WIDTH SPACE}everyone"),
    ]:
        assert said in await table.refused(table.ada, "character import", **options)


async def test_an_export_imports_as_the_same_character(table, stored):
    await table.character(table.ada, "bannoch", "rider")
    await table.character(table.bruno, "myst")
    [file] = last(await table.do(table.ada, "character export")).attachments
    shown = await table.do(table.bruno, "character import", file=(file.filename, await file.read()))
    accepted(await tap(table.bruno, last(shown), "Save"))
    hers, his = await stored(table.ada), await stored(table.bruno)
    assert (his.name, his.ruleset, his.sheet, his.preset) == ("Ada", "bannoch", hers.sheet, "rider")


async def test_staff_import_and_export_a_whole_roster_all_or_nothing(table, stored):
    await table.roles()
    await table.do(table.admin, "setup options", approval=True)

    def roster(*players):
        rows = "".join(f"PG {index};{player};{1 + index % 10}\n" for index, player in enumerate(players))
        return ("pg.csv", f"nome;giocatore;forza\n{rows}".encode())

    said = await table.refused(table.staff, "character import", file=roster(table.ada.id, 10**17))
    assert "Line 3: No player on this server" in said
    said = await table.refused(table.staff, "character import", file=roster(*[table.ada.id] * 26))
    assert "Line 27: A player can keep at most 25" in said
    shown = await table.do(table.staff, "character import", file=roster(*[table.ada.id, f"<@{table.bruno.id}>"] * 20))
    assert b"PG 39" in await last(shown).attachments[0].read()
    assert list(buttons(last(shown))) == ["Save", "Cancel"]
    assert "40 characters are saved" in reply(await tap(table.staff, last(shown), "Save"))
    his = await stored(table.bruno)
    assert (his.name, his.sheet["strength"], his.approved) == ("PG 1", 2, True)
    await table.refused(table.ada, "character export", roster="bannoch")
    [file] = last(await table.do(table.staff, "character export", roster="bannoch", format="csv")).attachments
    before = table.stored()
    shown = await table.do(table.staff, "character import", file=(file.filename, await file.read()))
    accepted(await tap(table.staff, last(shown), "Save"))
    assert table.stored() == before


async def test_a_roster_leaves_a_players_waiting_change_and_their_character_in_use(table, stored):
    await table.roles()
    await table.character(table.ada)
    await table.do(table.admin, "setup options", approval=True)
    await table.do(table.ada, "character edit", changes="strength 7")
    rows = f"nome;giocatore;forza\nAda;{table.ada.id};6\nAlt;{table.ada.id};3\n"
    said = await table.refused(table.staff, "character import", file=("pg.csv", f"{rows}Lost;;3".encode()))
    assert "Line 4: This character has no player" in said
    shown = await table.do(table.staff, "character import", file=("pg.csv", rows.encode()))
    accepted(await tap(table.staff, last(shown), "Save"))
    hers = await stored(table.ada)
    assert (hers.name, hers.sheet["strength"], hers.proposed["strength"]) == ("Ada", 6, 7)


async def test_a_forum_export_imports_again_whatever_the_servers_weapon_is_called(table, stored):
    await table.do(table.admin, "setup house", setting="weapons.Arco di forza 3", action="set")
    await table.character(table.ada)
    await table.do(table.ada, "character edit", changes='arma: "Arco di forza 3"')
    [file] = last(await table.do(table.ada, "character export", format="forum")).attachments
    shown = await table.do(table.bruno, "character import", file=(file.filename, await file.read()))
    accepted(await tap(table.bruno, last(shown), "Save"))
    assert (await stored(table.bruno)).sheet["weapon"] == "arco_di_forza_3"
