"""Whether a body part that no known word carries a blow to may be its target all the same.

There is no end to the ways of striking someone, but people mention their own bodies in few. So such a part is taken for
a target, and asked about, unless it stands in one of those few.
"""

from collections.abc import Sequence

from rules.core.prose.language import Span
from rules.core.prose.sentence import DETERMINERS, Sentence

_ARMS = ("weapon", "point")


def may_be_struck(sentence: Sentence, at: int) -> bool:
    before, after = sentence.clause_before(at), list(sentence.clause_after(at))
    if before and before[0].has("name"):
        return False
    if any(each.has("earlier", "missed") for each in (*before, *after)):
        return False
    if any(each.has("to_them") for each in before):
        return True
    armed = any(each.has(*_ARMS) for each in (*before, *after))
    if _hangs_on_a_thing(sentence, at) or (not armed and _happens_to_the_writer([*before, *after[:2]])):
        return False
    if sentence.is_foes(at):
        return True
    if sentence.at(at - 2).has("walk", "forward", "back") and sentence.at(at - 1).has("definite"):
        # “Avanza la gamba destra”, “getta indietro la testa”.
        return False
    if sentence.at(at).has("shy"):
        return _is_sought(sentence, at)
    idiom = _is_a_set_phrase(sentence, at) or (sentence.at(at - 1).has("in") and not armed)
    return not (idiom or _is_the_subject(before, after))


def is_more_than_held(sentence: Sentence, at: int) -> bool:
    """Whether a verb of posture does a blow's work: “gli passa il filo sul collo”, “plants the axe in the skull”."""
    before, lead = sentence.clause_before(at), sentence.lead(at)
    if not any(each.has(*_ARMS) for each in before):
        return sentence.at(lead).has("try", "find")
    into = sentence.at(lead).has("inside") and sentence.at(lead - 1).has(*_ARMS)
    purpose = any(each.has("for") for each in before) and sentence.at(lead).has(*_ARMS)
    return purpose or any(each.has("to_them") for each in before) or (into and sentence.at(at).concept != "shoulder")


def _happens_to_the_writer(clause: Sequence[Span]) -> bool:
    """“Si massaggia il polso”, “le scivola lungo il collo”."""
    return any(each.has("to_self") for each in clause)


def _hangs_on_a_thing(sentence: Sentence, at: int) -> bool:
    """“Un nodo alla gola”, “the doubt in his face”, but not “the hammer in his face”."""
    lead = sentence.lead(at)
    noun = sentence.at(lead - 1)
    if noun.words == ("fino",) or (noun.has(*_ARMS) and sentence.at(lead - 3).has("with") and lead == 3):
        # “Fino alle ginocchia”, and a sentence that opens “con la spada sopra la testa”.
        return True
    if not sentence.at(lead).has("at", "in", "of"):
        return False
    is_a_thing = not noun.roles or noun.has("part", "place", "body")
    return is_a_thing and sentence.at(lead - 2).has(*DETERMINERS, "of")


def _is_the_subject(before: Sequence[Span], after: Sequence[Span]) -> bool:
    """“Le gambe si muovono”, “chin down”, but not “the left knee again” or “knee height”."""
    opens = all(each.has(*DETERMINERS, "filler") and each.words != ("è",) for each in before)
    return opens and not all(each.has("filler", "toward", "again") for each in after) and not after[0].has("will_do")


def _is_a_set_phrase(sentence: Sentence, at: int) -> bool:
    """“A braccia conserte”, “non ha gambe”, “ha perso la testa”, “un giro di polso”."""
    bare = not sentence.at(at - 1).has(*DETERMINERS, "at", "toward", "in")
    near = [sentence.at(at - step) for step in (1, 2, 3, -1)]
    idiom = bare and (near[0].words == ("di",) or any(each.has("distant") for each in near[:2]))
    return idiom or any(each.has("have") for each in near)


def _is_sought(sentence: Sentence, at: int) -> bool:
    """A hand or a foot is the writer's, unless a weapon or a blow is for it, or finds it."""
    index = sentence.lead(at)
    armed = any(each.has(*_ARMS, "stroke") for each in sentence.clause_before(index))
    return armed and sentence.at(index).has("for", "toward", "past", "find")
