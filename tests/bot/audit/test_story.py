import re
from datetime import UTC

import pytest

from bot.audit import emphasis
from bot.audit.story import as_bbcode, as_markdown
from bot.audit.story.tidying import Tidier
from rules import registry
from rules.core.referee import Referee
from tests.bot.audit.helpers import exchange, exported, files
from tests.bot.audit.test_exports import Page, rendered
from tests.bot.table import tap

PORTRAIT = "https://example.org/ada_(1).png"
FORMS = ("story", "story_markdown", "story_bbcode")


def marked(runs):
    return "".join(f"<{'+'.join(each.elements)}:{each.text}>" if each.elements else each.text for each in runs)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("*Un passo,*e **«No!»**disse", "<em:Un passo,>e <strong:«No!»>disse"),
        ("***tutto*** e *un **po'** meno*", "<strong+em:tutto> e <em:un ><strong+em:po'><em: meno>"),
        ("_piano_ __sotto__ ~~via~~ ||segreto||", "<em:piano> <u:sotto> <s:via> segreto"),
        ("3 * 4 * 5, snake_case_name, \\*no\\*, `*code*`", "3 * 4 * 5, snake_case_name, *no*, *code*"),
        ("https://a.example/_x_/y *aperto", "https://a.example/_x_/y *aperto"),
        ("*due\nrighe*", "<em:due\nrighe>"),
    ],
)
def test_emphasis_is_read_as_discord_reads_it(typed, read):
    assert marked(emphasis.read(typed).runs) == read


def test_no_run_of_signs_is_too_deep_to_read():
    for sign in ("*", "_", "~", "|", "`", "\\", "*_"):
        prose = emphasis.read(sign * 2000)
        assert len(prose.text) == len(prose.styles) > 0


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Ada affonda [posta alta] [finta], rapida.", "Ada affonda, rapida."),
        ("**[attacca]** *Un passo [finta] avanti.* ((scusate il ritardo))", "<em:Un passo avanti.>"),
        ("Prima.\n[parata]\nDopo. // vado a cena\n\nOT: a domani", "Prima.|Dopo."),
        ("[si china a raccogliere il guanto caduto] «Tieni.»", "[si china a raccogliere il guanto caduto] «Tieni.»"),
        ("He backs off: the blade (an old one) sings.", "He backs off: the blade (an old one) sings."),
        ("A te, *<@7>* <:spada_1:99> <t:86400:R>", "A te, <em:Bruno> :spada_1: 02/01/1970 00:00"),
    ],
)
def test_a_post_loses_its_tags_and_asides_and_nothing_else(typed, told):
    tidier = Tidier(Referee(registry.get("bannoch")), {"f1": "Ada", "f2": "Bruno"}, UTC)
    assert "||".join("|".join(map(marked, each)) for each in tidier.paragraphs(typed, lambda _: "Bruno")) == told


@pytest.mark.parametrize(
    "typed", ["**«No!»**disse", "*a,*b*c*", "*a **b** c*", "x*.*y", "__u__ *# [a](b) <i>*", "*1. a\\**"]
)
def test_markdown_renders_with_the_same_text_and_emphasis(typed):
    prose = emphasis.read(typed)
    page = rendered(as_markdown.line(prose.runs))
    assert page.text.strip() == prose.text
    assert {tag for tag, _ in page.tags} == {"p", *(name for each in prose.runs for name in each.elements)}


def test_bbcode_and_html_in_a_post_are_not_a_forums_to_run():
    text = as_bbcode.escaped("[url=x]a[/url] <script> 1 < 2")
    assert not re.search(r"\[[a-z/]|<[a-z]", text)
    assert text.replace("\N{ZERO WIDTH SPACE}", "") == "[url=x]a[/url] <script> 1 < 2"


