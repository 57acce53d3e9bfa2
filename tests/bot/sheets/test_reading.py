import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot import textfiles
from bot.cli import app
from bot.model.character import Character
from bot.sheets import writing
from bot.sheets.naming import clean_name
from bot.sheets.reading import read_sheets
from bot.wording import words_for
from rules import registry
from rules.core.errors import Refusal
from rules.core.referee import Referee
from rules.core.working import problem
from tests.rules.helpers import random_sheet

RUNES, BANNOCH = Referee(registry.get("runeforged")), Referee(registry.get("bannoch"))
NAME = "Niccolò d'Arco"
SHEET = RUNES.sheet({"strength": 5, "dexterity": -1, "movement": 7.5, "weapon": "axe", "skills": ["counterattack"]})

CLEAN = {
    "a.toml": f'name = "{NAME}"\nstrength = 5\ndexterity = -1\nmovement = 7.5\nweapon = "axe"\n'
    'skills = ["counterattack"]\n',
    "a.json": json.dumps(
        {"nome": NAME, "FOR": 5, "des": "-1", "Movimento": 7.5, "arma": "Ascia", "abilità": ["contrattacco"]},
        indent=1,
        ensure_ascii=False,
    ),
    "row.csv": f"Nome,Forza,Destrezza,Movimento,Arma,Abilità\n{NAME},5,-1,7.5,ascia,contrattacco\n",
    "two.csv": f"campo,valore\nnome,{NAME}\nforza,5\ndestrezza,-1\nmovimento,7.5\narma,ascia\nabilità,contrattacco\n",
    "a.txt": f"Nome: {NAME}\nForza: 5\nDES -1\nMovimento: 7,5\nArma: ascia\nAbilità: contrattacco\n",
}
SAVED = {
    "as it is": lambda text: text.encode(),
    "with a BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "with old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "in Windows-1252": lambda text: text.encode("cp1252"),
    "in UTF-16": lambda text: text.encode("utf-16"),
    "in UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "with stray spaces and empty rows": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "with a curly apostrophe": lambda text: text.replace("'", "’").encode(),
    "in a code fence": lambda text: f"```\n{text}\n```\n".encode(),
}
TYPED = [
    ("a.toml", "Scheda del PG\nNOME = “Niccolò d’Arco”\nForza = 5\nDes = −1\nmovimento = 7,5\narma = ascia\n"
     "abilità = [‘contrattacco’]"),
    ("a.toml", f'name = "{NAME}"\n[stats]\nfor = 5\ndes = -1\nmov = 7.5\n[gear]\narma = "ascia"\n'
     'skills = "contrattacco"'),
    ("a.json", f'// mine\n'
     f'{{“nome”: “{NAME}”, "for": 5, "des": -1, "mov": "7,5", "arma": "ascia", "skills": "contrattacco",}}'),
    ("a.csv", f"sep=;\nPG del server;;\n;;\nNOME;FOR;DES;MOV;ARMA;ABILITA;;\n"
     f"{NAME};5,0;-1;7,5;ASCIA;Contrattacco;;\n;;;\n"),
    ("a.csv", f"La mia scheda;\n;\nNome:;{NAME}\nForza;5\nDes;-1\nMov;7,5 m\nArma;ascia\nAbilità;contrattacco"),
    ("", f"nome\tfor\tdes\tmov\tarma\tabilità\n{NAME}\t5\t-1\t7,5\tascia\tcontrattacco"),
    ("", f"| Campo | Valore |\n|---|---|\n| Nome | {NAME} |\n| **For** | 5 |\n| Des | -1 |\n| Mov | 7,5 |\n"
     "|Arma|ascia|\n|Abilità|contrattacco|"),
    ("", f"[center][b]SCHEDA 2024[/b][/center]\n[b]Nome:[/b] {NAME}\n[u]Caratteristiche[/u]\n"
     "FOR 5 DES -1 MOV 7,5\n[b]Arma[/b] ascia.\nAbilità:\n- contrattacco"),
    ("", f"**Nome:** {NAME}\n- Forza = +5 | Destrezza: −1\n• Movimento:\t7,5 m\nArma:\nAscia\nAbilità: “Contrattacco”"),
    ("", f"Nome: {NAME} FOR 5 Destrezza:-1 Movimento 7,5 m Arma: ascia Abilità: contrattacco"),
    ("", f"Nome: {NAME}\nFOR5\nDES -1 MOV 7,5 Arma ascia\nAbilità contrattacco"),
    ("", f"nome {NAME}, forza 5, destrezza -1, movimento 7,5, arma ascia, abilità contrattacco"),
    ("", f"Nome: {NAME}\nForza - 5\nDes.: -1\nMovimento ........ 7,5\nArma – ascia\nAbilità: contrattacco"),
    ("", f"<p>Nome: {NAME}</p><p>Forza: 5<br>Des: -1<br/>Mov: 7,5</p>\n<div>Arma: ascia</div>Abilità: contrattacco"),
]  # fmt: skip


