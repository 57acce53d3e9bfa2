"""Sheets as communities write them. Each expected value is what a person reads there."""

import pytest

from bot import rulebook_files
from bot.model.character import MAX_DESCRIPTION
from bot.sheets import reading
from bot.wording import words_for
from rules import registry
from rules.core.referee import Referee
from rules.core.working import problem

REFEREES = {key: Referee(registry.get(key)) for key in registry.available()}
REFEREES["embers"] = Referee(rulebook_files.find("fantasy"))
ILDE = {"strength": 6, "dexterity": 3, "weapon": "axe"}

FORUM_POST = """[center][img]https://example.org/ilde.png[/img]
[size=7][b]～ SCHEDA PERSONAGGIO ～[/b][/size][/center]
[b]Nome:[/b] Ilde
[b]Cognome:[/b] Varra
[b]Razza:[/b] Mezzelfa
[b]Età:[/b] 27 anni
[b]Punti di forza:[/b] coraggio, tenacia

[u]Background[/u]
Nata a Lucca, dove con 2 fratelli imparò che la forza non è tutto.
Mira era sua sorella. Per 3 anni vissero di caccia: arco, trappole e poco altro.

Forza e coraggio, le diceva il padre, e le diede la sua ascia.

[u]Statistiche[/u]
[list][*]Forza (FOR): 6/10
[*]Destrezza (DES): ●●●○○○○○○○[/list]
[b]Equipaggiamento:[/b] ascia, corda (10 m), armatura di cuoio
[b]Cavalcatura:[/b] //
"""

