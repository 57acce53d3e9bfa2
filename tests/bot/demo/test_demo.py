import asyncio
import re
import signal
import subprocess
import sys
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import aiohttp
import pytest
from simcord.actors import _slash_resolved
from typer.testing import CliRunner

from bot.cli import app
from bot.demo import browser, page, playing, tournament, translating
from bot.demo.stage import staged
from bot.lab import bench


def test_the_automatic_demo_plays_a_whole_duel_and_prints_the_channel(ruleset):
    result = CliRunner().invoke(app, ["demo", "--auto", "--ruleset", ruleset])
    assert result.exit_code == 0, result.output
    for part in ("Challenge 1", "✒️ Ada", "✒️ Bruno", "🏁", "Dice secret"):
        assert part in result.output


async def test_in_the_demos_tournament_the_others_play_until_ada_or_bruno_is_due():
    async with staged("bannoch", "en", challenge=False) as stage:
        others = await tournament.hold(stage, "bannoch", "en", 8)
        await tournament.play_on(stage, others)
        duel = (await playing.latest(stage)).duel
        assert (duel.tournament, len(others)) == (1, 6)
        assert {duel.player_of(each) for each in duel.tickets} in ({stage.ada.id}, {stage.bruno.id})


def test_an_unknown_rule_set_is_refused():
    result = CliRunner().invoke(app, ["demo", "--ruleset", "mist"])
    assert (result.exit_code, "Did you mean “myst”" in result.output) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_the_browser_demo_serves_its_page_and_stops_on_ctrl_c():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    # A shell that runs the tests in the background would have the demo ignore Ctrl+C.
    heed = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())[0]
            assert b"SimCord" in build_opener(ProxyHandler({})).open(address, timeout=30).read()
            demo.send_signal(signal.SIGINT)
            assert (demo.communicate(timeout=60)[1], demo.returncode) == ("", 0)
        finally:
            demo.kill()


async def test_the_italian_page_has_italian_commands_that_work_and_shows_mentions_and_dice_as_discord_does():
    async with staged("bannoch", "it") as stage:
        with page.mended(), translating.commands_in(stage.env, "it"):
            preview = await stage.env.preview(stage.channel, viewers=[stage.bruno], layout="channel").__aenter__()
            offered = {each["invocation"]: each for each in preview._python.command_catalog["entries"]}
            assert {"duello accetta", "duello scrivi", "aiuto"} <= offered.keys()
            assert "duel accept" not in offered
            assert offered["duello scrivi"]["options"][0]["name"] == "testo"
            for name, options in (("duello accetta", {}), ("duello scrivi", {"testo": f"Ehi, {stage.ada.mention}!"})):
                command = stage.env.backend.commands[None]["duel", 1]
                await _slash_resolved(stage.bruno, stage.channel, name, options, command)
            prose = list((await preview.snapshot())["messages"].values())[-1]["embeds"][0]
            assert "@Ada" in str(prose["description_tokens"])
            async with aiohttp.request("GET", preview.url.partition("#")[0] + "preview.css") as response:
                assert ".embed-footer { white-space: pre-line" in await response.text()
            await preview.close()


async def test_a_simulation_longer_than_simcord_waits_shows_its_card_while_the_clock_goes_on(monkeypatch):
    may_finish, refreshed = asyncio.Event(), asyncio.Event()

    async def slowly(plan):
        await may_finish.wait()
        return await shares(plan)

    async def refresh():
        await stage.env.settle()
        refreshed.set()

    shares = bench._shares
    monkeypatch.setattr(bench, "_shares", slowly)
    monkeypatch.setattr(browser, "TICK", 0.05)
    async with staged("bannoch", "en") as stage:
        clock = browser.Clock(stage)
        result = await stage.fato.slash(stage.channel, "fato balance", duels=10)
        began, running = stage.env.backend.now_iso(), asyncio.create_task(clock.run(SimpleNamespace(refresh=refresh)))
        await asyncio.sleep(0.4)
        assert stage.env.backend.now_iso() > began
        assert not result.response.embeds
        may_finish.set()
        await asyncio.wait_for(refreshed.wait(), 60)
        running.cancel()
        await asyncio.wait([running])
        assert result.response.embeds
