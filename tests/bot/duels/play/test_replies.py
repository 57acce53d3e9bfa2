import json

from simcord.backend import serializers
from simcord.backend.models import AllowedMentions

from tests.bot.table import accepted, buttons, controls, reply, tap, text_of


async def answer(table, who, text, to=None):
    return await who.send(table.channel, text, reply_to=to or table.prompt)


def bots(table):
    return [each for each in table.cards() if each.author.id == table.env.bot.user.id]


def told(table):
    return "\n".join(map(text_of, bots(table)))


async def prose_of(table):
    return [each.text("prose") for each in await table.journal() if each.text("prose")]


async def deliver_again(table, message):
    backend = table.env.backend
    stored = backend.get_message(message.channel.id, message.id)
    backend.emit("MESSAGE_CREATE", serializers.message_payload(backend, stored))
    await table.env.settle()


async def test_a_whole_duel_by_replies_alone_across_a_restart(table):
    await table.duel(presets=("mercenary", "mercenary"))
    posts = []
    while (seen := await table.look()).duel.status != "ended":
        decision = seen.pending[0]
        tags = "[para]" if decision.defence else "[attacca] [alta]"
        text = f"Riga {len(posts)}: *la lama* cerca un varco. {tags}"
        posts.append(await answer(table, table.player(seen.duel.player_of(decision.fighter)), text))
        assert (await table.look()).duel.entries > seen.duel.entries, text_of(table.card)
        if len(posts) == 2:
            await table.restart()
            await deliver_again(table, posts[0])
            assert (await table.look()).duel.entries == 3
    assert len(posts) > 2
    assert await prose_of(table) == [each.content for each in posts]
    for post in posts:
        assert table.story.count(post.content.partition(":")[0] + ":") == 1
        assert told(table).count(post.jump_url) == 1
    assert not [each for each in table.cards()[:-1] if each.components]
    assert "✅" in reply(await table.do(table.admin, "audit verify"))


async def test_who_is_heard_and_what_the_journal_keeps(duel):
    table, before = duel, (duel.stored(), told(duel))
    await answer(table, table.bruno, "Non aspetta. [attack]")
    await answer(table, table.carla, "Dagli spalti. [attack]")
    await answer(table, table.ada, "((arrivo, un attimo [attack]))")
    await table.ada.send(table.channel, "Senza rivolgersi a nessuno. [attack]")
    assert (table.stored(), told(table)) == before

    first = table.prompt
    post = await table.ada.send(table.channel, f"{table.env.bot.user.mention} Scatta. [attack] ((poi [feint]?))")
    assert "do not count" in text_of(table.card)
    await table.ada.edit(post, f"{table.env.bot.user.mention} Ci ripensa. [pass]")
    await table.ada.delete(post)
    record = (await table.journal())[-1]
    assert (record.answer.move, record.text("prose")) == ("attack", "Scatta. [attack] ((poi [feint]?))")
    assert json.loads(record.text("post"))["message"] == str(post.id)

    await answer(table, table.bruno, "Si scansa. [dodge]", to=first)
    question = table.card
    assert "earlier card" in question.content
    assert "whoever wrote" in await table.refusal(lambda: tap(table.ada, question, "Play it as written"))
    accepted(await tap(table.bruno, question, "Play it as written"))
    assert (await table.journal())[-1].answer.move == "dodge"

    await tap(table.bruno, (await table.do(table.bruno, "privacy erase")).response, "Erase for good")
    assert [each.user for each in (await table.look()).duel.heard] == [table.ada.id]


async def test_a_post_with_no_tags_waits_for_the_next_tap(duel):
    table, cards = duel, len(bots(duel))
    await answer(table, table.ada, "Gli gira intorno, piano.")
    post = await answer(table, table.ada, "Poi carica il colpo.")
    assert len(bots(table)) == cards
    assert "I have ada's post" in text_of(table.prompt)
    await table.ada.edit(post, "Poi cala la spada.")
    await table.restart()
    form = await tap(table.ada, table.prompt, "Attack")
    assert next(iter(controls(form).values()))["value"] == "Poi cala la spada."
    accepted(await table.ada.submit_modal(form, {"text": "Poi cala la spada."}))
    assert await prose_of(table) == ["Gli gira intorno, piano.", "Poi cala la spada."]
    assert "spada" not in told(table)
    assert post.jump_url in told(table)
    assert not (await table.do(table.ada, "duel mine")).response.components

    gone = await answer(table, table.bruno, "Alza la guardia.")
    await table.bruno.delete(gone)
    accepted(await table.bruno.submit_modal(await tap(table.bruno, table.prompt, "Parry"), {"text": gone.content}))
    assert gone.content in told(table)
    assert gone.jump_url not in told(table)