DECORATED = [
    "Nome » Ilde\nForza ➤ 6\nDestrezza → 3\nArma -> ascia",
    "Nome ~ Ilde\nForza ⇒ 6\nDestrezza ▸ 3\nArma ✦ ascia",
    "# Nome: Ilde\n## Forza: 6\n-# Destrezza: 3\n> **Arma:** ||ascia||",
    "### Nome\nIlde\n\n### Forza\n\n6\n### Destrezza\n3\n### Arma\nascia",
    "⌜ Nome ⌝\nIlde\n『Forza』 6\n【Destrezza】: 3\n[Arma] : [ascia]",
    "╔══════════╗\n║ Nome: Ilde ║\n╠══════════╣\n║ Forza: 6 ║ Destrezza: 3 ║\n║ Arma: ascia ║\n╚══════════╝",
    "┌───┬───┐\n│ Nome │ Ilde │\n│ Forza │ 6 │\n│ Destrezza │ 3 │\n│ Arma │ ascia │\n└───┴───┘",
    "📜 Nome: Ilde 💪 Forza: 6 🏃 Destrezza: 3 ⚔️ Arma: ascia 🪓",
    ":scroll: Nome: Ilde\n<:muscolo:123456789012345678> Forza: 6️⃣\nDestrezza: :star::star::star:\nArma: :axe: ascia",
    "ɴᴏᴍᴇ: ɪʟᴅᴇ\nғᴏʀᴢᴀ: 6\nᴅᴇsᴛʀᴇᴢᴢᴀ: 3\nᴀʀᴍᴀ: ᴀsᴄɪᴀ",
    "𝐍𝐨𝐦𝐞: 𝓘𝓵𝓭𝓮\n𝔽𝕠𝕣𝕫𝕒： ６\nⒹⓔⓢⓣⓡⓔⓩⓩⓐ: ❸\n🅰🆁🅼🅰: ascia",
    "N O M E : I L D E\nF O R Z A : 6\nD·E·S·T·R·E·Z·Z·A 3\nA R M A : ascia",
    "Nome: ✦ Ilde ✦\nForza: ★★★★★★☆☆☆☆\nDestrezza: ***\nArma: «ascia»",
    "Nome: 🌙 Ilde 🌙\nForza ● ● ● ● ● ●\nDestrezza: 🔴🔴🔴⚫⚫\nArma: un'ascia",
    "Nome: Ilde\nForza: ██████░░░░ 6/10\nDestrezza: 3 su 10\nArma: ascia",
    "1. Nome: Ilde\n2. Forza: 6 punti\n3) Destrezza (DES): 3\n4. Arma 1: ascia",
    "Nome........Ilde\nFOR - Forza: 6\nDestrezza/Dexterity: 3\nArma: ascia",
    "Nome: Ilde\nForza: ~~5~~ 6\nDestrezza: <del>2</del> 3\nArma: [s]mazza[/s] ascia\nA̶r̶m̶a̶t̶u̶r̶a̶:̶ ̶p̶i̶a̶s̶t̶r̶e̶",
    "Nome: Ilde\nFOR 6 DES 3\n[s]Armatura: piastre\nMira: 9[/s]\n"
    '<span style="text-decoration: line-through">Mae 9</span>'
    "\nArma: ☐ spada ☑ ascia ☐ mazza",
    "[table][tr][th]Nome[/th][th]FOR[/th][th]DES[/th][th]Arma[/th][/tr]\n[tr][td]Ilde[/td][td]6[/td][td]3[/td]"
    "[td]ascia[/td][/tr][/table]",
    "[TABLE]\n[TR]\n[TD][B]Nome[/B][/TD]\n[TD]Ilde[/TD]\n[TD]Forza[/TD]\n[TD]6[/TD]\n[/TR]\n[TR]\n"
    "[TD]Destrezza: 3\nArma: ascia[/TD]\n[/TR]\n[/TABLE]",
    '<!DOCTYPE html><html><head><style>td { color: red }</style></head><body><!-- Mira: 9 -->\n<table\n class="a">\n'
    "<tr>\n  <th>Nome:</th>\n  <td><p>Ilde</p></td>\n</tr>\n<tr><td>Forza</td><td>6</td></tr></table>\n"
    "<dl><dt>Destrezza</dt><dd>3</dd></dl><ul><li>Arma:&nbsp;ascia</li></ul></body></html>",
    "Nome: Ilde\n\n| FOR | DES |\n|:-:|:-:|\n| 6 | 3 |\n\nArma: ascia",
    "```ansi\n\x1b[1;33mNome:\x1b[0m Ilde\nFOR  DES\n 6    3\nArma: ascia\n```",
    "[FOR] : [6] [DES] : [3]\n{ Nome } Ilde\n[Arma: ascia]",
    "Nome: Ilde\nStatistiche: Forza 6 • Destrezza 3\nEquipaggiamento\n- Ascia",
    "Name: Ilde\nSTR: 6 / DEX: 3\nWeapons:\n1. an axe",
]

