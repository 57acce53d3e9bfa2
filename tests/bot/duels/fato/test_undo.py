import hashlib

import pytest

from tests.bot.audit.helpers import checked, exchange, exported
from tests.bot.duels.fato.helpers import damage, first_outcome, held_outcome, strikes
from tests.bot.table import buttons, controls, tap, text_of


async def test_resolving_again_with_no_correction_gives_the_same_fight(any_duel):
    table = any_duel
    await first_outcome(table)
    before, outcomes, journal = (await table.look()).state, await strikes(table), await table.journal()
    await table.do(table.fato, "fato undo", mode="again", reason="Let me look")
    assert (await table.look()).duel.status == "frozen"
    assert not await strikes(table)
    await table.restart()
    await table.do(table.fato, "fato resume")
    assert ((await table.look()).state, await strikes(table)) == (before, outcomes)
    assert (await table.journal())[: len(journal)] == journal


@pytest.mark.parametrize("correction_first", [True, False])
async def test_a_correction_is_applied_to_the_same_moves_and_dice(duel, correction_first):
    table = duel
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry")
    (old,) = await strikes(table)
    steps = [
        ("fato modifier", {"fighter": "Ada", "amount": 3, "applies": "attack"}),
        ("fato undo", {"mode": "again"}),
    ]
    for command, options in steps if correction_first else reversed(steps):
        await table.do(table.fato, command, reason="I forgot the slope", **options)
    if not correction_first:
        await table.do(table.fato, "fato resume")
    (new,) = await strikes(table)
    assert new.working[0].faces[:-3] == old.working[0].faces
    assert new.working[1] == old.working[1]
    assert not (await table.look()).state.modifiers


async def test_resolving_a_held_and_published_outcome_again_keeps_its_dice(any_duel):
    table = any_duel
    await held_outcome(table)
    await table.do(table.fato, "fato publish")
    before = (await table.look()).state
    await table.do(table.fato, "fato undo", mode="again", reason="r")
    await table.do(table.fato, "fato resume")
    assert (await table.look()).state == before


async def test_going_back_lets_the_players_choose_again_and_marks_the_channel(any_duel):
    table = any_duel
    opening = await table.look()
    stale = (await table.do(table.ada, "duel status")).response
    await first_outcome(table)
    outcome = table.card
    await table.do(table.fato, "fato undo", mode="choose", reason="Wrong weapon")
    assert (await table.look()).state == opening.state
    assert "Withdrawn" in next(card for card in table.cards() if card.id == outcome.id).content
    assert "Withdrawn" not in table.cards()[1].content + table.card.content
    due = table.player(opening.duel.player_of(opening.pending[0].fighter))
    if due is table.ada:
        assert "out of date" in await table.refusal(
            lambda: due.click(stale, custom_id=stale.components[0]["components"][0]["custom_id"])
        )
    await table.finish(seed=1)


async def test_a_killing_blow_is_undone_under_a_new_secret(any_duel):
    table = any_duel
    ended = await table.finish()
    await table.do(table.fato, "fato undo", mode="choose", reason="He had yielded")
    reopened = await table.look()
    assert (reopened.duel.status, len(reopened.in_fight())) == ("running", 2)
    old, new = reopened.duel.secrets
    assert old == ended.duel.secrets[0]
    assert hashlib.sha256(bytes.fromhex(new)).hexdigest() in table.story
    assert new not in table.story
    await table.finish(seed=2)
    assert {each.entry.secret for each in (await table.journal())[ended.duel.entries :] if each.entry.dice} <= {1}
    assert new in text_of(table.card)


async def test_a_killing_blow_resolved_again_uses_the_secret_that_it_had(duel):
    table = duel
    await table.finish()
    blow = (await strikes(table))[-1]
    await table.do(table.fato, "fato undo", mode="again", reason="Armour")
    attacker = (await table.look()).names[blow.by]
    await table.do(table.fato, "fato modifier", fighter=attacker, amount=-50, applies="damage", reason="Armour")
    await table.do(table.fato, "fato resume")
    again = (await strikes(table))[-1]
    assert (again.working[:-1], again.damage) == (blow.working[:-1], 0)
    assert (await table.look()).duel.status == "running"


