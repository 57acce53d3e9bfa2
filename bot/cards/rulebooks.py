"""The cards of `/rulebook`: a server's shelf, one rulebook's versions, and the report on a new file."""

from collections.abc import Sequence

from bot import rulebook_files
from bot.cards import rulebook_report as report
from bot.model.message import BLUE, GREY, RED, Button, Embed, File, Message, custom_id, embeds_of
from bot.model.rulebooks import Consequences, Edition
from bot.text import markdown_words, plain, small, timestamp
from bot.wording import words_for
from rules.book.review import Review
from rules.core.contract import AnyRuleSet
from rules.core.referee import Referee
from rules.core.wording import Words
from rules.core.working import problem

#: A longer list of characters comes whole in a file.
_NAMED = 15
_RETIRED_SHOWN = 15


def _title(language: str, ruleset: AnyRuleSet) -> str:
    return Words(language, (ruleset.folder,)).name("ruleset", "title")


def shelf(language: str, books: Sequence[tuple[Edition, AnyRuleSet | None]]) -> Message:
    words, bare = markdown_words(language), words_for(language)
    in_use = [(edition, _title(language, ruleset)) for edition, ruleset in books if ruleset]
    lines = [
        words("rulebook-on-shelf", name=title, version=edition.version, when=timestamp(edition.at, "d"))
        for edition, title in in_use
    ]
    retired = tuple(edition.ruleset for edition, ruleset in books if ruleset is None)[:_RETIRED_SHOWN]
    lines += [small(words("rulebook-retired-ones", name=retired))] if retired else []
    text = "\n".join([*(lines or [words("rulebook-none")]), "", words("rulebook-how")])
    buttons = [Button(title, custom_id("rulebook-open", edition.ruleset), "primary") for edition, title in in_use]
    buttons.append(Button(bare("button-rulebook-starter"), custom_id("rulebook-starter"), "success"))
    buttons += [
        Button(bare(f"button-rulebook-{each}"), custom_id("rulebook-try", each)) for each in rulebook_files.EXAMPLES
    ]
    return Message(embeds=embeds_of(text, GREY, title=bare("rulebook-shelf")), buttons=buttons)


def versions(language: str, ruleset: AnyRuleSet, shown: Edition, recent: Sequence[Edition]) -> Message:
    """With the file of the version that is shown."""
    words, bare, latest = markdown_words(language), words_for(language), recent[0]
    lines = [
        words(
            "rulebook-version",
            version=each.version,
            when=timestamp(each.at, "f"),
            state="old" if each is not latest else "retired" if each.retired else "current",
        )
        for each in recent
    ]
    text = "\n".join([*lines, "", words("rulebook-attached", version=shown.version)])
    if shown == latest and not latest.retired:
        button = Button(
            bare("button-rulebook-retire"), custom_id("rulebook-retire", shown.ruleset, shown.version), "danger"
        )
    else:
        label = bare("button-rulebook-restore", version=shown.version)
        button = Button(label, custom_id("rulebook-restore", shown.ruleset, shown.version), "primary")
    file = File(f"{shown.ruleset}-v{shown.version}.toml", ruleset.text.encode())
    return Message(embeds=embeds_of(text, GREY, title=_title(language, ruleset)), buttons=[button], files=[file])


def trial(language: str, review: Review, found: Consequences, draft: int) -> Message:
    referee = Referee(found.ruleset)
    names = report.sample_names(words_for(language, referee), review)
    words, bare = markdown_words(language, referee, names), words_for(language, referee, names)
    version = found.replaces.version + 1 if found.replaces else 1
    about = [words("rulebook-would-be", version=version, text=found.ruleset.key), report.contents(words, referee)]
    about += [f"💡 {each}" for each in report.notes(words, review)]
    sample = [small(line) if is_working else line for is_working, line in report.sample(words, review)]
    rates = "\n".join(report.rates(words, review))
    warnings, files = _warnings(language, referee, found)
    embeds = [
        *embeds_of("\n".join(about), BLUE, title=bare("ruleset-title")),
        *embeds_of("\n".join(sample) or "—", title=bare("rulebook-sample")),
        *embeds_of(rates, GREY, title=bare("rulebook-rates"), footer=report.method(bare, review)),
        *warnings,
    ]
    buttons = [
        Button(bare("button-rulebook-save"), custom_id("rulebook-save", draft), "success"),
        Button(bare("button-rulebook-discard"), custom_id("rulebook-discard", draft)),
    ]
    return Message(words("rulebook-not-yet-saved"), embeds, buttons, files=files)


def saved(language: str, found: Consequences, version: int) -> Message:
    referee = Referee(found.ruleset)
    words = markdown_words(language, referee)
    warnings, files = _warnings(language, referee, found)
    return Message(
        words("rulebook-saved", name=_title(language, found.ruleset), version=version), warnings, files=files
    )


def _warnings(language: str, referee: Referee, found: Consequences) -> tuple[list[Embed], list[File]]:
    words, bare = markdown_words(language, referee), words_for(language, referee)
    lines = [words("rulebook-drops", name=found.dropped)] if found.dropped else []
    lines += [words("rulebook-unfit", count=len(found.unfit))] if found.unfit else []
    lines += [
        f"- **{plain(each.name)}** (<@{each.owner}>): {problem(words, each.problems[0])}"
        for each in found.unfit[:_NAMED]
    ]
    files = []
    if len(found.unfit) > _NAMED:
        lines.append(words("rulebook-more-unfit", count=len(found.unfit) - _NAMED))
        whole = (f"{each.name}: {' '.join(problem(bare, cause) for cause in each.problems)}" for each in found.unfit)
        files = [File("characters.txt", "\n".join(whole).encode())]
    return embeds_of("\n".join(lines), RED, title=bare("rulebook-characters")) if lines else [], files