#: The rule set, the text, its scores and gear, what the description has, and what whoever imports is told.
READINGS = [
    ("bannoch", "Nome: Ilde\nForza: 7 (+3)", {"strength": 7}, "", "“7 (+3)” is read as strength 7"),
    ("bannoch", "Nome: Ilde\nForza: 3/5", {"strength": 3}, "", "“3/5” is read as strength 3"),
    ("bannoch", "Nome: Ilde\nForza: 6 - molto forte", {"strength": 6}, "molto forte", ""),
    ("bannoch", "Nome: Ilde\nForza: n/a\nArma: //\nArmatura: —", {"weapon": "none"}, "", "default: mastery, strength"),
    ("bannoch", "Nome\tIlde\nForza\t7\t+3\nSecondaria\tN/A\nMira\t.....", {"strength": 7}, "", "“7 (+3)” is read"),
    ("bannoch", "Nome: Ilde\n7 Forza\nmazza, cuoio",
     {"strength": 7, "weapon": "mace", "armour": "leather"}, "", "mace"),
    ("bannoch", "Nome: Ilde\nArma:\n\nBackground\nScudo", {}, "Background\nScudo", ""),
    ("sfida", "Nome: Ilde\nArma: //\nPV: 30", {"weapon": "unarmed", "health": 30}, "", ""),
    ("bannoch", "Nome: Ilde | Umana | 31 anni | FOR 7", {"strength": 7}, "Umana · 31 anni", ""),
    ("bannoch", "Nome: Ilde, 27 anni, elfa, forza 7", {"strength": 7}, "27 anni, elfa", ""),
    ("bannoch", "Nome: Ilde Razza: elfa Storia: Nata a Lucca. Forza: 7 Arma: mazza", {"strength": 7, "weapon": "mace"},
     "Razza: elfa Storia: Nata a Lucca.", "is taken as strength"),
    ("bannoch", "Nome: Ilde\nFOR 7 CAR 3 INT 2\nForma: 9", {"strength": 7}, "CAR 3 INT 2\nForma: 9", ""),
    ("bannoch", "Nome: Ilde\nGiocatore: Marta\nModello: Eva Green\nFoto: in arrivo",
     {}, "Giocatore: Marta\nModello", ""),
    ("bannoch", "Nome: Ilde\nStoria: da piccola aveva forza 9, poi si ammalò.",
     {}, "forza 9", "does not set strength"),
    ("bannoch", "Nome: Ilde\nBonus forza: 2", {}, "Bonus forza: 2", "does not set strength"),
    ("bannoch", "Nome: Ilde\nForza: 7\nCarattere\nForza: la sua testardaggine", {"strength": 7}, "testardaggine", ""),
    ("bannoch", "Nome: Ilde\nForza fisica: 7\nPerc. 5\nArma principale: mazza",
     {"strength": 7, "perception": 5, "weapon": "mace"}, "", "is taken as perception"),
    ("bannoch", "Nome: Ilde\nForza: 7\n\n## Famiglia\nNome: Aldo\nEtà: 60", {"strength": 7}, "Nome: Aldo", ""),
    ("bannoch", "**Ilde**\nForza: 7", {"strength": 7}, "", "The title “Ilde” is taken as the name"),
    ("bannoch", "Nome: Ilde\nArmatura: piastre (destrezza -1)",
     {"armour": "plate"}, "(destrezza -1)", "read as: plate"),
    ("bannoch", "Nome: Ilde\nArma: la mazza di suo padre", {"weapon": "mace"}, "di suo padre", "read as: mace"),
    ("bannoch", "Nome: Ilde\nArma: scudo e mazza", {"weapon": "mace", "off_hand": "shield"}, "", ""),
    ("bannoch", "Nome: Ilde\nEquip: scudo, cuoio, ascia, cavallo\nAbilità: arcione",
     {"weapon": "axe", "off_hand": "shield", "armour": "leather", "mount": "horse", "skills": ["mounted_combat"]},
     "", ""),
    ("bannoch", "Nome: Ilde\nArmi: 2 pugnali", {"weapon": "dagger", "off_hand": "dagger"}, "", ""),
    ("bannoch", "Nome: Ilde\nArmi: spadone, pugnale", {"weapon": "greatsword"}, "Armi: pugnale", "no free place"),
    ("bannoch", "Nome: Ilde\nInventario:\n- corda\n- mazza\n- tazza", {"weapon": "mace"}, "corda, tazza", "“corda”"),
    ("bannoch", "Nome: Ilde\nScudo: sì\nCavallo: no\nArco: 5", {"off_hand": "shield"}, "Arco: 5", "To carry it"),
    ("bannoch", "Nome: Ilde\nAbilità: cucina, psionica",
     {"skills": ("psionic",)}, "cucina", "no “cucina” under skills"),
    ("bannoch", "Nome: Ilde\nArma | Danno\nmazza | 5\npugnale | 3",
     {"weapon": "mace", "off_hand": "dagger"}, "Danno", ""),
    ("myst", "Nome: Ilde\nForza: 14\nIntelligenza: 9\nAgilità: 12\nCON 11", {"agility": 12, "constitution": 11},
     "Forza: 14\nIntelligenza: 9", ""),
    ("myst", "Nome: Ilde\nArmi: balestra, pugnale", {"weapon": "crossbow", "carried": ("dagger",)}, "", ""),
    ("myst", "Nome: Ilde\nEquipaggiamento: mazza, pugnale, accetta, scudo piccolo, armatura di cuoio",
     {"weapon": "mace", "carried": ("dagger", "hatchet"), "off_hand": "small_shield", "armour": "leather"}, "", ""),
    ("myst", "Nome: Ilde\nArmi: balestra, pugnale, pugnale", {"weapon": "crossbow", "carried": ("dagger",)},
     "Armi: pugnale", "no free place for “pugnale”"),
    ("myst", "Nome: Ilde\nAltre armi: pugnale, pugnale", {"carried": ("dagger",)}, "", "more than once"),
    ("myst", "Nome: Ilde\nEquipaggiamento: mazza, scudo", {"weapon": "mace"}, "scudo", "They do have: small shield"),
    ("myst", "Nome: Ilde\nScudo: medio\n☑ Mancina", {"off_hand": "medium_shield", "left_handed": True}, "", ""),
    ("myst", "Nome: Ilde\n☐ Mancina\nAbilità: armi bianche 45%, schivare 30", {"melee": 45, "dodge": 30}, "", ""),
    ("runeforged", "Nome: Ilde\nArmi: ascia, arco, scudo", {"weapon": "axe", "spare": "bow", "off_hand": "shield"},
     "", ""),
    ("bannoch-tempi", "Nome: Ilde\nArmi: scudo, ascia", {"weapon": "axe", "off_hand": "shield"}, "", ""),
    ("embers", "Nome: Ilde\nRazza: elfa\nMagia ●●●\nEquipaggiamento: mazza, armatura di cuoio\nIncantesimi: scintilla",
     {"magic": 3, "weapon": "mace", "armour": "leather", "spells": ("spark",)}, "Razza: elfa", ""),
]  # fmt: skip

