import pytest

from bot.cogs.home import DOORS
from bot.wording import words_for
from tests.bot.table import accepted, buttons, reply, tap


async def home(table, who):
    return (await table.do(who, "help")).response


async def through(table, who, *labels, **values):
    """Taps from the home card on, and sends the form that it ends in."""
    message = await home(table, who)
    for label in labels:
        result = await tap(who, message, label)
        message = result.response
    return accepted(await who.submit_modal(result, values) if result.modal else result)


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_door_is_worded(language):
    words = words_for(language)
    assert all(words.has("door", key) for key in DOORS)
    assert all(
        words.has("door", f"door-ask-{each.strip('?')}") for door in DOORS.values() for each in door.asks.split()
    )


async def test_a_newcomer_does_everything_usual_from_the_home_card(table):
    ada, bruno = table.ada, table.bruno
    await table.roles()
    await through(table, ada, "Make a character", "Bannoch (dice)", name="Ilde", preset=["guard"])
    await table.character(bruno)
    assert "Ilde" in reply(await through(table, ada, "My characters", "Show a sheet", name=["Ilde · bannoch"]))
    assert "parry" in reply(await through(table, ada, "Rules", query="defences")).lower()
    await through(table, ada, "⚔️ Challenge someone", opponent=[bruno], pace="2h")
    accepted(await tap(bruno, (await through(table, bruno, "Answer the challenge")).response, "Accept"))
    assert (await table.look()).duel.terms.pace == 7200

    assert "it is **your** turn" in reply(await table.do(ada, "help"))
    assert "Ask to join" in buttons(await home(table, table.carla))
    await through(table, bruno, "Standing defence", defence=["dodge"])
    await through(table, ada, "▶️ Make your move", "Attack", text="Ilde cala la mazza.")
    assert (await table.journal())[-1].answer.move == "dodge"
    await through(table, ada, "Call a Fato", reason="Un dubbio")
    assert "Un dubbio" in reply(await through(table, table.fato, "⚖️ Duels that wait"))
    await through(table, bruno, "Surrender", text="Basta così.")
    assert (await table.look()).duel.winners == ("f1",)
    assert (await through(table, ada, "Download the story")).response.attachments
    await through(table, ada, "Roll dice", dice="2d6")
    await through(table, table.carla, "Practise with the bot", ruleset=["myst"])
    assert (await table.look()).duel.sparring


async def test_each_role_sees_its_own_doors(table):
    await table.roles()
    doors = {"⚖️ Duels that wait", "Search the logs", "Server settings"}
    seen = [doors & set(buttons(await home(table, who))) for who in (table.ada, table.fato, table.staff, table.admin)]
    assert seen == [set(), {"⚖️ Duels that wait"}, {"Search the logs"}, {"Server settings"}]
    assert "Pace" in reply(await through(table, table.admin, "Server settings"))
    await through(table, table.staff, "Search the logs")
    await through(table, table.fato, "⚖️ Stage a fight", ruleset=["sfida"])
    await through(table, table.fato, "⚖️ Fato's panel")