def problems(text, filename="", referee=BANNOCH):
    with pytest.raises(Refusal) as refusal:
        read_sheets(text, filename, referee)
    return [problem(words_for("en", referee), each) for each in refusal.value.problems]


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("filename", CLEAN)
def test_a_sheet_reads_the_same_however_it_was_saved(filename, how):
    text = textfiles.decode(SAVED[how](CLEAN[filename]))
    for known_as in (filename, ""):
        assert [(each.name, each.sheet) for each in read_sheets(text, known_as, RUNES)] == [(NAME, SHEET)]


@pytest.mark.parametrize(("filename", "text"), TYPED)
def test_a_sheet_reads_the_same_however_it_was_typed(filename, text):
    assert [(each.name, each.sheet) for each in read_sheets(text, filename, RUNES)] == [(NAME, SHEET)]


@pytest.mark.parametrize(
    ("filename", "text"),
    [
        ("a.toml", '\nforsa = 5\nmira = 11\narma = "spadda"\ndes = 3\ndes = 4'),
        ("a.json", '{\n"forsa": 5,\n"mira": 11,\n"arma": "spadda",\n"des": 3,\n"des": 4}'),
        ("a.csv", "\nforsa;5\nmira;11\narma;spadda\ndes;3\ndestrezza;4"),
        ("a.txt", "\nForsa 5\nMira: 11\nArma: spadda\nDES 3\nDestrezza: 4"),
    ],
)
def test_one_message_lists_every_problem_with_its_line_and_the_nearest_name(filename, text):
    unknown, out_of_range, weapon, repeated = problems(text, filename)
    assert unknown.lower() == "line 2: “forsa” is not a name i know here. did you mean “forza”?"
    assert out_of_range == "Line 3: aim must be a whole number from 1 to 10, not “11”."
    assert weapon.startswith("Line 4: weapon cannot be “spadda”. Did you mean “spada”?")
    assert repeated == "Line 6: “dexterity” is given more than once."


