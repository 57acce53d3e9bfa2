from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards import roll
from bot.model.message import MAX_DESCRIPTION
from bot.rolling.notation import parse
from bot.rolling.request import Request, Score, read
from bot.rolling.throw import throw
from bot.wording import words_for
from rules.core.errors import Refusal
from tests.bot.table import reply, text_of


@pytest.mark.parametrize(
    ("text", "faces", "total", "working"),
    [
        ("2d6+3", [2, 5], 10, "[2, 5] + 3"),
        (" D20 − 1 ", [12], 11, "[12] − 1"),
        ("d%", [100], 100, "[100]"),
        ("3dF", [-1, 0, -1], -2, "[-1, 0, -1]"),
        ("4d6kh3", [3, 1, 6, 3], 12, "[3, ~~1~~, 6, 3]"),
        ("4d6dl1", [3, 1, 6, 3], 12, "[3, ~~1~~, 6, 3]"),
        ("2d20kl", [15, 4], 4, "[~~15~~, 4]"),
        ("2d6!", [6, 6, 1, 2], 15, "[6!, 6!, 1, 2]"),
        ("4d10>=7", [7, 6, 10, 1], 2, "[**7**, 6, **10**, 1]"),
        ("2d10!>7+1", [10, 8, 7], 3, "[**10!**, **8**, 7] + 1"),
        ("1+1d4*2", [3], 7, "1 + [3] × 2"),
        ("(1d8+2)/2", [5], 3, "([5] + 2) ÷ 2"),
        ("4d6d1", [3, 1, 6, 3], 12, "[3, ~~1~~, 6, 3]"),
        ("2d6!!>=7", [6, 1, 5], 1, "[**7 (6!+1)**, 5]"),
        ("2d10>=8!", [10, 8, 7], 2, "[**10!**, **8**, 7]"),
        ("df x 2", [1], 2, "[1] × 2"),
        ("(1+1)d4*-1", [3, 1], -4, "[3, 1] × -1"),
        ("10-1d4-1", [3], 6, "10 − [3] − 1"),
    ],
)
def test_an_expression_gives_its_total_and_shows_every_die(text, faces, total, working):
    left = list(faces)
    assert throw(parse(text), lambda sides: sides[sides.index(left.pop(0))]) == (total, working, False)
    assert not left


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("9999999d999999999", "dice-too-many"),
        ("60d6+60d6", "dice-too-many"),
        ("0d6", "dice-too-many"),
        ("1d1001", "dice-bad-sides"),
        ("1d0", "dice-bad-sides"),
        ("1d1!", "dice-explode-for-ever"),
        ("2d6kh3", "dice-bad-keep"),
        ("1d6+9999999", "dice-number-too-big"),
        ("(" * 11 + "1d6" + ")" * 11, "dice-too-long"),
        ("1d6" + "+1" * 100, "dice-too-long"),
        ("1d2 0", "dice-unreadable"),
        ("1d6+", "dice-unreadable"),
        ("(1d6", "dice-unreadable"),
        ("2+2", "dice-are-missing"),
        ("1d20+1d6>=5", "dice-pool-or-total"),
        ("2d6>=7+1", "dice-pool-or-total"),
        ("1d20+5 x2", "dice-times-or-product"),
        ("6x4d6k3", "dice-times-or-product"),
        ("21x 1d6", "dice-too-often"),
        ("20x 6d6", "dice-too-many"),
        ("1d20 vantaggio", "dice-advantage"),
        ("1d20 + forza", "dice-unknown-name"),
        ("1d20 attacco 1d8 danni", "dice-unreadable"),
        ("1d20 salto +2", "dice-unreadable"),
    ],
)
def test_what_is_wrong_or_over_a_limit_is_refused_before_any_die_is_rolled(text, key):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert refusal.value.problems[0].key == key


def test_dice_that_go_on_exploding_stop_at_the_limit_and_say_so():
    expression = parse("100d1000!>=1")
    thrown = throw(expression, max)
    [embed] = roll.card(words_for("en"), 1, Request(expression, reason="x" * 300), [thrown]).embeds
    assert thrown.total == 200
    assert "stopped exploding" in embed.text
    assert len(embed.text) <= MAX_DESCRIPTION