async def test_a_duel_is_not_reopened_over_another(duel):
    table = duel
    await table.finish()
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    assert "Duel 2 is being fought" in await table.refused(table.fato, "fato undo", mode="choose", reason="r", duel=1)


async def test_a_ruling_can_be_undone_by_its_entry(duel):
    table = duel
    assert "nothing to undo" in await table.refused(table.fato, "fato undo", mode="choose", reason="r")
    await table.do(table.fato, "fato condition", what="damage", fighter="Ada", value="9", reason="Oops")
    entry = (await table.look()).duel.entries
    await table.move(table.ada, "attack")
    assert entry in (await table.suggestions(table.fato, "fato undo", "entry")).values()
    await table.do(table.fato, "fato undo", mode="again", entry=entry, reason="Wrong fighter")
    assert await damage(table) == {"f1": 0, "f2": 0}
    assert (await table.look()).pending[0].defence
    assert "not a move or a ruling" in await table.refused(
        table.fato, "fato undo", mode="choose", entry=entry, reason="r"
    )


async def test_a_fighter_who_joined_since_stays_in_the_fight(duel):
    table = duel
    await first_outcome(table)
    await table.do(table.fato, "fato npc", reason="A guard")
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    assert len((await table.look()).state.fighters) == 3
    await table.finish()


async def test_sealed_prose_that_is_withdrawn_returns_to_its_author(table):
    await table.roles()
    await table.duel("sfida")
    await table.move(table.ada, "attack", "Never read.")
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    assert "Never read." not in table.story
    assert controls(await tap(table.ada, table.prompt, "Attack"))["text"]["value"] == "Never read."


@pytest.mark.parametrize(("rules", "presets"), [("sfida", (None, None)), ("myst", ("archer", None))])
async def test_overruling_an_earlier_blow_reveals_no_later_secret(table, rules, presets):
    await table.roles()
    await table.duel(rules, presets)
    await first_outcome(table)
    await table.play_until(lambda seen: (due := seen.decision("f1")) and due.move("attack") and not seen.state.sealed)
    await table.move(table.ada, "attack", "Hush.")
    await table.do(table.fato, "fato overrule", outcome="miss", reason="r")
    assert ((await table.look()).state.sealed, "Hush." in table.story) == (["f1"], False)
    await table.play_until(lambda seen: not seen.duel.withheld, prefer=("confirm", "attack"))
    assert table.story.count("Hush.") == 1


@pytest.mark.parametrize(
    "then",
    [
        [("act", {"fighter": "Ada"})],
        [("undo", {"mode": "choose"})],
        [("resume", None), ("undo", {"mode": "choose"})],
        [("end", {"result": "draw"})],
    ],
    ids=str,
)
async def test_a_sealed_move_that_is_not_resolved_again_after_all_stays_its_authors(table, then):
    await table.roles()
    await table.duel("sfida")
    await table.move(table.bruno, "attack", "Hush.")
    await table.do(table.fato, "fato undo", mode="again", reason="r")
    for command, options in then:
        await table.do(table.fato, f"fato {command}", **(options | {"reason": "r"} if options else {}))
    assert "no prose" in await table.refused(table.bruno, "duel correct")
    assert "Hush." not in table.story
    assert "✒️ Hush." in buttons((await table.do(table.bruno, "duel mine")).response)


async def test_resolving_again_can_become_choosing_again_with_no_more_withdrawn(duel):
    table = duel
    await exchange(table)
    before = await table.look()
    await exchange(table)
    await table.do(table.fato, "fato undo", mode="again", reason="r")
    await table.do(table.fato, "fato undo", mode="choose", reason="On second thoughts")
    await table.do(table.fato, "fato resume")
    after = await table.look()
    assert (len(await strikes(table)), after.state.fighters, after.pending) == (
        1,
        before.state.fighters,
        before.pending,
    )
    assert checked(await exported(table)).fault is None
    assert b"On second thoughts" in await exported(table, "html")


async def test_moves_left_waiting_by_a_fato_who_leaves_are_resolved_when_play_resumes(duel):
    table = duel
    outcome = await first_outcome(table)
    await table.do(table.fato, "fato undo", mode="again", reason="r")
    await table.do(table.fato, "fato leave")
    await table.env.advance_time(48 * 3600 + 1)
    await table.do(table.ada, "duel resume")
    assert await strikes(table) == [outcome]
    assert not (await table.look()).state.chaired