@pytest.mark.parametrize(
    ("filename", "text", "said"),
    [
        ("", "Arna spada\nForza 5", "Line 1: “Arna” is not a name"),
        ("", "Punti fato: 3", "I found no sheet"),
        ("", "Nome: Ada\nRazza: elfa\nFroza: 6", "Line 3: “Froza” is not a name I know here. Did you mean “forza”?"),
        ("", "Nome: Ada | Età 27 | Destreza 4", "“Destreza” is not a name"),
        ("", "Nome: Ada\nDES 3 FRO 6", "“FRO” is not a name"),
        ("", "Nome: Ada\n⌜ Froza ⌝\n6", "“Froza” is not a name"),
        ("", "Nome: Ada\nFroza » 6/10", "“Froza” is not a name"),
        ("", "Nmoe: Ada\nForza: 6", "Did you mean “nome”?"),
        ("a.csv", "Nome,Froza\nAda,6", "Line 1: “Froza” is not a name"),
        ("", "Nome: Ada\nArmi: spadda, scudo", "Did you mean “spada”?"),
        ("", "Nome: Ada\nAbilità: psionco", "Did you mean “psionic"),
        ("", "Nome: Ada\nArma: katana, pugnale", "cannot be “katana”"),
        ("", "Nome: Ada\nForza: 5 + 2", "not “5 + 2”"),
        ("", "Nome: Ada\nForza: 5 o 6", "not “5 o 6”"),
        ("", "Nome: Ada\nForza: 4 → 6", "not “4 → 6”"),
        ("", "Nome: Ada\nForza: molta", "not “molta”"),
        ("", "Nome: Ada\nStoria: nata a Lucca.\nForza: 60", "not “60”"),
        ("", "Forza: 1.000", "could be thousands or decimals"),
        ("", "Nome: Ada\nNome: Bea\nForza 5", "Line 2: “name” is given more than once"),
        ("", "Forza 5\nArma: spadone\nSecondaria: scudo", "Line "),
        ("", "Forza 5\nPer colpire: 2", "Line 2: Only a Fato's NPC"),
        ("", "Regolamento: Myst\nForza 5", "Line 1: This sheet is for myst"),
        ("", "Forza 5\nRitratto: javascript:alert(1)", "is not a portrait"),
        ("", "", "I found no sheet"),
        ("a.csv", "forza,\nmira,\n", "I found no sheet"),
        ("a.csv", "nome\nforza\nmira\n", "I found no sheet"),
        ("a.csv", "nome,Mira\nforza,5", "I cannot tell whether"),
        ("a.csv", "nome,forza\nAda,5,5", "Line 2: “5” is in a column with no heading"),
        ("a.csv", "nome,forza\nAda,5\nADA,6", "Line 3: There is already someone called"),
        ("a.csv", "nome,forza\nAda,5\n,6", "Line 3: This character has no name"),
        ("a.csv", "nome,giocatore\nAda,\"1,23E+17\"", "is not a player"),
        ("a.toml", 'forza = 5\narma = "spada', "Line 2: This is not valid TOML"),
        ("a.json", '{"forza": 5\n"mira": 3}', "Line 2: This is not valid JSON"),
        ("a.json", "[1, 2]", "I found no sheet"),
        ("a.json", '{"forza": true}', "must be a whole number"),
        ("a.json", '{"nome": ["Ada"]}', "must be plain text"),
    ],
)  # fmt: skip
def test_nothing_doubtful_is_dropped_or_guessed(filename, text, said):
    assert said in "\n".join(problems(text, filename))


def test_a_rosters_wrong_heading_is_told_once_and_each_wrong_cell_at_its_row():
    found = problems('I nostri PG\nnome,forza,mirra\nAda,0,4\n"Bea\nBis",5,4\nCleo,12,4', "a.csv")
    assert [each.split(":")[0] for each in found] == ["Line 2", "Line 3", "Line 6"]


@pytest.mark.parametrize(
    ("filename", "text", "said"),
    [
        ("a.json", "[" * 100_000, "nests more than 16"),
        ("a.toml", "a = " + "[" * 100_000, "nests more than 16"),
        ("a.toml", "a." * 100_000 + "a = 1", "nests more than 16"),
        ("a.toml", "forza = 0x" + "F" * 10_000, "far too large"),
        ("a.json", '{"forza": ' + "9" * 10_000 + "}", "far too large"),
        ("a.csv", "nome,forza\n" + "".join(f"PG {each},5\n" for each in range(201)), "at most 200 characters"),
        ("a.txt", "x 1\n" * 20_000, "more than 10,000 lines"),
        ("a.txt", "for 1 " * 20_000, "more than 10,000 lines or cells"),
    ],
    ids=range(8),
)
def test_the_stated_limits_refuse(filename, text, said):
    assert said in problems(text, filename)[0]


def test_a_loose_dash_is_refused_only_where_it_could_be_a_minus():
    assert "could be a minus" in problems("Forza - 2", referee=RUNES)[0]
    assert read_sheets("Forza - 2", "", BANNOCH)[0].sheet["strength"] == 2
    assert read_sheets("Forza - 9", "", RUNES)[0].sheet["strength"] == 9


@pytest.mark.parametrize(("text", "expected"), [("Mancino", True), ("Mancino:", False), ("Mancino\nno", False)])
def test_a_flag_alone_on_its_line_means_yes(text, expected):
    [read] = read_sheets(f"Nome: Ada\n{text}", "", Referee(registry.get("myst")))
    assert read.sheet["left_handed"] is expected


def test_a_preset_supplies_what_the_file_leaves_out():
    [read] = read_sheets("Modello: Duellante\nForza 7", "", BANNOCH)
    assert read.sheet == BANNOCH.preset("duellist") | {"strength": 7}


