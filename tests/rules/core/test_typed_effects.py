import pytest

from rules.core.errors import Refusal
from rules.core.state import Effect
from rules.core.typed_effects import EffectReader
from tests.rules.helpers import Bout, worded

ADA, BRUNO, CARLA, GUARD = "f1", "f2", "f3", "f4"


@pytest.fixture(scope="module")
def bout():
    others = {"name": "Bruno dell'Orso"}, {"name": "Carla", "side": "Ada"}, {"name": "Guardia 2"}
    return Bout("runeforged", {"name": "Ada"}, *others)


def read(bout, text):
    return EffectReader(bout.referee, bout.state, bout.played.reader, ADA).read(text)


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("", []),
        ("Bruno: 5 danni", [Effect(BRUNO, "damage", 5)]),
        ("bruno dell’orso subisce 5 danni.", [Effect(BRUNO, "damage", 5)]),
        ("Guardia 2: damage 2", [Effect(GUARD, "damage", 2)]),
        ("Guardia 2 3 danni", [Effect(GUARD, "damage", 3)]),
        ("Bruno: 2d6 - 1 danni", [Effect(BRUNO, "damage", dice="2d6-1")]),
        ("Ada: cura d8", [Effect(ADA, "healing", dice="1d8")]),
        ("Ada recupera 3 danni", [Effect(ADA, "healing", 3)]),
        ("Bruno: -4 pv, Ada: +4 PV", [Effect(BRUNO, "damage", 4), Effect(ADA, "healing", 4)]),
        ("Bruno perde 4 punti vita", [Effect(BRUNO, "damage", 4)]),
        ("nemici: 3 danni", [Effect(BRUNO, "damage", 3), Effect(GUARD, "damage", 3)]),
        ("Ada, Carla e Bruno: heal 1", [Effect(each, "healing", 1) for each in (ADA, CARLA, BRUNO)]),
        ("allies: +1 defence lasting", [Effect(CARLA, "modifier", 1, key="defence", lasting=True)]),
        ("Bruno: –2 all'attacco", [Effect(BRUNO, "modifier", -2, key="attack")]),
        ("Bruno: -2 attacco e difesa", [Effect(BRUNO, "modifier", -2, key="any")]),
        ("Ada: +2 ai danni", [Effect(ADA, "modifier", 2, key="damage")]),
        ("Bruno è prono", [Effect(BRUNO, "condition", 1, key="prone")]),
        ("Bruno: 1 danno e prono", [Effect(BRUNO, "damage", 1), Effect(BRUNO, "condition", 1, key="prone")]),
        ("Bruno: [bleeding 2] [out]", [Effect(BRUNO, "condition", 2, key="bleeding"), Effect(BRUNO, "out")]),
        (
            "• Ada: non più prono\n• distanza 2,5",
            [Effect(ADA, "condition", 0, key="prone"), Effect(ADA, "distance", 2.5)],
        ),
    ],
)
def test_effects_are_read_as_a_fato_writes_them(bout, text, effects):
    assert read(bout, text) == effects


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("5 danni", "cannot tell whom"),
        ("Ada: cura 1\nBrnuo: 5 danni", "Did you mean “bruno”"),
        ("Bruno", "Nothing says what happens"),
        ("Bruno: 5", "not an effect"),
        ("Bruno: 5 pv", "not an effect"),
        ("Bruno: -5 danni", "a wound or a modifier"),
        ("Bruno: 5 danni per 3 turni", "not an effect"),
        ("Bruno: 5 danni e pietrificato", "“pietrificato” is not an effect"),
        ("Bruno: prono 4", "from 0 to 1"),
        ("Bruno: 1000 danni", "from 1 to 999"),
        ("Bruno: 99d6 danni", "must be dice"),
        ("tutti: 1 danno;" * 16, "at most 60"),
    ],
)
def test_nothing_is_guessed_or_dropped(bout, text, why):
    with pytest.raises(Refusal) as caught:
        read(bout, text)
    assert why in worded(caught.value, bout.played.words)
