"""Consequential actions ("if I parry, I strike") are forbidden. Prose that reads like one gets a note."""

import re

from rules.core.names import fold
from rules.core.phrases import Phrase, say

# Italian, then English, with no accents: the prose is folded first.
_IF = (
    r"(?<!come )(?<!anche )se(?! stess| ne\b)|qualora|nel caso|in caso|laddove|ove|dovesse"
    r"|una volta|dopo aver\w*"
    r"|(?<!as )(?<!even )if|should|in case|provided|once|after"
)
_DEFENCE = (
    r"par(?:o|a|are|at[aoei]|ass[ei]|ar[el][oa]|er[oa])|schiv\w+|difes[ao]|difend\w+|devi(?:o|a|are|at[oa]|ass[ei])"
    r"|blocc\w+|intercett\w+|evit\w+"
    r"|parr(?:y|ies|ied|ying)|dodg\w+|block\w*|deflect\w*|defen[cs]e|defend\w*"
)
_SUCCESS = r"riesc\w+|riusci\w+|successo|buon fine|a segno|succe(?:eds?|ss\w*)|works|lands|connects"
_THEN = r"poi|quindi|dopodiche|subito dopo|successivamente|in seguito|then|afterwards?"
_STRIKE = (
    r"colpi(?:sc\w+|r\w+)|(?:contr(?:o ?)?)?attacc(?:a|are|her\w+|arl[oa])|contrattacco|affond\w+|trafigg\w+"
    r"|sferr\w+|(?:un|una|altro|ulteriore|io|poi) (?:colpo|fendente|stoccata|attacco)|(?<=, )attacco"
    r"|(?:i|he|she|they|will|would|ll|to|then|and) "
    r"(?:strike|attack|hit|stab|slash|thrust|cut|lunge|counter|riposte)s?"
    r"|strikes|stabs|slashes|lunges|ripostes"
)


def _in_order(*parts: str) -> re.Pattern[str]:
    """These words in this order, near one another and within one sentence."""
    return re.compile(r"[^.!?]{0,100}?".join(rf"\b(?:{part})\b" for part in parts))


_CONSEQUENTIAL = (
    _in_order(_IF, f"{_DEFENCE}|{_SUCCESS}", _STRIKE),
    _in_order(_STRIKE, _IF, _DEFENCE, _SUCCESS),
    _in_order(_DEFENCE, _THEN, _STRIKE),
)


def advise(prose: str) -> Phrase | None:
    text = fold(prose)
    return say("advice-consequential") if any(each.search(text) for each in _CONSEQUENTIAL) else None
