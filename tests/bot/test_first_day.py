"""What the real Discord does and SimCord does not, against the stand-in. A process is slow, so each tries much."""

import shutil
import ssl
import subprocess
import sys
from dataclasses import replace

import discord
import pytest

from tests.standin.people import Arena, Player, button_ids, is_refusal, shown
from tests.standin.process import ROOT, Forked, Process, caught_up, running, sql
from tests.standin.server import APPLICATION, HOST, USUAL, StandIn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the process tests use Linux's signals")

#: 3,960 characters, most of them of four bytes.
DECORATED = " ".join(["𝓵𝓪𝓶𝓪𝓼𝓸𝓽𝓽𝓲𝓵𝓮"] * 330) + "!"
MUTED = str(discord.Permissions(view_channel=True, use_application_commands=True).value)


async def duel_in(stand_in, channel, ruleset="bannoch"):
    arena = Arena(stand_in, channel)
    await arena.make_characters(ruleset)
    await arena.start()
    return arena


def story(arena):
    return "\n".join(map(shown, arena.cards))


async def in_a_private_thread(stand_in, folder):
    stand_in.private_threads[20] = False
    arena = Arena(stand_in, 20)
    await arena.make_characters()
    first, second = arena.players
    said = shown(await first.slash("duel challenge", opponent=second))
    assert f"not posted yet: I am not in this private thread. Mention <@{APPLICATION}>" in said
    assert not arena.cards
    await stand_in.add_to_thread(20)
    await stand_in.until(lambda: arena.cards)
    assert "not posted" not in shown(await second.do("duel accept"))
    await stand_in.until(arena.due)
    await caught_up(stand_in, folder)
    await stand_in.remove_from_thread(20)
    assert "not posted yet" in shown(await first.slash("duel write", text="Shut out."))
    assert "not posted yet" in shown(await first.slash("roll", dice="1d6"))
    await stand_in.add_to_thread(20)
    await caught_up(stand_in, folder)
    assert "Shut out." in story(arena)
    assert f"🎲 user{first.id} rolls" in story(arena)


async def with_no_bot_user(stand_in, folder):
    stranger = Player(stand_in, 7, 70, guild=7)
    for answer in (
        await stranger.slash("character create", name="Eva", ruleset="myst"),
        await stranger.tap("fato:join:1"),
    ):
        assert f"client_id={APPLICATION}&scope=bot+applications.commands" in shown(answer)
        assert "guild_id=7" in shown(answer)
        assert "ops@example.org" in shown(answer)
    assert not sql(folder, "SELECT 1 FROM characters WHERE guild = 7")
    assert button_ids(await stranger.do("privacy erase"))


async def with_heavy_cards(stand_in, folder):
    arena = await duel_in(stand_in, 3)
    posts = stand_in.seen.count("post"), len(arena.cards)
    await arena.move(DECORATED)
    await caught_up(stand_in, folder)
    prose = [each["description"] for card in arena.cards for each in card["embeds"] if "author" in each]
    assert " ".join(prose) == DECORATED
    assert stand_in.seen.count("post") - posts[0] == len(arena.cards) - posts[1], "a post was refused"
    assert arena.due()

    # The true limit is not published, and may be lower.
    stand_in.heaviest = 7000
    await arena.move("𝓪𝓫𝓬𝓭𝓮 " * 330)
    await arena.players[0].slash("duel write", text="The next one.")
    await caught_up(stand_in, folder)
    assert "The next one." in shown(arena.cards[-1])
    assert "".join(card["content"] for card in arena.cards).count("𝓪𝓫𝓬𝓭𝓮") == 330
    stand_in.heaviest = 12_288


