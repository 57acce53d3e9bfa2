"""The bot thinks outside any transaction, so the duel may change before it has chosen."""

import asyncio

from tests.bot.simulation import held_back


async def test_a_move_chosen_for_a_duel_that_has_since_changed_is_dropped(table, monkeypatch):
    await table.do(table.ada, "duel spar")
    think = asyncio.to_thread

    async def think_slowly(work, /, *arguments, **keywords):
        monkeypatch.setattr(asyncio, "to_thread", think)
        release()
        while table.sql("SELECT status FROM duels") != [("ended",)]:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return await think(work, *arguments, **keywords)

    with held_back(table.env) as release:
        await table.slash(table.ada, "duel surrender", text="I yield.")
    monkeypatch.setattr(asyncio, "to_thread", think_slowly)
    await table.move(table.ada, "attack")
    assert asyncio.to_thread is think
    assert "I yield." in table.story
    assert not [each for each in await table.journal() if each.entry.detail.get("automatic") == "autopilot"]
