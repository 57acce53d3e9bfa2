"""A stateful property test: people use every feature in any order, and every invariant holds after each step.

    pytest tests/stateful                                   # the quick run
    python -m tests.stateful --ruleset myst --favour undo   # two examples, with much of features/undo.py
    python -m tests.stateful --minutes 10 --steps 150       # a long run

A failure ends with the story of its example: who did what, where, and what the bot answered.

To add a feature, add one file to `features/`. It is found by itself:

    from tests.stateful.catalogue import action, invariant
    from tests.stateful.situations import under_way

    @action(when=under_way, after="accept")
    async def bow(scene):
        await scene.do(scene.player(), "duel bow", text=scene.prose())

    @invariant
    def nobody_bows_twice(world):
        for change in world.changes:
            assert ...

An action is what someone does in one channel, its `Scene`.

- `when` says in which scenes it will mostly be accepted. `after` names the actions that bring such a scene about.
- Act through `scene.do`, `tap` and `submit`, so that the invariants see every reply. Each must be accepted, unless
  given `may_refuse=True`. Take all chance from `scene.random`, and all prose from `scene.prose()`.
- Keep notes between steps in `world.notes["my feature"]`, which a restore of the database takes back too.
- The quick run fails unless every action was carried out, unrefused, in each rule set. Its tally shows with `-s`.

An invariant, which may be async, reads `world.changes` (the duels that the step changed) and `world.shown` (all that it
showed to anyone). Any warning in the log fails the step too.
"""