async def with_too_many_threads(stand_in, folder):
    arena = await duel_in(stand_in, 4)
    await caught_up(stand_in, folder)
    stand_in.crowded_out.add(4)
    tries = stand_in.seen.count("post")
    await arena.players[0].answer(await arena.begin_move("Kept whole."))
    await stand_in.until(lambda: stand_in.seen.count("post") > tries)
    assert "may have to wait" in shown(await arena.players[0].slash("duel write", text="Behind it."))
    assert sql(folder, "SELECT deadline FROM duels WHERE channel = 4") == [(None,)]
    stand_in.crowded_out.clear()
    await arena.players[0].slash("duel status")
    await caught_up(stand_in, folder)
    assert [card["embeds"][0]["description"] for card in arena.cards[-2:]] == ["Kept whole.", "Behind it."]
    assert sql(folder, "SELECT deadline FROM duels WHERE channel = 4") != [(None,)]


async def on_a_phone_and_muted(stand_in, folder):
    arena = await duel_in(stand_in, 5)
    player, _ = arena.due()
    await player.do("duel write", text="First version.")
    assert not is_refusal(await player.submit(await player.slash("duel correct"), "Second version."))
    assert (await player.slash("duel correct"))["components"][0]["component"]["value"] == "Second version."

    await caught_up(stand_in, folder)
    muted = replace(player, permissions=MUTED)
    attack = next(each for each in button_ids(arena.cards[-1]) if each.endswith(":attack"))
    refusal = await muted.submit(await muted.tap(attack), "Not for this channel.")
    assert "may not send messages" in shown(refusal)
    reopened = await player.tap(button_ids(refusal)[0])
    assert "Not for this channel." in [each["component"].get("value") for each in reopened["components"]]
    assert not is_refusal(await muted.submit(reopened, ""))
    await caught_up(stand_in, folder)
    assert "Not for this channel." not in story(arena)


async def while_one_is_still_due(stand_in, folder):
    arena = await duel_in(stand_in, 6, "myst")
    first, second = arena.players
    await caught_up(stand_in, folder)
    prompt = arena.cards[-1]
    assert prompt["pinged"] == [first.id, second.id]
    assert not is_refusal(await first.submit(await first.slash("declare", action="attack"), ""))
    await caught_up(stand_in, folder)
    assert (arena.cards[-1], prompt["pinged"]) == (prompt, [second.id])
    await first.do("duel write", text="Aloud.")
    await stand_in.until(lambda: not prompt["components"])
    assert [card for card in arena.cards if second.id in card["pinged"]] == [prompt]


async def test_a_day_of_the_ways_in_which_discord_differs(stand_in, tmp_path):
    policy = "https://example.org/privacy"
    (tmp_path / "config.toml").write_text(f'[operator]\ncontact = "ops@example.org"\nprivacy_policy = "{policy}"')
    async with running(stand_in, tmp_path, STANDIN_HURRY="1") as process:
        home = shown(await Player(stand_in, 1, 1).do("help"))
        assert "ops@example.org" in home
        assert policy in home
        for trial in (
            in_a_private_thread,
            with_no_bot_user,
            with_heavy_cards,
            with_too_many_threads,
            on_a_phone_and_muted,
            while_one_is_still_due,
        ):
            await trial(stand_in, tmp_path)
        assert "Could not reply" not in process.output
        assert "ERROR" not in process.output
    assert stand_in.seen.count("complete") > 20


async def test_the_operator_erases_beside_it_and_a_removal_in_a_lost_connection_is_noticed(tmp_path):
    async with StandIn(guilds={1: [], 2: []}) as stand_in, running(stand_in, tmp_path, Forked, STANDIN_HURRY="1"):
        arena = await duel_in(stand_in, 1)
        gone, _ = arena.due()
        await arena.move("Words to forget.")
        await replace(gone, guild=2).do("character create", name="Twin", ruleset="myst")
        await Player(stand_in, 99, 9, guild=2).do("character create", name="Stayer", ruleset="myst")
        eraser = Process(tmp_path, stand_in.port, "erase", gone.id, "--yes")
        assert (await eraser.exit_code(), "Erased from 2 servers" in eraser.output) == (0, True), eraser.output
        await stand_in.until(lambda: "🏁" in story(arena))
        stored = b"".join(each.read_bytes() for each in tmp_path.glob("fato.db*"))
        assert [each for each in (b"Words to forget", b"Twin", b"Stayer") if each in stored] == [b"Stayer"]
        assert "whoever runs the bot" in shown(await Player(stand_in, 5, 1).do("audit changes", kind="erasure"))

        del stand_in.guilds[2]
        await stand_in.invalidate()
        assert await stand_in.until(lambda: sql(tmp_path, "SELECT id FROM guilds WHERE removed_at")) == [(2,)]


