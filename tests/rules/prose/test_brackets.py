import pytest

from rules.core import prose
from rules.core.errors import Malformed
from rules.core.prose.doubts import NEITHER
from tests.rules.prose.posts import made, read, turn_for

TEMPI = "bannoch-tempi"
FEINT, HIGH = {"support": "feint"}, {"posta": "high"}


@pytest.mark.parametrize(
    ("ruleset", "move", "text", "fields"),
    [
        ("bannoch", "attack", "[finta, alta]", FEINT | HIGH),
        ("bannoch", "attack", "[finta alta]", FEINT | HIGH),
        ("bannoch", "attack", "[FINTA + POSTA ALTA]", FEINT | HIGH),
        ("bannoch", "attack", "[Attacco con una finta dalla guardia alta]", FEINT | HIGH),
        ("bannoch", "attack", "[feint | high guard]", FEINT | HIGH),
        ("bannoch", "attack", "[posta: alta; supporto: finta]", FEINT | HIGH),
        ("bannoch", "attack", "[finta]((scusate il ritardo))", FEINT),
        ("bannoch", "attack", "[finta](scusate)", FEINT),
        ("bannoch", "attack", "||[**finta**]|| `[alta]`", FEINT | HIGH),
        ("bannoch", "attack", "【finta】 ([alta])", FEINT | HIGH),
        ("bannoch", "attack", "[finta con la spada]", FEINT),
        ("bannoch", "attack", "[finta alla testa]", FEINT),
        ("bannoch", "attack", "[alta, senza finta]", HIGH),
        ("bannoch", "attack", "[finta: no] [alta]", HIGH),
        ("bannoch", "attack", "[mira alla testa]", {}),
        ("bannoch", "move", "[indietro di tre metri]", {"direction": "away", "metres": 3}),
        ("bannoch", "move", "[arretro, 2m]", {"direction": "away", "metres": 2}),
        ("bannoch", "move", "[mi avvicino di 3 metri]", {"direction": "towards", "metres": 3}),
        ("bannoch", "parry", "[para il colpo]", {}),
        ("bannoch", "dodge", "[she dodges the attack]", {}),
        (TEMPI, "attack", "[Affondo alla testa]", {"blow": "thrust", "aim": "head"}),
        (TEMPI, "attack", "[mira alla testa]", {"aim": "head"}),
        (TEMPI, "attack", "[mirando alle gambe]", {"aim": "legs"}),
        (TEMPI, "attack", "[gamba sinistra]", {"aim": "legs"}),
        (TEMPI, "attack", "[zona: collo]", {"aim": "head"}),
        (TEMPI, "attack", "[Zona Testa]", {"aim": "head"}),
        (TEMPI, "attack", "[colpo dall’alto sul braccio destro]", {"blow": "overhead", "aim": "arms"}),
        (TEMPI, "attack", "[Ada tenta un rapido affondo al polso]", {"blow": "thrust", "aim": "arms"}),
        (TEMPI, "attack", "[stoccata alla coscia di Bruno]", {"blow": "thrust", "aim": "legs", "target": "f2"}),
        (TEMPI, "attack", "[thrust at his right knee]", {"blow": "thrust", "aim": "legs"}),
        (TEMPI, "attack", "[attack - overhead - left arm]", {"blow": "overhead", "aim": "arms"}),
        (TEMPI, "advance", "[due passi]", {"steps": 2}),
        (TEMPI, "advance", "[avanzo di tre passi]", {"steps": 3}),
        (TEMPI, "advance", "[two steps forward]", {"steps": 2}),
        (TEMPI, "advance", "[un paio di passi]", {"steps": 2}),
        (TEMPI, "advance", "[avanza 2]", {"steps": 2}),
        (TEMPI, "advance", "[passi: due]", {"steps": 2}),
        (TEMPI, "reposition", "[guardia bassa, un passo indietro]", {"guard": "low", "steps": -1}),
        (TEMPI, "parry", "[para l'affondo alla testa]", {}),
        (TEMPI, "counter", "[contrattacco di punta alla gola]", {"blow": "thrust", "aim": "head"}),
        (TEMPI, "parry_counter", "[para] [attacco alle gambe]", {"aim": "legs"}),
        ("myst", "attack", "[gamba sinistra]", {"aim": "left_leg"}),
        ("myst", "attack", "[affondo al polso dx]", {"aim": "right_arm"}),
        ("myst", "attack", "[colpo mirato alla testa, definitivo]", {"aim": "head", "final": True}),
        ("myst", "attack", "[strike at the left thigh] [final: yes]", {"aim": "left_leg", "final": True}),
        ("myst", "attack", "[alla gamba]", {"aim": "legs"}),
        ("runeforged", "attack", "[colpo preciso al braccio sinistro]", {"aim": "arm"}),
        ("runeforged", "attack", "[aiming for the throat]", {"aim": "head"}),
        ("runeforged", "run", "[arretra di due metri]", {"metres": -2}),
        ("runeforged", "run", "[avanza di 2,5 m]", {"metres": 2.5}),
        ("runeforged", "run", "[-3 metri]", {"metres": -3}),
        ("sfida", "attack", "[attacca e atterra]", {"knock_down": True}),
        ("sfida", "move", "[mi muovo di un metro e mezzo]", {"metres": 1.5}),
        ("sfida", "move", "[back two metres]", {"metres": -2}),
    ],
)
def test_a_bracket_is_read_as_people_write_it(ruleset, move, text, fields):
    assert made(read(ruleset, move, text)) == [move, fields]


