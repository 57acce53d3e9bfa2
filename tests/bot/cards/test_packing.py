"""Any message becomes messages that Discord takes, with none of its text lost."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards import render
from bot.cards.form import Box, Form, stamped_id, unstamped
from bot.model.message import Button, Embed, Message, Post, in_pieces


def texts(most):
    return st.builds(
        lambda word, length: (word * most)[:length], st.sampled_from(["ab ", "𝓪", "剣\n", "è"]), st.integers(0, most)
    )


EMBEDS = st.builds(Embed, texts(9000), texts(200), texts(60), footer=texts(3000))


def written(messages):
    embeds = [embed for each in messages for embed in each.embeds]
    parts = ([each.content for each in messages], [each.text for each in embeds], [each.footer for each in embeds])
    return ["".join("".join(each).split()) for each in parts]


@settings(max_examples=20)
@given(texts(3000), st.lists(EMBEDS, min_size=1, max_size=4), st.integers(0, 25))
def test_every_piece_fits_by_characters_and_by_bytes(content, embeds, buttons):
    message = Message(content, embeds, [Button("Parata · 50%", f"fato:move:1:{each}") for each in range(buttons)])
    pieces = in_pieces(Post("prompt", message, story=len(embeds) - 1))
    assert [each.kind for each in pieces] == ["card"] * (len(pieces) - 1) + ["prompt"]
    assert pieces[-1].message.buttons == message.buttons
    assert written([each.message for each in pieces]) == written([message])
    for piece in (each.message for each in pieces):
        sent = [render._embed(each) for each in piece.embeds]
        assert len(piece.content) <= 2000
        assert sum(map(len, sent)) <= 6000
        assert all(len(each.description or "") <= 4096 and len(each.footer.text or "") <= 2048 for each in sent)
        assert len(json.dumps([piece.content, [each.to_dict() for each in sent]], ensure_ascii=False).encode()) < 12_288


def test_a_forms_id_follows_its_content_and_still_names_the_form():
    for target in ("fato:correct:1:2:0", "fato:" + "x" * 90):
        ids = {stamped_id(Form(target, "Title", [Box("text", "Prose", text)])) for text in ("One.", "Two.", "One.")}
        assert (len(ids), set(map(unstamped, ids))) == (2, {target})
        assert max(map(len, ids)) <= 100