def test_a_total_is_compared_with_its_target():
    expression = parse("1d20+5>=15")
    cards = [roll.card(words_for("en"), 1, Request(expression), [throw(expression, pick)]) for pick in (max, min)]
    assert [each.embeds[0].text.split("→ ")[1] for each in cards] == [
        "**25** >= 15: **success**",
        "**6** >= 15: **failure**",
    ]


@pytest.mark.parametrize(("text", "passes"), [("2d6>=7", True), ("3d6<=12", False), ("1d20+1d4>=15", True)])
def test_a_target_that_no_single_die_could_decide_is_for_the_total(text, passes):
    expression = parse(text)
    assert expression.test.passes(throw(expression, max).total) == passes
    assert expression.test.passes(throw(expression, min).total) != passes


SCORES = {"forza": Score("strength", 5), "for": Score("strength", 5), "bonus di forza": Score("bonus", -1)}


@pytest.mark.parametrize(
    ("typed", "times", "dice", "reason"),
    [
        ("6x 4d6k3", 6, "4d6k3", ""),
        ("4d6 k3 6 volte", 6, "4d6k3", ""),
        ("1d20+6 dex save", 1, "1d20+6", "dex save"),
        ("1d20 + 6 for the door", 1, "1d20+6", "for the door"),
        ("1d8+2[fuoco]", 1, "1d8+2", "fuoco"),
        ("1d8[taglio] + 1d6 [fuoco] # Drago", 1, "1d8+1d6", "taglio, fuoco, Drago"),
        ("2d20kh1 con vantaggio", 1, "2d20kh1", "con vantaggio"),
        ("1d20 + Forza Abilità", 1, "1d20+5", "Abilità"),
        ("forza d10>=7", 1, "5d10>=7", ""),
        ("1d20+bonus di forza", 1, "1d20+(-1)", ""),
        ("1d20<=FOR", 1, "1d20<=5", ""),
    ],
)
def test_a_roll_may_come_with_repeats_scores_and_a_reason(typed, times, dice, reason):
    asked = read(typed, SCORES)
    assert (asked.times, asked.expression.text, asked.reason) == (times, dice, reason)


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*"d!+-*/()%0 ", "2d6", "10", "kh", "x", "#", ">=", "1d4"]) | st.text(max_size=1)).map(
        "".join
    )
)
def test_any_text_gives_a_roll_or_a_refusal_in_words(text):
    words = words_for("it")
    try:
        asked = read(text)
        said = roll.card(words, 1, asked, [throw(asked.expression, Random(0).choice)]).embeds[0].text
    except Refusal as refusal:
        said = words.phrase(refusal.problems[0])
    assert " " in said


async def test_a_roll_is_posted_in_the_channel_unless_it_is_private(table):
    await table.do(table.ada, "roll", dice="3d1+2", reason="**Climb** @everyone")
    assert "[1, 1, 1] + 2 → **5**" in text_of(table.card)
    assert "\\*\\*Climb" in text_of(table.card)
    assert not table.pings()
    assert "2 successes" in reply(await table.do(table.ada, "roll", dice="2d6>=1", private=True))
    assert len(table.cards()) == 1
    assert "divides by zero" in await table.refused(table.ada, "roll", dice="1d6/0")


async def test_a_roll_uses_the_scores_of_the_players_character(table):
    assert "need a character" in await table.refused(table.ada, "roll", dice="1d20+forza")
    await table.character(table.ada, name="Niccolò")
    await table.do(table.ada, "roll", dice="2x 1d1+forza", character="Niccolo'")
    strength = text_of(table.card)
    assert strength.count("[1] + 5 → **6**") == 2
    assert "Niccolò: strength 5" in strength
    assert "strength, dexterity" in await table.refused(table.ada, "roll", dice="1d20+carisma")
    await table.do(table.ada, "roll", dice="Destrezza", reason="the wall")
    assert "tests dexterity: the wall" in text_of(table.card)
    assert "the test of dexterity" in text_of(table.card)
    assert "🎲" in table.card.embeds[0].footer.text
