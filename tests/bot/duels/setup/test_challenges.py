import discord
import pytest

from tests.bot.table import accepted, buttons, reply, tap, text_of


@pytest.fixture
async def rivals(table):
    for who in (table.ada, table.bruno, table.carla):
        await table.character(who)
    return table


async def test_the_card_shows_the_terms_and_both_sheets_and_pings_the_opponent(rivals):
    table = rivals
    terms = "[allenamento] [distanza 10] first blood buys the wine"
    await table.do(table.ada, "duel challenge", opponent=table.bruno, terms=terms, pace="10 min")
    card = text_of(table.card)
    for part in ("training", "distance: 10", "10 min a move", "first blood buys the wine", "**Ada**", "**Bruno**"):
        assert part in card
    assert card.count("preset “Swordsman”") == 2
    assert table.pings() == {table.bruno.id}
    await table.do(table.bruno, "duel accept")
    options = (await table.look()).state.options
    assert (options.training, options.distance) == (True, 10)


async def test_the_card_fixes_the_sheets_and_marks_one_that_is_self_written(rivals):
    table = rivals
    edit = (
        "UPDATE characters SET data = CAST(json_set(CAST(data AS TEXT), '$.sheet.strength', ?) AS BLOB) WHERE owner = ?"
    )
    table.sql(edit, 9, table.bruno.id)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert "self-written" in text_of(table.card)
    table.sql(edit, 10, table.bruno.id)
    await table.do(table.bruno, "duel accept")
    assert "do you confirm" in text_of(table.card).lower(), "his sheet is no longer the one that she saw"


async def test_two_newcomers_are_offered_presets_and_the_challenger_confirms(table):
    offer = await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert not table.cards()
    accepted(await tap(table.ada, offer.response, "Swordsman"))
    offer = await tap(table.bruno, table.card, "Accept")
    accepted(await tap(table.bruno, offer.response, "Duellist"))
    assert "preset “Duellist”" in text_of(table.card)
    assert table.pings() == {table.ada.id}
    assert "opponent" in await table.refusal(lambda: tap(table.bruno, table.card, "Confirm"))
    assert "out of date" in await table.refusal(lambda: tap(table.bruno, offer.response, "Swordsman"))
    accepted(await tap(table.ada, table.card, "Confirm"))
    assert (await table.look()).duel.status == "running"
    assert "**bruno**" in reply(await table.do(table.bruno, "character list"))


async def test_accepting_with_another_character_needs_the_challengers_confirmation(rivals):
    table = rivals
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.character(table.bruno, preset="rider", name="Orso")
    await table.do(table.bruno, "duel accept", character="orso")
    assert (await table.look()).duel.status == "challenge"
    await table.do(table.ada, "duel accept")
    assert (await table.look()).names == {"f1": "Ada", "f2": "Orso"}


async def test_a_pending_challenge_blocks_nobody(rivals):
    table = rivals
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    first = table.card
    await table.do(table.carla, "duel challenge", opponent=table.bruno)
    assert "1, 2" in await table.refused(table.bruno, "duel accept")
    await table.do(table.bruno, "duel accept", duel=2)
    assert "Duel 2 is being fought" in await table.refusal(lambda: tap(table.bruno, first, "Accept"))


async def test_nobody_challenges_themselves_or_a_bot(rivals):
    table = rivals
    robot = table.guild.add_member(table.env.create_user("robot", bot=True))
    assert "yourself" in await table.refused(table.ada, "duel challenge", opponent=table.ada)
    assert "a bot" in await table.refused(table.ada, "duel challenge", opponent=robot)


async def test_a_channel_and_a_character_have_one_duel_at_a_time(table):
    other = table.guild.create_text_channel("yard")
    for who in (table.carla, table.dario):
        await table.character(who)
    await table.duel()
    assert "this channel" in await table.refused(table.carla, "duel challenge", opponent=table.dario)
    assert "Ada is already" in await table.refused(table.ada, "duel challenge", channel=other, opponent=table.carla)
    assert "Ada is already" in await table.refused(table.carla, "duel challenge", channel=other, opponent=table.ada)
    await table.do(table.bruno, "duel surrender")
    await table.do(table.ada, "duel challenge", channel=other, opponent=table.carla)


async def test_a_character_who_became_busy_cannot_start_a_second_duel(rivals):
    table, other = rivals, rivals.guild.create_text_channel("yard")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.ada, "duel challenge", channel=other, opponent=table.carla)
    await table.do(table.bruno, "duel accept")
    assert "Ada is already" in await table.refused(table.carla, "duel accept", channel=other)


@pytest.mark.parametrize(("who", "told"), [("bruno", "declines"), ("ada", "takes back")])
async def test_either_player_can_call_a_challenge_off_and_nobody_else(rivals, who, told):
    table = rivals
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    for label in ("Accept", "Decline"):
        assert "two other people" in await table.refusal(lambda: tap(table.carla, table.card, label))  # noqa: B023
    await table.do(getattr(table, who), "duel decline")
    assert told in table.story
    assert not buttons(table.card)
    assert "No challenge" in await table.refused(table.bruno, "duel accept")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"terms": "[trainig]"}, "Did you mean “training”"),
        ({"terms": "trainig"}, "Did you mean “training”"),
        ({"terms": "[distance -4]"}, "distance must be"),
        ({"pace": "soon"}, "not a pace"),
        ({"pace": "400 days"}, "not a pace"),
        ({"ruleset": "myst", "character": "Ada"}, "a character for bannoch"),
    ],
)
async def test_bad_terms_are_refused_with_their_cause(rivals, options, cause):
    assert cause in await rivals.refused(rivals.ada, "duel challenge", opponent=rivals.bruno, **options)


async def test_a_missing_permission_is_named_before_a_duel_starts(rivals):
    table = rivals
    denied = {table.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    muted = table.guild.create_text_channel("muted", overwrites=denied)
    assert "Embed Links" in await table.refused(table.ada, "duel challenge", channel=muted, opponent=table.bruno)


async def test_two_characters_of_one_name_are_told_apart(table):
    for who in (table.ada, table.bruno):
        await table.character(who, name="Gemello")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    assert list((await table.look()).names.values()) == ["Gemello", "Gemello 2"]


async def test_a_move_before_the_challenge_is_accepted_is_told_so(table):
    for who in (table.ada, table.bruno):
        await table.character(who)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert "not been accepted" in await table.refused(table.ada, "declare", action="attack", text="Now!")


async def test_a_name_like_a_fighters_id_takes_nobody_elses_moves(table):
    await table.character(table.ada, name="F2")
    await table.character(table.bruno)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    await table.move(table.ada, "attack")
    accepted(await table.bruno.submit_modal(await tap(table.bruno, table.card, "Parry"), {}))
    assert (await table.journal())[-1].answer.fighter == "f2"


@pytest.mark.parametrize("staged", [False, True])
async def test_someone_who_joined_can_back_out_before_the_fight(table, staged):
    await table.roles()
    for who in (table.ada, table.bruno, table.carla):
        await table.character(who)
    await (
        table.do(table.fato, "fato stage") if staged else table.do(table.ada, "duel challenge", opponent=table.bruno)
    )
    await table.do(table.carla, "duel join")
    accepted(await tap(table.fato, table.card, "Let them in"))
    assert (await table.look()).duel.seats_of(table.carla.id)
    await table.do(table.carla, "duel decline")
    duel = (await table.look()).duel
    assert (duel.seats_of(table.carla.id), duel.status) == ([], "staging" if staged else "challenge")
