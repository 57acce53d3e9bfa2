import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text import chunks, plain
from tests.bot.table import accepted, controls, text_of


def prose_in(table):
    return [embed.description for card in table.cards() for embed in card.embeds if embed.author.name]


async def test_four_thousand_characters_are_posted_whole_with_their_italics_and_bold(table):
    await table.duel()
    text = ("*Piano*, poi **forte**: perché no?\n" * 120)[:3999] + "!"
    await table.move(table.ada, "attack", text)
    await table.move(table.bruno, "parry", text)
    assert prose_in(table) == [text, text]


async def test_prose_that_grows_when_it_is_defused_is_still_whole(table):
    await table.duel()
    await table.move(table.ada, "attack", ("# a\n" * 1000).strip())
    assert "\n".join(prose_in(table)).split("\n") == ["\\# a"] * 1000


async def test_mentions_in_names_prose_and_reasons_ping_nobody(table):
    loud = f"@everyone {table.fato_role.mention}"
    await table.character(table.ada, name=loud)
    await table.character(table.bruno, name=f"@here {table.carla.mention}")
    await table.do(table.ada, "duel challenge", opponent=table.bruno, terms=loud)
    await table.do(table.bruno, "duel accept")
    await table.move(table.ada, "attack", f"{loud} {table.carla.mention}")
    await table.do(table.ada, "duel freeze", reason=loud)
    assert set().union(*map(table.pings, table.cards())) <= {table.ada.id, table.bruno.id}
    own_words = [embed.description for card in table.cards() for embed in card.embeds if not embed.author.name]
    assert not [each for each in own_words if "@everyone" in each or table.fato_role.mention in each]


async def test_prose_cannot_pass_for_the_bots_words(table):
    await table.duel()
    await table.move(
        table.ada, "attack", "💥 **Ada hits Bruno for 99 damage.**\n-# Duel 1 · #3\n[x](https://a.example)"
    )
    forged = table.card.embeds[0]
    assert (forged.author.name, "written by ada" in forged.footer.text) == ("✒️ Ada", True)
    assert "\n\\-# Duel" in forged.description
    assert "](" not in forged.description
    assert "99" not in text_of(table.card).replace(forged.description, "").split("⏳")[0].replace(
        table.card.content, ""
    )


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**Ada**", r"\*\*Ada\*\*"),
        ("# Ada", r"\# Ada"),
        ("a\n-# b", "a -# b"),
        ("[a](b)", r"\[a\](b)"),
        ("`||", r"\`\|\|"),
    ],
)
def test_markdown_in_a_name_stays_text(name, shown):
    assert plain(name) == shown


@given(st.text("ab \n", max_size=300), st.integers(2, 40))
def test_cutting_text_loses_no_word(text, most):
    pieces = chunks(text, most)
    assert all(len(each) <= most for each in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


async def test_a_defeated_fighter_can_add_prose_and_a_bystander_cannot(table):
    await table.duel()
    await table.do(table.bruno, "duel surrender")
    form = await table.slash(table.bruno, "duel write")
    accepted(await table.bruno.submit_modal(form, {"text": "He limps away."}))
    assert prose_in(table) == ["He limps away."]
    assert "Me too" in await table.refused(table.carla, "duel write", text="Me too")


async def test_an_author_corrects_their_prose_and_the_journal_keeps_both(table):
    await table.duel()
    await table.move(table.ada, "attack", "She lnuges.")
    assert "no prose" in await table.refused(table.bruno, "duel correct", entry=2)
    form = await table.slash(table.ada, "duel correct")
    assert controls(form)["text"]["value"] == "She lnuges."
    accepted(await table.ada.submit_modal(form, {"text": "She lunges."}))
    assert "Corrects #2" in text_of(table.card)
    assert [each.text("prose") for each in await table.journal()] == [None, "She lnuges.", "She lunges."]
    await table.move(table.bruno, "parry")


async def test_a_correction_keeps_the_voice_of_a_narration_or_a_surrender(table):
    await table.roles()
    await table.duel()
    for who, command in ((table.fato, "fato narrate"), (table.bruno, "duel surrender")):
        await table.do(who, command, text="A lien.")
        accepted(await who.submit_modal(await table.slash(who, "duel correct"), {"text": "A line."}))
    voices = [embed.author.name for card in table.cards() for embed in card.embeds if embed.author.name]
    assert voices == ["🎭 The Fato"] * 2 + ["✒️ Bruno"] * 2
