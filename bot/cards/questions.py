"""The bot's short public answer to a post that it could not play, and what that becomes once it is settled."""

from collections.abc import Sequence

from bot.model.heard import Heard
from bot.model.message import Button, Message, custom_id
from bot.model.snapshot import Snapshot
from bot.text import clipped, link, markdown_words
from bot.wording import words_for
from rules.core.phrases import Phrase

#: What a button may answer besides a doubt's options and a fighter's id.
AS_WRITTEN, OPEN_FORM = "go", "form"
_LONGEST = 600


def asking(
    snapshot: Snapshot, post: Heard, problems: Sequence[Phrase], answers: dict[str, str], form: str = "button-post-form"
) -> Message:
    """`answers` are labels by what they answer. The button that opens the post in a form comes last."""
    words = markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    labels = answers | ({OPEN_FORM: words_for(snapshot.language)(form)} if post.text else {})
    buttons = [
        Button(
            label,
            custom_id("post", snapshot.duel.number, post.source.message, post.questions, answer),
            "secondary" if answer in (OPEN_FORM, "ignore") else "success",
        )
        for answer, label in labels.items()
    ]
    return Message(
        f"<@{post.user}> {clipped(' '.join(map(words.phrase, problems)), _LONGEST)}", [], buttons, [post.user]
    )


def settled(snapshot: Snapshot, asked: Heard, now: Heard | None) -> Message:
    """One line of small print. It says nothing of the answer, which may be a secret."""
    words, person = markdown_words(snapshot.language), snapshot.duel.people.get(asked.user)
    if person is None or now is None:
        return Message(f"-# {words('question-dropped')}")
    how = "played" if now.played else "edited" if now.text else "passed"
    url = link(snapshot.duel.guild, asked.source.channel, asked.source.message)
    return Message(f"-# {words('question-settled', how=how, name=person.name, url=url)}")