async def test_the_story_has_what_stands_and_none_of_the_quarrel(table):
    await table.roles()
    await table.character(table.ada)
    table.sql("UPDATE characters SET data = CAST(json_set(CAST(data AS TEXT), '$.portrait', ?) AS BLOB)", PORTRAIT)
    await table.character(table.bruno, name="<b>[b]Bruno")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    await table.do(
        table.fato, "fato narrate", text=f"Rain falls on <@{table.carla.id}> and the <@&{table.staff_role.id}>."
    )
    await exchange(table, f"She *lunges* at <@{table.bruno.id}>. [feint] ((brb))", "He **turns** teh blade <script>.")
    correction = await table.slash(table.bruno, "duel correct")
    await table.bruno.submit_modal(correction, {"text": "He **turns** the blade <script>."})
    await table.do(table.ada, "duel write", text="She catches her breath.")
    await table.do(table.fato, "fato overrule", outcome="damage", damage=1, reason="A quarrel", text="A thin red line.")
    await exchange(table, "A withdrawn blow.", "A withdrawn guard.")
    await table.do(table.fato, "fato overrule", outcome="miss", reason="A quarrel", text="A withdrawn narration.")
    await table.do(table.ada, "duel freeze", reason="A quarrel")
    await table.do(table.fato, "fato undo", mode="choose", entry=(await withdrawn_blow(table)), reason="A quarrel")
    await table.do(table.fato, "fato resume")
    await table.do(table.bruno, "duel surrender", text="He yields.")

    result = await tap(table.dario, table.card, "📖 The story")
    assert result.response.ephemeral
    source = (await files(result))["story-1.html"].decode()
    forum = (await files(await tap(table.dario, result.response, "As BBCode, for a forum")))["story-1.txt"].decode()
    pages = [Page(source.partition("</head>")[2]), rendered((await exported(table, FORMS[1], table.dario)).decode())]
    due = ["Rain falls on carla and the Staff.", "She lunges at <b>[b]Bruno.", "He turns the blade <script>."]
    due += ["for 1 damage", "She catches her breath.", "A thin red line.", "He yields.", "Ada wins"]
    texts = [*(each.text for each in pages), re.sub(r"\[/?\w+\]", "", forum).replace("\N{ZERO WIDTH SPACE}", "")]
    for text in texts:
        assert re.search(".*".join(map(re.escape, due)), text, re.DOTALL), text
        assert not re.search(r"feint|brb|teh|withdrawn|quarrel|[0-9a-f]{16}|#\d|‹", text)
    for page in pages:
        assert {tag for tag, _ in page.tags} & {"em", "strong", "script", "b", "a"} == {"em", "strong"}
        assert {each["src"].replace("%28", "(").replace("%29", ")") for each in page.all("img")} == {PORTRAIT}
    assert f"[img]{PORTRAIT}[/img]" in forum
    assert "She [i]lunges[/i] at" in forum
    audit = Page((await exported(table, "html")).decode().partition("</head>")[2]).text
    assert "She lunges at @bruno. [feint]" in audit
    assert f"Rain falls on <@{table.carla.id}>" in audit


async def withdrawn_blow(table):
    return next(each.entry.number for each in await table.journal() if each.text("prose") == "A withdrawn blow.")


async def test_the_story_is_for_whoever_sees_the_channel_and_keeps_what_is_sealed(table):
    await table.roles()
    await table.duel("sfida")
    await table.move(table.ada, "attack", "A sealed plan.")
    for who in (table.dario, table.staff, table.ada):
        page = await exported(table, "story", who)
        assert (b"A sealed plan." in page, b"The fight goes on" in page) == (False, True)
    await table.move(table.bruno, "attack", "An answer.")
    hall = table.guild.create_text_channel("hall")
    assert b"A sealed plan." in await exported(table, "story", table.dario, channel=hall, duel=1)

    await table.env.bot.get_channel(table.channel.id).set_permissions(
        table.env.bot.get_guild(table.guild.id).default_role, read_message_history=False
    )
    await table.env.settle()
    refusals = {await table.refused(table.dario, "audit export", hall, format="story", duel=each) for each in (1, 99)}
    assert len(refusals) == 1
    assert b"An answer." in await exported(table, "story", table.bruno, channel=hall, duel=1)
