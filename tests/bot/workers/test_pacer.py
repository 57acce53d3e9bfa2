import asyncio

from bot.workers.pacer import Pacer


async def test_the_pacer_lets_only_so_many_requests_start_in_any_second():
    pacer, started, clock = Pacer(3), [], asyncio.get_running_loop().time

    async def request(number):
        await pacer.turn()
        started.append((number, clock()))

    await asyncio.gather(*map(request, range(6)))
    assert [number for number, _ in started] == list(range(6))
    assert all(later - earlier > 0.99 for (_, earlier), (_, later) in zip(started, started[3:], strict=False))
