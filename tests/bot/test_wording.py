import re
from pathlib import Path

import pytest

from bot import tree
from bot.interactions.callers import NEEDED, invite_link
from bot.wording import FOLDER, words_for
from rules.core.wording import CORE
from tests.bot.table import buttons, reply, text_of
from tests.rules.conformance.test_wording import messages


@pytest.mark.parametrize("folder", [FOLDER, CORE], ids=["bot", "core"])
def test_both_languages_have_the_same_messages(folder):
    assert messages(folder, "it") == messages(folder, "en")


def test_every_message_that_the_code_names_exists():
    known = messages(FOLDER, "en").keys() | messages(CORE, "en").keys()
    source = "\n".join(path.read_text() for folder in (FOLDER, CORE) for path in Path(folder).rglob("*.py"))
    named = set(re.findall(r'\b(?:refuse|say|words|bare)\(\s*"([a-z][a-z0-9_-]*)"', source))
    assert len(named) > 200
    assert named - known <= {"ruleset-title", "ruleset-credit"}, "each rule set words these two"


def size(node):
    """Discord counts each name and description in its longest language."""
    texts = [
        max(len(node.get(key, "")), *map(len, node.get(f"{key}_localizations", {"": ""}).values()))
        for key in ("name", "description")
    ]
    return (
        sum(texts)
        + len(str(node.get("value", "")))
        + sum(map(size, [*node.get("options", []), *node.get("choices", [])]))
    )


def check(node):
    for name in (node["name"], node["name_localizations"]["it"]):
        assert re.fullmatch(r"[-_\w]{1,32}", name)
        assert name == name.lower()
    for description in (node["description"], node["description_localizations"]["it"]):
        assert 1 < len(description) <= 100, node["name"]
    options = node.get("options", [])
    assert len({each["name_localizations"]["it"] for each in options}) == len(options) <= 25
    assert all(0 < len(each["name_localizations"]["it"]) <= 100 for each in node.get("choices", []))
    for each in options:
        check(each)


async def test_every_command_is_worded_in_both_languages_within_discords_limits(table):
    commands = [each for each in await tree.payload(table.env.bot) if each["type"] == 1]
    for command in commands:
        check(command)
        assert size(command) <= 8000
    italian = {each["name"]: each["name_localizations"]["it"] for each in commands}
    expected = {"declare": "dichiara", "defend": "difendi", "duel": "duello", "character": "personaggio"}
    assert expected.items() <= italian.items()


@pytest.mark.parametrize("language", ["en", "it"])
async def test_every_command_that_a_message_or_a_guide_mentions_exists(table, language):
    def paths(node, language, above=""):
        name = node["name"] if language == "en" else node["name_localizations"]["it"]
        inner = [each for each in node.get("options", []) if each["type"] in (1, 2)]
        below = (paths(each, language, f"{above}{name} ") for each in inner)
        return {f"{above}{name}": bool(inner)} | {key: value for each in below for key, value in each.items()}

    # The English pages give some commands' Italian names too.
    commands = await tree.payload(table.env.bot)
    known = {
        key: value for each in commands for spoken in {language, "it"} for key, value in paths(each, spoken).items()
    }
    docs = FOLDER.parent / "docs"
    pages = (docs / "it").glob("*.md") if language == "it" else [*docs.glob("*.md"), FOLDER.parent / "README.md"]
    text = "\n".join(path.read_text() for path in (*(FOLDER / "locales" / language).glob("*.ftl"), *pages))
    mentioned = re.findall(r"(?<=[ `])/([a-zà]+)(?![/\w.])(?: ([a-zà-]+))?", text)
    assert len(mentioned) > 30
    assert [
        each
        for each in mentioned
        if each[0] not in known or (known[each[0]] and each[1] and " ".join(each) not in known)
    ] == []


async def test_cards_follow_the_server_and_private_replies_the_reader(table):
    table.locales[table.bruno.id] = "it"
    await table.duel()
    assert "Non tocca a te" in await table.refused(table.bruno, "declare", action="attacca")
    assert "it is your turn" in text_of(table.card)
    await table.do(table.admin, "setup language", language="it")
    assert "Attack" in reply(await table.move(table.ada, "attack"))
    assert "tocca a te" in text_of(table.card)
    assert next(iter(buttons(table.card))).startswith("Para")


async def test_an_italian_server_gets_italian_cards_without_any_setup(table):
    table.guild = table.env.create_guild("Italia", preferred_locale="it")
    table.channel = table.guild.create_text_channel("piazza")
    table.ada, table.bruno = table.member("ada"), table.member("bruno")
    await table.duel()
    assert "Lo scontro comincia" in table.story


@pytest.mark.parametrize("locale", ["en-US", "it"])
async def test_help_has_a_page_for_each_kind_of_reader(table, locale):
    table.locales[table.ada.id] = locale
    pages = [reply(await table.do(table.ada, "help", topic=each)) for each in ("playing", "moderating", "managing")]
    assert ["/fato" in each for each in pages] == [False, True, False]


async def test_the_bot_needs_no_privileged_intent_and_four_permissions(table):
    assert [name for name, on in table.env.bot.intents if on] == ["guilds", "guild_messages"]
    assert NEEDED.value == 1 << 10 | 1 << 11 | 1 << 14 | 1 << 38
    assert f"permissions={NEEDED.value | 1 << 15 | 1 << 35}" in invite_link(1)


def test_a_text_of_any_length_is_worded_whole():
    text = "Una lunga storia. " * 300
    assert words_for("it")("import-description", text=text).endswith(text)