PIECES = [
    "forza",
    "Nome",
    "arma",
    "abilità",
    "spada",
    "personaggi",
    "5",
    "-1",
    "7,5",
    "1e9",
    "\\ud800",
    "https://",
    "à",
]
SOUP = st.lists(st.sampled_from([*PIECES, *" \n\n\t:=,;|\"'“”[]{}#*.-\\"]) | st.text(max_size=3), max_size=25).map(
    "".join
)


@settings(max_examples=300)
@given(SOUP, st.sampled_from(["", "a.toml", "a.json", "a.csv"]))
def test_any_text_gives_legal_sheets_or_a_refusal_in_words(text, filename):
    try:
        found = read_sheets(text, filename, BANNOCH)
    except Refusal as refusal:
        said = [problem(words_for("it", BANNOCH), each) for each in refusal.problems]
    else:
        said = [BANNOCH.sheet(each.sheet) == each.sheet for each in found]
    assert said
    assert all(said)


NAMES = st.text("aÈ5 =+-@'\",;:|#*_[]<>\\&", min_size=1, max_size=8).filter(lambda name: name.strip(" -_"))


@settings(max_examples=40)
@given(st.randoms(use_true_random=False), st.lists(NAMES, min_size=1, max_size=2), st.sampled_from(["en", "it"]))
@pytest.mark.parametrize("kind", writing.FORMATS)
def test_what_is_exported_reads_back_the_same(kind, random, names, language):
    referee = Referee(registry.get(random.choice(registry.available())))
    written = [
        Character(
            guild=1,
            owner=10**17 + index,
            ruleset=referee.ruleset.key,
            name=clean_name(name),
            sheet=referee.sheet(random_sheet(referee, random)),
            portrait=random.choice([None, "https://example.com/a_b*.png?x=1,2&copy=3"]),
            description=random.choice(["", "Età: 27\n\nForza: 10, [b]dice[/b] lei\n> =1+1"]),
        )
        for index, name in enumerate(names)
    ]
    [(filename, data)] = writing.files("a", written, referee, kind, language, players=True)
    read = read_sheets(textfiles.decode(data), filename, referee)
    assert [(each.name, each.player, each.sheet, each.portrait, each.description) for each in read] == [
        (each.name, each.owner, each.sheet, each.portrait, each.description) for each in written
    ]


def test_a_name_in_a_csv_export_is_never_a_formula():
    character = Character(guild=1, owner=1, ruleset="bannoch", name="=1+1", sheet=BANNOCH.preset())
    [(_, data)] = writing.files("a", [character], BANNOCH, "csv", "en", players=False)
    assert data.splitlines()[1].startswith(b"'=1+1,")


def fato_sheet(path, text, *options):
    path.write_text(text, encoding="utf-8")
    return CliRunner().invoke(app, ["sheet", str(path), *options])


def test_fato_sheet_prints_an_object_for_one_character_and_a_list_for_several(tmp_path):
    one = fato_sheet(tmp_path / "a.txt", "La mia scheda\nForza: 5\nDES 3", "--ruleset", "bannoch")
    assert json.loads(one.stdout) == BANNOCH.sheet({"strength": 5, "dexterity": 3}) | {"skills": []}
    assert "Line 1: “La mia scheda” is taken as a title" in one.stderr
    several = fato_sheet(tmp_path / "a.csv", "nome;regolamento;agilità\nAda;Myst;12\nBea;Myst;9")
    assert [(each["name"], each["agility"]) for each in json.loads(several.stdout)] == [("Ada", 12), ("Bea", 9)]


def test_fato_sheet_knows_a_servers_own_gear_from_its_house_rules(tmp_path):
    (tmp_path / "house.toml").write_text("[armi.Katana]\ndanno = 5")
    options = ("--ruleset", "bannoch", "--house", str(tmp_path / "house.toml"))
    assert json.loads(fato_sheet(tmp_path / "a.txt", "Arma: KATANA", *options).stdout)["weapon"] == "katana"


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("Forza 5", (), "--ruleset"),
        ("Forza 5", ("--ruleset", "banoch"), "Did you mean “bannoch”?"),
        ("Forza 50", ("--ruleset", "bannoch", "--language", "it"), "da 1 a 10"),
        ("x" * 10_000_000, ("--ruleset", "bannoch"), "over the limit of 256 KiB"),
    ],
    ids=range(4),
)
def test_fato_sheet_exits_2_with_one_message(tmp_path, text, options, said):
    result = fato_sheet(tmp_path / "a.txt", text, *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
