from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards import roll
from bot.model.message import MAX_DESCRIPTION
from bot.rolling.notation import parse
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
        ("1d20+1d4>=15", "dice-pool-or-total"),
    ],
)
def test_what_is_wrong_or_over_a_limit_is_refused_before_any_die_is_rolled(text, key):
    with pytest.raises(Refusal) as refusal:
        parse(text)
    assert refusal.value.problems[0].key == key


def test_dice_that_go_on_exploding_stop_at_the_limit_and_say_so():
    expression = parse("100d1000!>=1")
    thrown = throw(expression, max)
    [embed] = roll.card(words_for("en"), 1, expression, thrown, "x" * 300).embeds
    assert thrown.total == 200
    assert "stopped exploding" in embed.text
    assert len(embed.text) <= MAX_DESCRIPTION


def test_a_total_is_compared_with_its_target():
    expression = parse("1d20+5>=15")
    cards = [roll.card(words_for("en"), 1, expression, throw(expression, pick), None) for pick in (max, min)]
    assert [each.embeds[0].text.split("→ ")[1] for each in cards] == [
        "**25** >= 15: **success**",
        "**6** >= 15: **failure**",
    ]


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*"d!+-*/()%0 ", "2d6", "10", "kh", "dl", ">=", "1d4"]) | st.text(max_size=1)).map("".join)
)
def test_any_text_gives_a_roll_or_a_refusal_in_words(text):
    words = words_for("it")
    try:
        expression = parse(text)
        said = roll.card(words, 1, expression, throw(expression, Random(0).choice), None).embeds[0].text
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
