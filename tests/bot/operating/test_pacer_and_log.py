import asyncio
import logging

from bot.delivery.pacer import Pacer
from bot.logs import Redacting


async def test_the_pacer_lets_only_so_many_requests_start_in_any_second():
    pacer, started, clock = Pacer(3), [], asyncio.get_running_loop().time

    async def request(number):
        await pacer.turn()
        started.append((number, clock()))

    await asyncio.gather(*map(request, range(6)))
    assert [number for number, _ in started] == list(range(6))
    assert all(later - earlier > 0.99 for (_, earlier), (_, later) in zip(started, started[3:], strict=False))


def test_the_log_hides_the_bots_token_and_interactions_tokens_even_in_tracebacks():
    error = OSError("Bot hunter2 at /api/v10/webhooks/42/aW50ZXJhY3Rpb24?wait=1 and /interactions/7/c2Vjb25k/callback")
    record = logging.LogRecord("bot", logging.ERROR, "", 0, "Failed with %s", ("hunter2",), (OSError, error, None))
    line = Redacting("hunter2").format(record)
    assert "Failed with [token]" in line
    assert "Bot [token] at /api/v10/webhooks/42/[token]?wait=1 and /interactions/7/[token]/callback" in line
