"""Lets Hypothesis, which is synchronous, drive SimCord, which must start, act and stop within one task."""

import asyncio


class OneTask:
    def __init__(self):
        self._runner, self._jobs = asyncio.Runner(), asyncio.Queue()
        self._task = self._runner.get_loop().create_task(self._serve())

    async def _serve(self):
        while True:
            work, outcome = await self._jobs.get()
            try:
                outcome.set_result(await work)
            except Exception as error:
                outcome.set_exception(error)

    def run(self, work):
        loop = self._runner.get_loop()
        self._jobs.put_nowait((work, outcome := loop.create_future()))
        # Waiting on the task as well means that nothing which ends it can leave this hanging.
        loop.run_until_complete(asyncio.wait((outcome, self._task), return_when=asyncio.FIRST_COMPLETED))
        return (outcome if outcome.done() else self._task).result()

    def close(self):
        self._runner.close()