PLACES = [
    *("Zona mercato", "zona mercato", "Zona: porto", "Zona Alta", "Città Bassa", "città alta", "Torre alta", "Via"),
    *("Passo Alto", "Passo del Lupo", "Capo Nord", "Punta del Diavolo", "Testa di Drago", "Testa di Lancia"),
    *("Locanda alla Testa del Re", "Sala della Guardia", "Guardia Reale", "Campo di tiro", "Braccio di Ferro"),
    *("High Street", "The King's Head", "Low Pass", "Piazza | Fontana", "Mercato, zona bassa", "Ponte", "Lodge"),
    *("Ada", "Mirta", "Marta", "Perry", "Parma", "Venere", "Festa", "Round 2", "Turno 3", "12", "ore 21:30"),
    *("Spada rotta e scudo", "PV 20/30 | Forza 5 | Mira 3", "Mano secondaria: scudo", "ride", "braccio ferito", "x"),
]


@pytest.mark.parametrize("ruleset", ["bannoch", TEMPI, "myst", "runeforged", "sfida"])
def test_a_place_a_name_or_a_line_of_a_sheet_is_only_prose(ruleset):
    for free, plain in ((False, [("attack", {})]), (True, [])):
        readings = {each: read(ruleset, "attack", f"[{each}] Ada attacca.", free=free) for each in PLACES}
        found = {
            text: each.doubts or [(one.move, one.fields) for one in each.answers] for text, each in readings.items()
        }
        assert {text: each for text, each in found.items() if each != plain} == {}


@pytest.mark.parametrize(
    "text",
    [
        "((ot: al prossimo turno posso usare [finta]?))",
        "((posso usare [finta]?",
        "(OOC: is [feint] allowed?)",
        "[ot: e la [finta]?]",
        "[ot]posso usare [finta]?[/ot]",
        "Colpisce. // poi uso [finta]",
        "OT: domani provo [finta]",
        "> Bruno: [finta]\nColpisce.",
        ">>> Bruno\n[finta]",
        "«Ora una [finta]»",
        '"Now a [feint]"',
        "“Now a [feint]”",
        "~~[finta]~~",
        "~~prima\n[finta]~~",
    ],
)
def test_a_tag_in_an_aside_a_quotation_or_struck_text_does_not_count_and_its_author_is_told(text):
    reading = read("bannoch", "attack", f"[alta]\n{text}")
    assert made(reading) == ["attack", HIGH]
    assert [each.key for each in reading.notes] == ["left-unread"]


def test_a_link_is_no_tag_and_a_lone_quotation_mark_hides_none():
    assert made(read("bannoch", "attack", 'La lama da 30" [bassa](https://example.com/a) [alta]')) == ["attack", HIGH]


@pytest.mark.parametrize(
    ("ruleset", "text", "left"),
    [
        ("bannoch", "[Zona mercato] [finta, con rabbia]", ("[Zona mercato]", "[con rabbia]")),
        ("bannoch", "[Affondo alla testa]", ("[Affondo]", "[testa]")),
        ("sfida", "[testa]", ("[testa]",)),
    ],
)
def test_a_bracket_that_is_not_played_is_reported(ruleset, text, left):
    [note] = read(ruleset, "attack", text).notes
    assert (note.key, note.args["text"]) == ("left-as-prose", left)