async def test_the_doctor_names_each_fault_with_its_cure_and_passes_once_they_are_mended(tmp_path):
    async def doctor():
        process = Process(tmp_path, stand_in.port, "doctor")
        return await process.exit_code(), " ".join(process.output.split())

    shutil.copy(ROOT / "tests" / "releases" / "0.1.0.db", tmp_path / "fato.db")
    sql(tmp_path, "UPDATE duels SET status = 'ended'")
    sql(tmp_path, "DELETE FROM guilds")
    sql(tmp_path, "UPDATE posts SET queue = NULL")
    for channel in (11, 12, 13):
        columns = "guild, channel, queue, first_entry, last_entry"
        sql(tmp_path, f"INSERT INTO posts ({columns}) VALUES (1, ?, ?, 0, 0)", channel, channel)
    (tmp_path / "fato.db").chmod(0o644)
    async with StandIn(guilds={1: [1, 11], 2: [21], 3: [31]}) as stand_in:
        install = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
        stand_in.portal = {"interactions_endpoint_url": "https://example.org", "bot_require_code_grant": True}
        stand_in.portal["integration_types_config"] = {"0": install, "1": install}
        stand_in.denied[11], stand_in.permissions[2] = 1 << 14, USUAL - (1 << 11)
        stand_in.private_threads[12] = False
        before = (tmp_path / "fato.db").read_bytes()
        code, said = await doctor()
        for expected in (
            "Set “contact” under [operator]",
            "chmod 600",
            "PROBLEM The application has an Interactions Endpoint URL",
            "PROBLEM “Requires OAuth2 Code Grant” is on",
            "add the scope “bot” and the permissions",
            f"Untick “User Install” at https://discord.com/developers/applications/{APPLICATION}/installation",
            "PROBLEM Arena 1: the bot must post in #arena-11, and lacks Embed Links.",
            "channel 12, and cannot see it. If it is a private thread, mention the bot in it",
            "channel 13 has been deleted",
            "Posts waiting: 1.",
            "PROBLEM Arena 2: the bot's roles lack Send Messages",
            "ok Arena 3: the bot has what it needs.",
            "Problems: 7.",
        ):
            assert expected in said
        assert (code, (tmp_path / "fato.db").read_bytes()) == (1, before)

        install = {"oauth2_install_params": {"scopes": ["applications.commands", "bot"], "permissions": str(USUAL)}}
        stand_in.portal = {"integration_types_config": {"0": install}, "privacy_policy_url": "https://example.org"}
        stand_in.denied, stand_in.permissions[2], stand_in.private_threads = {}, USUAL, {12: True, 13: True}
        (tmp_path / "fato.db").chmod(0o600)
        (tmp_path / "config.toml").write_text('[operator]\ncontact = "me"\nprivacy_policy = "https://example.org"')
        code, said = await doctor()
        assert (code, said.endswith("Problems: 0. Warnings: 0.")) == (0, True), said
        assert "identify" not in stand_in.seen


@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes a certificate with openssl")
async def test_a_certificate_that_is_not_trusted_is_named_as_that(tmp_path):
    key, tls = tmp_path / "own.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={HOST}", "-keyout", key]
    subprocess.run([*make, "-out", key.with_suffix(".crt")], check=True, capture_output=True)  # noqa: ASYNC221
    tls.load_cert_chain(key.with_suffix(".crt"), key)
    async with StandIn(tls=tls) as stand_in:
        process = Process(tmp_path, stand_in.port, "run", STANDIN_SCHEME="https")
        assert await process.exit_code() == 2
    assert "fato: This machine does not trust Discord's certificate: self" in process.output
    assert "Traceback" not in process.output
