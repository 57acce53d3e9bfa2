"""What prose with no tags says, a kind of sentence at a time. `test_corpus.py` measures it on whole posts."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as with_fields

from rules.core import prose
from rules.core.prose.doubts import NEITHER
from tests.rules.prose.posts import made, read, turn_for

TEMPI = "bannoch-tempi"


def offered(ruleset, move, text, form=None, **more):
    """The values in the first option of the question, if there is one."""
    doubts = read(ruleset, move, text, form, **more).doubts
    return " ".join(str(value) for each in doubts for _, value in each.options[0].settings)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("tenta un affondo alle gambe", "thrust legs"),
        ("Affonda verso la coscia.", "thrust legs"),
        ("Affondo.", "thrust"),
        ("Ada affonda la lama.", "thrust"),
        ("Colpisce di punta.", "thrust"),
        ("Punta alla testa.", "head"),
        ("Punta dritto al collo del rivale.", "head"),
        ("Cerca il collo con la lama.", "head"),
        ("Un colpo di spada, appena sotto il ginocchio.", "legs"),
        ("Porta un colpo alla testa.", "head"),
        ("Porta la lama verso la gola.", "head"),
        ("Porta la spada a impattare contro la gamba destra.", "legs"),
        ("Alza la spada e colpisce il braccio.", "arms"),
        ("Senza esitare colpisce alla testa.", "head"),
        ("Non esita a colpirlo sul ginocchio.", "legs"),
        ("Non perde tempo e tenta una stoccata.", "thrust"),
        ("Dopo aver parato il colpo alla testa, attacca alle gambe.", "legs"),
        ("Schivato il fendente, la lama guizza verso il polso.", "arms"),
        ("Il suo affondo è diretto alla spalla.", "thrust arms"),
        ("Il colpo, rapido e cattivo, dovrebbe arrivare agli stinchi.", "legs"),
        ("Colpisce con tutta la sua forza alla testa.", "head"),
        ("Attacca con lo scudo al volto.", "head"),
        ("Prova a tagliargli la gola.", "head"),
        ("Gli rifila una mazzata sull'elmo.", "head"),
        ("Tenta di prenderlo in faccia.", "head"),
        ("Mira in basso. Alle gambe.", "legs"),
        ("Vede la coscia scoperta e colpisce.", "legs"),
        ("La gamba di Bruno è il suo bersaglio.", "legs"),
        ("Un taglio dall'alto.", "overhead"),
        ("Ne approfitta per un fendente.", "overhead"),
        ("Si prepara per l'affondo e parte.", "thrust"),
        ("Ada colpisce Bruno alla testa.", "head"),
        ("Guarda Bruno negli occhi e gli affonda la spada nella spalla.", "thrust arms"),
        ("Obiettivo: la testa.", "head"),
        ("Tiene lo scudo alto mentre la spada va a cercare il ginocchio.", "legs"),
        ("<Ada tenta un affondo alla gamba> Muori!", "thrust legs"),
        ("She thrusts over the shield at his face.", "thrust head"),
        ("He thrusts at his opponent's legs.", "thrust legs"),
        ("His thrust goes for the throat.", "thrust head"),
        ("She thrusts at her throat.", "thrust head"),
        ("Remembering her training, she goes for the legs.", "legs"),
        ("Without a word she stabs at his arm.", "thrust arms"),
        ("She lunges.", "thrust"),
        ("She raises the sword and slashes his thigh.", "legs"),
        ("She swings the blade down onto his shoulder.", "arms"),
        ("A low cut, at the knee.", "legs"),
        ("She aims low, for the ankles.", "legs"),
        ("She smashes her shield into his face.", "head"),
        ("She tries for a head shot.", "head"),
        ("Her sword whistles toward Bruno's neck.", "head"),
        ("She hits him with all her strength on the head.", "head"),
        ("She launches a thrust.", "thrust"),
        ("She attacks from above.", "overhead"),
    ],
)
def test_a_blow_or_a_body_part_that_the_prose_names_is_asked_about(text, meant):
    assert offered(TEMPI, "attack", text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Colpisce con il braccio destro.",
        "Attacca tenendo la testa bassa.",
        "Attacca, il sudore che le cola sul viso.",
        "Con un ghigno in volto, attacca.",
        "Il colpo alla gamba le fa ancora male, ma attacca.",
        "Ferita al braccio, attacca comunque.",
        "Bruno mira alla testa, e lei lo anticipa.",
        "Para l'affondo e attacca.",
        "Rivolge la testa verso Bruno e attacca.",
        "Piegata sulle ginocchia, attacca.",
        "Con la spada sopra la testa, si fa avanti.",
        "Una punta di paura le stringe la gola. Attacca.",
        "Affonda nella neve fino alle ginocchia, ma attacca.",
        "Attacca in sella, lo scudo al braccio.",
        "Attacca al fianco, non alla testa.",
        "-Ti taglio la testa!- e attacca.",
        "<Ti taglio le gambe!> e attacca.",
        "She attacks, her shield on her arm.",
        "She swings with her right arm.",
        "She attacks, light on her feet.",
        "She ducks the thrust and attacks.",
        "She turns her head toward him and attacks.",
        "Bruno's thrust misses her head. She attacks.",
        "She cuts at his chest rather than his legs.",
    ],
)
def test_the_writers_own_body_and_anothers_blow_are_not(text):
    assert made(read(TEMPI, "attack", text)) == ["attack", {}]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Gli solletica la gola.", "head"),
        ("Le infila lo stocco nella coscia.", "legs"),
        ("Si china e gli passa il filo sul polpaccio.", "legs"),
        ("Ci ripensa: meglio un braccio.", "arms"),
        ("La lama finisce per trovare le dita.", "arms"),
        ("Vuole sgozzarlo.", "head"),
        ("Quel ginocchio, ancora lui. Attacca.", "legs"),
        ("Ada dents his helm.", "head"),
        ("The cut is meant for his sword arm.", "arms"),
    ],
)
def test_a_body_part_is_asked_about_whatever_verb_carries_the_blow(text, meant):
    assert offered(TEMPI, "attack", text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Una mosca gli cammina sul naso. Attacca.",
        "Si friziona il ginocchio e attacca.",
        "Avanza la gamba sinistra e attacca.",
        "Un peso sulla nuca, come un presagio. Attacca.",
        "Le ginocchia scricchiolano. Attacca.",
        "Non vuole decapitarlo. Attacca.",
        "Dondola il braccio, poi colpisce al petto.",
        "She dabs her brow and attacks.",
    ],
)
def test_but_not_where_it_stands_as_the_writers_own_does_or_the_blow_plainly_goes_elsewhere(text):
    assert made(read(TEMPI, "attack", text)) == ["attack", {}]


def test_the_question_is_settled_either_way():
    text = "tenta un affondo alle gambe"
    [doubt] = read(TEMPI, "attack", text).doubts
    assert [value for _, value in doubt.kept] == ["cut", "torso"]
    assert made(read(TEMPI, "attack", text, settled={doubt.key: 0})) == ["attack", {"blow": "thrust", "aim": "legs"}]
    assert made(read(TEMPI, "attack", text, settled={doubt.key: NEITHER})) == ["attack", {}]
    assert read(TEMPI, "attack", text, policy="ignore").doubts == [doubt]


def test_a_tag_in_the_prose_is_believed_and_the_words_against_it_are_reported():
    reading = read(TEMPI, "attack", "Colpisce alle gambe. [testa]")
    assert made(reading) == ["attack", {"aim": "head"}]
    assert [(each.key, each.args["text"]) for each in reading.notes] == [("left-for-tag", "gambe")]


def test_a_limb_with_no_side_is_offered_with_each():
    [doubt] = read("myst", "attack", "Mira al braccio.").doubts
    assert [each.settings[0][1] for each in doubt.options] == ["left_arm", "right_arm"]


def test_a_counterattack_is_told_from_the_blow_that_it_answers():
    assert (
        offered(TEMPI, "counter", "L'affondo le arriva alla testa, e lei risponde con un taglio alle gambe.") == "legs"
    )


def test_another_target_is_asked_about_unless_the_chosen_one_is_named_too():
    others = ("Bruno", "Ilde Varra")
    assert offered("myst", "attack", "Si volta e colpisce Ilde.", others=others) == "f3"
    assert offered("myst", "attack", "Ignora Ilde e colpisce Bruno.", others=others) == ""


def test_a_body_part_that_is_likelier_the_writers_own_is_reported():
    reading = read(TEMPI, "attack", "Il ginocchio scricchiola. Attacca.")
    assert made(reading) == ["attack", {}]
    assert [(each.key, each.args["text"]) for each in reading.notes] == [("left-unplaced", "ginocchio")]


def test_the_parts_that_a_shield_covers_add_up_and_are_checked_against_the_prose():
    turn = turn_for("myst", "parry")
    turn = replace(turn, decision=with_fields(turn.decision, moves=(turn.catalogue["cover"],)))

    def cover(text):
        return prose.read(turn, prose.Given(text, [("cover", {})]))

    assert made(cover("[testa e gambe]")) == ["cover", {"locations": ("head", "left_leg", "right_leg")}]
    [doubt] = cover("Con lo scudo si copre la testa e il petto.").doubts
    assert doubt.options[0].settings[0][1] == ("head", "chest")


@pytest.mark.parametrize("ruleset", ["bannoch", "myst", "runeforged"])
def test_a_part_that_is_only_watched_is_no_target(ruleset):
    assert offered(ruleset, "attack", "Bruno gives half a step, his eyes fixed on her wrist.") == ""


def test_a_blow_at_the_hand_is_not_one_with_the_off_hand():
    assert offered("bannoch", "attack", "He slashes at her wrist.") == ""