async def test_a_doubt_gets_one_short_answer_which_its_button_or_an_edit_settles(table):
    await table.duel("bannoch-tempi", terms="[distance 1]")
    cards = len(bots(table))
    post = await answer(table, table.ada, "Ada tenta un affondo alle gambe. [attacca]")
    await deliver_again(table, post)
    (question,) = bots(table)[cards:]
    assert len(question.content) < 250
    assert (table.pings(question), (await table.look()).duel.entries) == ({table.ada.id}, 1)
    await table.restart()
    accepted(await table.ada.click(question, custom_id=next(iter(buttons(question).values()))))
    assert {"blow": "thrust", "aim": "legs"}.items() <= (await table.journal())[-1].answer.fields.items()
    settled = bots(table)[cards]
    assert ("was played" in settled.content, settled.components) == (True, [])

    post = await answer(table, table.bruno, "Bruno oppone la lama. [parrry]")
    await table.bruno.edit(post, "Bruno oppone la lama. [parry]\n[attacca] Poi risponde.")
    assert (await table.journal())[-1].answer.move == "parry"
    form = await tap(table.bruno, table.prompt, "Attack")
    rest = controls(form)["text"]["value"]
    accepted(await table.bruno.submit_modal(form, {"text": rest, "way": ["blow=cut aim=torso"]}))
    assert "Poi risponde" in rest
    assert "Poi risponde" not in told(table)
    assert [each.id for each in bots(table) if each.components] == [table.prompt.id]


async def test_a_sealed_choice_is_taken_from_a_public_post_only_when_its_author_says_so(table):
    await table.duel("sfida")
    prompt = table.prompt
    post = await answer(table, table.ada, "Resta ferma. [aspetta]")
    assert "secret" in table.card.content
    assert not (await table.look()).state.sealed
    assert "🔒" in reply(await tap(table.ada, table.card, "Play it as written"))
    await answer(table, table.bruno, "Studia la distanza. [aspetta]", to=prompt)
    form = await tap(table.bruno, table.card, "Choose in secret")
    accepted(await table.bruno.submit_modal(form, {"text": controls(form)["text"]["value"]}))
    assert (await table.look()).state.round == 2
    assert post.jump_url in told(table)
    assert "Resta ferma" not in told(table)
    assert "Studia" not in told(table)


async def test_a_proxys_post_is_claimed_with_the_moves_fields(duel):
    table = duel
    post = await table.guild.create_webhook(table.channel, "Tupperhook").send("Ilde avanza.", username="Ilde *V*")
    form = await table.ada.context_menu(table.channel, "Use as my action", post)
    assert list(controls(form))[:3] == ["text", "move", "posta"]
    accepted(await table.ada.submit_modal(form, {"text": post.content, "move": ["attack"], "posta": ["high"]}))
    assert (await table.journal())[-1].answer.fields["posta"] == "high"
    assert r"posted as Ilde \*V\*, claimed by ada" in told(table)
    assert table.story.count("Ilde avanza.") == 1
    assert "already been played" in reply(await table.bruno.context_menu(table.channel, "Use as my action", post))
    assert "only use" in reply(await table.bruno.context_menu(table.channel, "Use as my action", table.prompt))

    await table.do(table.fato, "fato undo", mode="choose", reason="Again")
    await table.do(table.fato, "fato resume") if (await table.look()).duel.freeze else None
    form = await table.ada.context_menu(table.channel, "Use as my action", post)
    accepted(await table.ada.submit_modal(form, {"text": post.content, "move": ["pass"], "posta": ["neutral"]}))
    assert table.story.count("Ilde avanza.") == 1


async def test_a_reply_that_discord_withholds_is_explained_once(duel):
    table, backend, cards = duel, duel.env.backend, len(bots(duel))
    reference = {"channel_id": str(table.channel.id), "message_id": str(table.prompt.id)}
    for _ in range(2):
        quiet = AllowedMentions(replied_user=False)
        backend.create_message(table.channel.id, table.ada.id, "[attack]", reference=reference, allowed_mentions=quiet)
        await table.env.settle()
    (said,) = bots(table)[cards:]
    assert "Use as my action" in said.content
    assert (await table.look()).duel.entries == 1
