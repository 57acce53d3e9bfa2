import re

from bot.journal.dice import commitment
from tests.bot.table import accepted, buttons, reply, tap, text_of


def now(table, card):
    return next(each for each in table.cards() if each.id == card.id)


def answer_on(table, card):
    assert not now(table, card).components
    return text_of(now(table, card)).splitlines()[-1]


async def test_proof_is_a_line_of_small_print_that_outlasts_every_edit(duel):
    table, opening = duel, duel.card
    await table.do(table.admin, "setup options", working=False)
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry")
    outcome = table.card
    await table.do(table.ada, "duel surrender")
    ended, last = (await table.look()).duel, table.card
    assert now(table, opening).content == f"-# 🔒 Hash of the dice's secret: `{commitment(ended.secrets[0])}`"
    assert re.fullmatch(f"-# [^\n]*`{ended.secrets[0]}`[^\n]*`{ended.head}`", last.content)
    assert last.content in reply(await table.do(table.carla, "duel status"))
    assert not [each for card in table.cards() for each in card.embeds if re.search("[0-9a-f]{64}", each.description)]

    assert "🎲" not in text_of(outcome)
    assert list(buttons(now(table, outcome))) == ["🎲 Working"]
    assert "🎲 Ada, attack" in reply(await tap(table.carla, now(table, outcome), "🎲 Working"))

    await table.do(table.fato, "fato undo", mode="choose", reason="A slip", duel=1)
    assert now(table, last).content.startswith("↩️")
    assert now(table, last).content.endswith(last.content)
    assert commitment((await table.look()).duel.secrets[1]) in table.story


async def test_a_truce_shows_while_it_stands_and_its_card_says_how_it_went(duel):
    table = duel
    await table.do(table.ada, "duel truce")
    offer = table.card
    for command in ("duel mine", "duel status"):
        assert "truce is on offer from Ada, and waits for **your**" in reply(await table.do(table.bruno, command))
    await table.move(table.ada, "attack")
    assert "lapsed" in answer_on(table, offer)

    await table.do(table.ada, "duel truce")
    offer = table.card
    accepted(await tap(table.bruno, offer, "Fight on"))
    assert answer_on(table, offer) == "❌ bruno said no."

    await table.do(table.ada, "duel freeze", reason="Unfair")
    for command in ("duel mine", "duel status"):
        assert "**you** can resume" in reply(await table.do(table.ada, command))
        assert "can resume" not in reply(await table.do(table.bruno, command))
    accepted(await tap(table.ada, (await table.do(table.ada, "duel status")).response, "Resume"))

    await table.do(table.bruno, "duel truce")
    offer = table.card
    await table.restart()
    await table.do(table.ada, "duel truce")
    assert answer_on(table, offer) == "✅ ada agreed."


async def test_a_request_to_join_shows_its_answer_and_no_prompt_leaves_a_bare_arrow(table):
    await table.duel("myst")
    for who in (table.ada, table.bruno):
        await who.submit_modal(await tap(who, table.prompt, "Attack"), {})
    bare = table.prompt
    await table.character(table.carla, "myst")
    for label, who, said in (
        ("Decline", table.bruno, "❌ bruno said no."),
        ("Let them in", table.bruno, "✅ bruno let them in."),
    ):
        await table.do(table.carla, "duel join", side="Ada")
        request = table.card
        accepted(await tap(who, request, label))
        assert answer_on(table, request) == said
    assert now(table, bare).content.startswith("-# Duel 1: it was the turn of Ada.")
    await table.character(table.dario, "myst")
    await table.do(table.dario, "duel join")
    request = table.card
    await table.do(table.bruno, "duel surrender")
    assert "lapsed" in answer_on(table, request)
    assert "↓" not in table.story


async def test_a_sheets_card_shows_who_answered(table):
    await table.roles()
    office = table.guild.create_text_channel("office")
    await table.do(table.admin, "setup channel", staff=office)
    await table.do(table.admin, "setup options", approval=True)
    await table.character(table.ada)
    await table.do(table.ada, "character edit", changes="strength 2")
    private = (await table.do(table.staff, "character review")).response
    answered = accepted(await tap(table.staff, private, "Approve")).response
    assert (answered.id, answered.components) == (private.id, [])
    cards = [each for each in table.cards(office) if each.embeds]
    assert [text_of(each).splitlines()[-1] for each in cards] == [
        "✏️ The sheet changed before anyone answered.",
        "✅ Approved by stella.",
    ]
    assert not [each for each in cards if each.components]


async def test_one_tap_buttons_keep_their_row_and_take_a_reply_as_their_prose(table):
    await table.duel("myst", ("two_weapons", "swordsman"))

    def first_row():
        return [each.label for each in table.prompt.components[0].children]

    assert first_row() == ["⚡ Guard now", "⚡ Attack now"]
    assert "⚡ Attack with both now" in buttons((await tap(table.ada, table.prompt, "More…")).response)
    assert "⚡ Attack with both now" not in buttons((await table.do(table.bruno, "duel status")).response)
    post = await table.bruno.send(table.channel, "Si chiude dietro lo scudo.", reply_to=table.prompt)
    accepted(await tap(table.bruno, table.prompt, "⚡ Guard now"))
    assert (await table.journal())[-1].text("prose") == post.content
    assert first_row() == ["⚡ Guard now", "⚡ Attack now", "⚡ Attack with both now"]
    confirmation = accepted(await tap(table.ada, table.prompt, "⚡ Attack now")).followups[-1]
    accepted(await table.ada.submit_modal(await tap(table.ada, confirmation, "✒️ Add prose"), {"text": "Due lame."}))
    assert "Due lame." in table.story


async def test_sparring_explains_a_kind_of_decision_when_it_first_comes(table):
    await table.do(table.ada, "duel spar", ruleset="runeforged", terms="[distance 0]")
    explained = []
    for _ in range(2):
        await table.play_until(lambda seen: seen.pending[0].defence, prefer=("end_turn",))
        explained.append("An attack is coming" in text_of(table.prompt) and "💡 **Dodge**" in text_of(table.prompt))
        await table.move(table.ada, "take")
    assert explained == [True, False]