def test_one_doubtful_bracket_never_cancels_the_good_ones():
    text = "[posta high] [feint] She shouts [dodge] at him"
    asked = read("bannoch", "attack", text)
    [doubt] = asked.doubts
    assert (doubt.about, asked.answers[0].fields) == ("dodge", FEINT | HIGH)
    for answer in ({"settled": {doubt.key: NEITHER}}, {"policy": "ignore"}):
        settled = read("bannoch", "attack", text, **answer)
        assert made(settled) == ["attack", FEINT | HIGH]
        assert settled.notes[0].args["text"] == ("[dodge]",)


@pytest.mark.parametrize(
    ("ruleset", "move", "text", "key", "agreed"),
    [
        ("bannoch", "attack", "[fintta, alta]", "tag-is-near", ["attack", FEINT | HIGH]),
        ("bannoch", "attack", "[Fnita]", "tag-is-near", ["attack", FEINT]),
        ("bannoch", "attack", "[finta?]", "tag-is-near", ["attack", FEINT]),
        ("bannoch", "attack", "[finta diabolica]", "tag-is-near", ["attack", FEINT]),
        ("bannoch", "attack", "(posso usare [finta]?)", "tag-is-loose", ["attack", FEINT]),
        ("bannoch", "attack", "Colpisce. [finta", "tag-is-loose", ["attack", FEINT]),
        ("bannoch", "attack", "{finta}", "tag-is-loose", ["attack", FEINT]),
        ("bannoch", "attack", "[alta] [bassa]", "tags-conflict", ["attack", HIGH]),
        ("bannoch", "parry", "[schiva]", "tag-is-for-another-move", ["dodge", {}]),
        (TEMPI, "attack", "[affondo alla tesat]", "tag-is-near", ["attack", {"blow": "thrust", "aim": "head"}]),
        (TEMPI, "attack", "[testa o gambe]", "tags-conflict", ["attack", {"aim": "head"}]),
        (TEMPI, "advance", "[due passi indietro]", "tag-is-for-another-move", ["retreat", {"steps": 2}]),
        ("myst", "attack", "[al braccio]", "tag-fits-several", ["attack", {"aim": "left_arm"}]),
        ("myst", "attack", "[attacca] [fuggi]", "tag-is-for-another-move", ["flee", {}]),
    ],
)
def test_a_doubtful_bracket_is_asked_about_and_its_first_option_settles_it(ruleset, move, text, key, agreed):
    [doubt] = read(ruleset, move, text).doubts
    assert doubt.problems[0].key == key
    assert made(read(ruleset, move, text, settled={doubt.key: 0})) == agreed


@pytest.mark.parametrize(
    ("ruleset", "move", "text", "cause"),
    [
        ("bannoch", "attack", "[posta: media]", "bad-choice"),
        ("bannoch", "attack", "[al cavallo]", "tag-cannot-be"),
        ("bannoch", "attack", "[con la mano secondaria]", "tag-cannot-be"),
        ("bannoch", "attack", "[contro Ada]", "tag-cannot-be"),
        ("bannoch", "parry", "[finta]", "tag-is-for-another-move"),
        (TEMPI, "advance", "[nove passi]", "tag-cannot-be"),
        (TEMPI, "attack", "[due passi]", "tag-is-for-another-move"),
    ],
)
def test_a_tag_that_cannot_be_played_is_asked_about_and_can_be_left_out(ruleset, move, text, cause):
    [doubt] = read(ruleset, move, text).doubts
    assert doubt.problems[0].key == cause
    assert made(read(ruleset, move, text, settled={doubt.key: NEITHER})) == [move, {}]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("[para] [attacca]", {}),
        ("[para e attacca]", {}),
        ("[paro, poi attacco con finta]", FEINT),
        ("[finta] [parry] [then attack] [high]", FEINT | HIGH),
        ("[para] [finta]", FEINT),
        ("[para e contrattacca]", {}),
    ],
)
@pytest.mark.parametrize("free", [False, True])
def test_an_attack_after_a_defence_is_the_next_move(text, fields, free):
    assert made(read("bannoch", "parry", text, free=free)) == ["parry", {}, "attack", fields]


