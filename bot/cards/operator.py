"""Who runs this bot, as its config says."""

from bot.config import OperatorConfig
from rules.core.wording import Words


def lines(words: Words, operator: OperatorConfig) -> list[str]:
    """None for a key that is not set. The operator's own text keeps its links."""
    contact = [words("operator-contact", contact=" ".join(operator.contact.split()))] if operator.contact else []
    return [*contact, words("operator-policy", url=operator.privacy_policy)] if operator.privacy_policy else contact