FILES = [
    ("a.csv", "Nome;Ilde;;Arma;ascia\nForza;6;;Razza;elfa\nDestrezza;3;;;"),
    ("a.csv", "Nome,Ilde,Razza,elfa\nForza,6,Destrezza,3\nArmatura,,Arma,ascia"),
    ("a.csv", "Nome;Ilde\nRazza;elfa\nFOR;DES\n6;3\nArma;ascia"),
    ("a.csv", "Ilde;Nome\n6;Forza\n3;Destrezza\nascia;Arma\nelfa;Razza"),
    ("a.csv", "Timestamp,Email,Qual è il nome del tuo personaggio?,Razza,Statistiche [Forza],Destrezza (1-10),Armi\n"
     "03/11/2026 21.14.05,marta@example.org,Ilde,elfa,6,3,ascia"),
    ("a.csv",
     "Personaggio,,Statistiche,,\nNome,Razza,Forza,Des,Arma\n,,(1-10),(1-10),\nIlde,elfa,6,3,ascia\nTotale,,6,3,"),
    ("a.json",
     '{"nome": "Ilde", "razza": "elfa", "lotta": {"for": {"valore": 6}, "des": 3}, "armi": [{"nome": "Ascia"}]}'),
    ("a.toml", 'nome = "**Ilde**"\nrazza = "elfa"\nfor = "6/10"\ndes = 3\narma = "ascia"\n[cavallo]\nforza = 9'),
]  # fmt: skip


def imported(text, ruleset="bannoch", filename=""):
    """The one character, and all that is told of it."""
    referee = REFEREES[ruleset]
    batch = reading.read(text, filename, referee)
    [written] = batch.sheets
    return written, "\n".join(problem(words_for("en", referee), each) for each in (*batch.notes, *written.report))


