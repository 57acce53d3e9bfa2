import pytest

from bot.sheets.portraits import clean_portrait
from rules.core.errors import Refusal
from tests.bot.table import accepted, buttons, controls, reply, tap

SCORES, GEAR = "Mastery, strength, dexterity, endurance, aim", "Weapon, off hand, armour, mount, skills"


def as_opened(form):
    """What a form submits if nothing in it is touched."""
    return {
        key: [each["value"] for each in control["options"] if each.get("default")]
        if "options" in control
        else control.get("value") or ""
        for key, control in controls(form).items()
    }


async def test_every_form_opens_on_the_sheet_and_changes_nothing_if_left_alone(table, ruleset):
    await table.character(table.ada, ruleset)
    card, before = (await table.do(table.ada, "character edit")).response, table.stored()
    assert len(buttons(card)) >= 3
    for target in buttons(card).values():
        form = await table.ada.click(card, custom_id=target)
        assert "Nothing changed" in reply(await table.ada.submit_modal(form, as_opened(form)))
    assert table.stored() == before


async def test_an_edited_sheet_is_saved_logged_and_no_longer_a_preset(table, stored):
    await table.character(table.ada)
    card = (await table.do(table.ada, "character edit")).response
    form = await tap(table.ada, card, GEAR)
    saved = accepted(await table.ada.submit_modal(form, as_opened(form) | {"weapon": ["axe"], "skills": ["psionic"]}))
    assert "self-written" in reply(saved)
    form = await tap(table.ada, card, "Weapons drawn")
    accepted(await table.ada.submit_modal(form, {"drawn": ["no"]}))
    await table.do(table.ada, "character edit", changes="forza 9, abilità: nessuna")
    character = await stored(table.ada)
    assert [character.sheet[key] for key in ("weapon", "drawn", "strength", "skills")] == ["axe", False, 9, []]
    assert character.preset is None
    assert table.sql("SELECT count(*) FROM changes WHERE kind = 'sheet'") == [(4,)]


async def test_a_refused_form_saves_nothing_and_reopens_as_it_was_filled(table):
    await table.character(table.ada)
    card, before = (await table.do(table.ada, "character edit")).response, table.stored()
    form = await tap(table.ada, card, SCORES)
    typed = as_opened(form) | {"mastery": "9", "strength": "11", "aim": "molta"}
    refused = await table.ada.submit_modal(form, typed)
    assert "not “11”" in reply(refused)
    assert "not “molta”" in reply(refused)
    assert table.stored() == before
    assert as_opened(await tap(table.ada, refused.response, "Correct it")) == typed


async def test_a_name_and_a_portrait_are_changed_and_the_portrait_stands_beside_prose(table):
    await table.character(table.ada, name="Bea")
    await table.character(table.ada)
    await table.character(table.bruno)
    form = await tap(table.ada, (await table.do(table.ada, "character edit")).response, "Name, portrait, description")
    refused = await table.ada.submit_modal(form, {"name": "BEA", "portrait": ""})
    assert "already a character" in reply(refused)
    form = await tap(table.ada, refused.response, "Correct it")
    saved = await table.ada.submit_modal(form, {"name": "Ada la Rossa", "portrait": "https://example.com/a.png"})
    assert saved.response.embeds[0].thumbnail.url == "https://example.com/a.png"
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    await table.move(table.ada, "attack", "She lunges.")
    [prose] = [embed for card in table.cards() for embed in card.embeds if embed.author.name]
    assert prose.author.name.endswith("Ada la Rossa")
    assert "https://example.com/a.png" in (prose.author.icon_url, prose.thumbnail.url)


def test_a_link_to_a_discord_attachment_is_kept_without_its_expiring_signature():
    bare = "https://cdn.discordapp.com/attachments/1/2/a.png"
    assert clean_portrait(f"<{bare}?ex=1&is=2&hm=3&>") == bare
    assert clean_portrait("https://example.com/a?size=2") == "https://example.com/a?size=2"


@pytest.mark.parametrize(
    "link",
    [
        "http://example.com/a.png",
        "a.png",
        "https://example.com/a b.png",
        "https://me@example.com/a.png",
        "https://example.com/" + "a" * 500,
        "https://cdn.discordapp.com/ephemeral-attachments/1/2/a.png",
    ],
    ids=range(6),
)
def test_a_link_that_discord_could_not_go_on_showing_is_refused(link):
    with pytest.raises(Refusal):
        clean_portrait(link)


async def test_a_typed_change_with_no_value_or_an_increase_is_not_guessed(table):
    await table.character(table.ada)
    for text in ("armour", "strength +1"):
        assert "in full" in await table.refused(table.ada, "character edit", changes=text)