def test_a_move_that_the_rules_keep_out_of_the_same_post_is_reported():
    reading = read(TEMPI, "parry", "[para] [attacca]")
    assert made(reading) == ["parry", {}]
    assert [each.key for each in reading.notes] == ["later-move-not-made", "no-action-with-defence"]


@pytest.mark.parametrize(
    ("ruleset", "offered", "text", "moves"),
    [
        ("bannoch", "attack", "Ada attacca, senza tag.", []),
        ("bannoch", "attack", "[Bruno] (sorride)", []),
        ("bannoch", "attack", "[finta]", ["attack", FEINT]),
        ("bannoch", "attack", "[affondo]", ["attack", {}]),
        ("bannoch", "attack", "[colpisco]", ["attack", {}]),
        ("bannoch", "attack", "[passo]", ["pass", {}]),
        ("bannoch", "parry", "[schivo il fendente]", ["dodge", {}]),
        (TEMPI, "attack", "[Affondo alla testa]", ["attack", {"blow": "thrust", "aim": "head"}]),
        (TEMPI, "attack", "[guardia bassa]", ["reposition", {"guard": "low"}]),
        (TEMPI, "advance", "[due passi avanti]", ["advance", {"steps": 2}]),
        (TEMPI, "parry", "[para] [contrattacca]", ["parry_counter", {}]),
        ("myst", "attack", "[testa] [definitiva]", ["attack", {"aim": "head", "final": True}]),
        ("runeforged", "run", "[avanza di due metri]", ["run", {"metres": 2}]),
        ("runeforged", "run", "[corri] [corri]", ["run", {}]),
        ("sfida", "move", "[indietro di un metro]", ["move", {"metres": -1}]),
    ],
)
def test_a_free_post_makes_the_move_that_its_tags_make(ruleset, offered, text, moves):
    assert made(read(ruleset, offered, text, free=True)) == moves


@pytest.mark.parametrize(
    ("ruleset", "offered", "text", "key"),
    [
        ("bannoch", "attack", "[schiva]", "tag-is-not-on-offer"),
        ("bannoch", "attack", "[atack]", "tag-is-near"),
        ("bannoch", "parry", "[para] [schiva]", "tag-is-for-another-move"),
        (TEMPI, "advance", "[due passi]", "tag-needs-a-move"),
        (TEMPI, "attack", "Un affondo alle gambe. [attacca]", "prose-differs"),
    ],
)
def test_a_free_post_that_is_not_clear_is_asked_about(ruleset, offered, text, key):
    assert [each.problems[0].key for each in read(ruleset, offered, text, free=True).doubts] == [key]


def test_a_choice_that_the_rules_seal_is_marked_secret():
    assert [read(each, "attack", "[attacca]", free=True).secret for each in ("sfida", "bannoch")] == [True, False]


def test_a_post_for_one_of_two_fighters_is_theirs_if_it_names_them():
    turn = turn_for("myst", "attack")
    decisions = turn.referee.pending(turn.state)

    def post(text, settled=None):
        return prose.read_post(turn.referee, turn.state, turn.reader, decisions, text, settled)

    [doubt] = post("[attacca]").doubts
    assert post("[attacca]", {doubt.key: 1}).answers[0].fighter == doubt.options[1].fighter
    assert [(each.fighter, each.fields) for each in post("[Bruno] [attacca]").answers] == [("f2", {})]
    assert post("Nothing.") == prose.Reading()


@pytest.mark.parametrize("text", ["[Ilde]", "[contro Varra]", "[attacca ilde varra]", "[bersaglio: Ilde]"])
def test_a_target_is_named_by_any_part_of_their_name(text):
    assert made(read("myst", "attack", text, others=("Bruno", "Ilde Varra"))) == ["attack", {"target": "f3"}]


def test_a_list_of_tags_needs_no_brackets_and_refuses_what_is_no_tag():
    assert made(read(TEMPI, "attack", "", tags="affondo alla testa")) == ["attack", {"blow": "thrust", "aim": "head"}]
    for tags in ("mercato", "[schiva]", "due passi", "[tesat]"):
        with pytest.raises(Malformed, match="tag-is-unknown"):
            read(TEMPI, "attack", "", tags=tags)
