import zipfile
from datetime import date
from io import BytesIO

import openpyxl
import pytest
from openpyxl.styles import Font

from bot.sheets import reading
from tests.bot.sheets.test_communities import REFEREES, imported
from tests.bot.sheets.test_reading import problems

ROSTER = [["Nome", "Forza", "Arma"], ["Ilde", 6, "ascia"], ["Tancredi", 7.0, "mazza"]]
PAGE = "xl/worksheets/sheet1.xml"


def workbook(change=lambda book: None, **pages):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in pages.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    change(book)
    book.save(out := BytesIO())
    return out.getvalue()


def rewritten(data, name, change, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(out := BytesIO(), "w", method) as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each == name else old.read(each))
    return out.getvalue()


def test_a_roster_is_found_among_pages_of_notes_and_lists():
    data = workbook(Note=[["Compilare entro lunedì"]], PG=ROSTER, Listino=[["Nome", "Danno"], ["ascia", 5]])
    batch = reading.read(data, "", REFEREES["bannoch"])
    found = [(each.name, each.sheet["strength"], each.sheet["weapon"]) for each in batch.sheets]
    assert found == [("Ilde", 6, "axe"), ("Tancredi", 7, "mace")]
    assert [each.args["text"] for each in batch.notes] == ["Note", "Listino"]


def test_one_character_may_fill_several_pages_and_cells_count_as_they_look():
    def dress(book):
        book["Doti"]["B1"].number_format = "0%"
        book["Doti"]["B3"].font = Font(strike=True)
        book["Vecchia"].sheet_state = "hidden"

    scores = [["Schivare", 0.45], ["Agilità", 12], ["Armatura", "piastre"]]
    data = workbook(dress, Chi=[["Nome", "Ilde"], ["Razza", "elfa"]], Doti=scores, Vecchia=[["Destrezza", 20]])
    written, told = imported(data, "myst")
    assert (written.name, written.description) == ("Ilde", "Razza: elfa")
    assert written.sheet == REFEREES["myst"].sheet({"dodge": 45, "agility": 12})
    assert "“piastre” is struck through" in told
    assert "“Vecchia” is hidden" in told


def test_a_score_that_excel_took_for_a_date_is_refused():
    assert "Line 2: strength must be" in problems(workbook(PG=[["Nome", "Forza"], ["Ilde", date(2026, 10, 6)]]))[0]


def test_a_workbook_that_is_too_big_unpacked_or_damaged_is_refused():
    data = workbook(PG=ROSTER)
    entity = b'<!DOCTYPE a [<!ENTITY e "Ilde">]>'
    for bad, said in [
        (rewritten(data, PAGE, lambda page: page + b" " * 5_000_000), "over the limit of 4 MiB"),
        (rewritten(data, PAGE, lambda page: page.replace(b'<row r="3"', b'<row r="999999999"')), "lines or cells"),
        (rewritten(data, PAGE, lambda page: entity + page), "cannot open"),
        (rewritten(data, PAGE, lambda page: page[:400]), "cannot open"),
        (rewritten(data, PAGE, bytes, zipfile.ZIP_BZIP2), "cannot open"),
        (data[:1000], "cannot open"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .xlsx"),
    ]:
        assert said in problems(bad)[0]


@pytest.mark.parametrize("name", ["pg.xlsx", "PG.XLSX", "pg.csv"])
def test_it_is_known_by_its_content(name):
    assert len(reading.read_sheets(workbook(PG=ROSTER), name, REFEREES["bannoch"])) == 2