def test_a_forum_post_comes_in_whole():
    written, told = imported(FORUM_POST)
    assert (written.name, written.portrait) == ("Ilde", "https://example.org/ilde.png")
    assert written.sheet == REFEREES["bannoch"].sheet(ILDE | {"armour": "leather"})
    assert written.description.split("\n") == [
        "Cognome: Varra",
        "Razza: Mezzelfa",
        "Età: 27 anni",
        "Punti di forza: coraggio, tenacia",
        "Background",
        "Nata a Lucca, dove con 2 fratelli imparò che la forza non è tutto.",
        "Mira era sua sorella. Per 3 anni vissero di caccia: arco, trappole e poco altro.",
        "Forza e coraggio, le diceva il padre, e le diede la sua ascia.",
        "Equipaggiamento: corda (10 m)",
    ]
    assert "“SCHEDA PERSONAGGIO” is taken as a title" in told


@pytest.mark.parametrize("text", DECORATED, ids=range(len(DECORATED)))
def test_decoration_makes_no_difference(text):
    written, _ = imported(text)
    assert (written.name, written.description, written.sheet) == ("Ilde", "", REFEREES["bannoch"].sheet(ILDE))


@pytest.mark.parametrize(("ruleset", "text", "sheet", "kept", "said"), READINGS, ids=range(len(READINGS)))
def test_each_line_is_a_field_or_is_kept_and_what_is_doubtful_is_told(ruleset, text, sheet, kept, said):
    written, told = imported(text, ruleset)
    assert (written.name, written.sheet) == ("Ilde", REFEREES[ruleset].sheet(sheet))
    assert kept in written.description if kept else not written.description
    assert said in told


@pytest.mark.parametrize(("filename", "text"), FILES, ids=range(len(FILES)))
def test_a_files_layout_makes_no_difference(filename, text):
    written, _ = imported(text, filename=filename)
    assert (written.name, written.sheet) == ("Ilde", REFEREES["bannoch"].sheet(ILDE))
    assert "elfa" in written.description
    assert not any(each in written.description for each in ("2026", "@"))


@pytest.mark.parametrize(
    "name",
    [
        "Lady Mira 2",
        "Mira",
        "Mira 2",
        "Ilde 🏴‍☠️",
        "Luru 👩‍🎨",
        "Ilde, la Rossa",
        "Niccolo'",
        "Ilde (la Rossa)",
        "J. R. Varra",
    ],
)
@pytest.mark.parametrize("layout", ["Nome: {}\nForza: 6", "Nome: {} | FOR 6", "[b]Nome[/b]\n{}\nForza 6"])
def test_a_name_is_a_name(layout, name):
    written, _ = imported(layout.format(name))
    assert (written.name, written.sheet) == (name, REFEREES["bannoch"].sheet({"strength": 6}))


@pytest.mark.parametrize(
    "text",
    [
        "Nome: Ada\nForza: 5\nNome: Bea\nForza: 6",
        "Razza: elfa\nNome: Ada\nForza: 5\n\nRazza: nana\nNome: Bea\nForza: 6",
        "Nome;Ada;Bea\nRazza;elfa;nana\nForza;5;6\nMira;4;4",
        "<table><tr><th>Nome<th>Forza</tr><tr><td>Ada<td>5</tr><tr><td>Bea<td>6</tr></table>",
    ],
)
def test_several_characters_are_told_apart(text):
    found = reading.read_sheets(text, "", REFEREES["bannoch"])
    assert [(each.name, each.sheet["strength"]) for each in found] == [("Ada", 5), ("Bea", 6)]
    assert [each.description for each in found] in (["", ""], ["Razza: elfa", "Razza: nana"])


def test_a_background_too_long_to_keep_is_cut_and_says_so():
    written, told = imported(f"Nome: Ilde\nStoria: {'Visse a lungo. ' * 2000}\nEtà: 27\nForza: 6")
    assert written.sheet["strength"] == 6
    assert MAX_DESCRIPTION - 20 < len(written.description) <= MAX_DESCRIPTION
    assert written.description.endswith("…\nEtà: 27")
    assert "Line 2: A description holds 4,000 characters, so 26,0" in told
