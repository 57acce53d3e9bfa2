"""What prose with no tags plainly says of the writer's own move: a blow, a body part, a distance, a target.

A sentence is read from left to right, keeping track of what its last telling word was about. “Thrusts” makes the next
body part a target; “wound” or “raises” makes it the writer's own; “feints” or “parried” makes it nobody's.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from rules.core.prose import bodies
from rules.core.prose.cast import Cast
from rules.core.prose.language import EDGE, Span, spans
from rules.core.prose.sentence import ATTACKING, BREAKS, PREPOSITIONS, REACH, TELLING, Mood, Sentence

_NEVER_HELD_AT = ("head", "face", "neck", "leg")
#: An Italian verb done to someone else: “agganciargli”.
_TO_THEM = re.compile(r".{3,}(?:[aei]r|ndo)(?:gli|le|glie.*)")
#: Italian makes a blow of any weapon: “una piattonata”.
_A_STROKE = re.compile(r".{3,}ata")
#: Italian pronouns, each with the ending of the nouns to which it is an article instead.
_PLURALS = {"gli": "i", "le": "e", "glielo": "", "gliela": "", "gliel": ""}
_OTHER_GENDER = {"his": "he", "her": "she"}
#: A word with none of these roles changes nothing in the walk through its sentence.
_HEEDED = frozenset({*TELLING, "there", "to_them"})


def sentences(text: str, cast: Cast, writer: str, *, defending: bool) -> list[Sentence]:
    made = [Sentence([])]
    for span in _with_foes(spans(text, cast.table), cast, writer):
        if "stop" not in span.roles:
            made[-1].spans.append(span)
        elif made[-1].spans:
            made.append(Sentence([]))
    for sentence in made:
        _mark_pronouns(sentence)
        _Walk(sentence, defending).run()
    return made


def _with_foes(found: Sequence[Span], cast: Cast, writer: str) -> Iterator[Span]:
    """Marks the other fighters' names, and a possessive that cannot be the writer's."""
    used = {each.words[0] for each in found}
    theirs = {own for own, subject in _OTHER_GENDER.items() if subject not in used and used & {"i", "he", "she"}}
    likely = {own for own, subject in _OTHER_GENDER.items() if subject in used and not used >= {"he", "she"}}
    for last, span in zip((EDGE, *found), found, strict=False):
        if not span.roles and "indefinite" in last.roles and _A_STROKE.fullmatch(span.words[0]):
            yield replace(span, roles=frozenset({"stroke"}))
        elif not span.roles and _TO_THEM.fullmatch(span.words[0]):
            yield replace(span, roles=frozenset({"to_them"}))
        elif span.words == ("s",) and not (last.has("filler", "definite") or writer in cast.named(last)):
            yield replace(span, roles=span.roles | {"foe"})
        elif span.words in cast.table.entries and (named := cast.named(span)):
            yield replace(span, roles=frozenset({"filler"} if writer in named else {"foe", "name"}), concept="")
        elif span.words[0] in theirs:
            yield replace(span, roles=span.roles | {"foe"})
        else:
            yield replace(span, roles=span.roles | {"likely_own"}) if span.words[0] in likely else span


def _mark_pronouns(sentence: Sentence) -> None:
    """Tells the pronoun in “gli taglia” and “le trema” from the article, and whom it stands for.

    It is the writer when a thing does it to them, as in “una goccia gli scivola”, and “le” is unless a weapon says not.
    """
    for at, span in enumerate(sentence.spans):
        plural = _PLURALS.get(span.words[0])
        following = sentence.at(at + 1)
        if plural is None or following.has("stop", *BREAKS) or (plural and _is_a_noun(following, plural)):
            continue
        before = sentence.clause_before(at)
        by_a_thing = any(each.has("definite", "indefinite") for each in before) and not any(
            each.has("weapon", "point", *ATTACKING) for each in before
        )
        role = "to_self" if by_a_thing or span.words == ("le",) else "to_them"
        sentence.spans[at] = replace(span, roles=span.roles | {role})


def _is_a_noun(span: Span, plural: str) -> bool:
    return span.has("part", "definite", "own") or (span.words[0].endswith(plural) and not span.has(*ATTACKING, "hold"))


class _Walk:
    def __init__(self, sentence: Sentence, defending: bool) -> None:
        self.sentence, self.defending = sentence, defending
        self.mood: Mood = ""
        #: The mood that the next clause starts in, and whether this clause has set its own.
        self.lasting: Mood = ""
        self.fresh = False
        #: A denial or a pretence holds to the end of its clause.
        self.locked = False
        #: There has been one, so that “but” goes on to the real blow.
        self.denied = False
        self.attacks = False
        #: Blows that count only if the sentence has no surer one, and words that say how one is struck.
        self.unsure: list[Span] = []
        self.ways: list[Span] = []
        self.feints: list[Span] = []
        #: A word such as “there” makes a target of a body part that came before the blow.
        self.pointed_at = False

    def run(self) -> None:
        sentence = self.sentence
        for at, span in enumerate(sentence.spans):
            if not _HEEDED.isdisjoint(span.roles):
                self._step(at, span)
            sentence.moods.append(self.mood)
        # A sentence that is only a body part, such as “Legs again”, can be nothing but the target.
        bare = all(each.has("part", "filler", "definite") for each in sentence.spans)
        blow = self.attacks or any("blow" in each.roles for each in sentence.spans)
        if (bare or (blow and self.pointed_at)) and not sentence.targets:
            sentence.targets, sentence.unplaced = sentence.unplaced, []
        armed = self.attacks or bool(sentence.targets)
        sentence.blows = [*self.feints, *((self.ways if armed else []) or sentence.blows or self.unsure)]
        point = next((each for each in sentence.spans if "point" in each.roles), None)
        if point and sentence.targets and not sentence.blows and self._is_the_point(sentence.spans.index(point)):
            sentence.blows = [replace(point, words=("",), concept="thrust")]

    def _is_the_point(self, at: int) -> bool:
        return self.sentence.at(at - 1).has("definite", "at")

    def _is_held(self, at: int, span: Span) -> bool:
        """Whether a word for a blow is a thing here: “appoggia il calcio”, “stringe il pugno”."""
        return span.has("thing") and self.mood == "own" and self.sentence.at(at - 1).has("definite")

    def _step(self, at: int, span: Span) -> None:
        self.pointed_at = self.pointed_at or span.has("there") or (span.has("aim") and bool(self.sentence.unplaced))
        if span.has(*BREAKS):
            self._break(span)
        elif span.has("part") and not span.has("maim"):
            self._part(at, span)
        elif self.locked:
            return
        elif span.has(*ATTACKING) and not self._is_held(at, span):
            self._attack(at, span)
        elif span.has("point") and not self._is_the_point(at) and self.sentence.at(at + 1).has("at", "toward"):
            self._set("attack")
        elif span.has("weapon", "point"):
            if not (self.fresh and self.mood):
                self._set("attack" if self.mood == "attack" else "weapon")
        elif span.has("to_them"):
            self.mood, self.fresh = "", False
        elif span.has("look", "protect", "defend"):
            self.mood, self.fresh = "look" if span.has("look") else "protect" if span.has("protect") else "void", True
        elif span.has("hold") or (span.has("body") and not self._is_on_the_way(at)):
            self._set("own")

    def _is_on_the_way(self, at: int) -> bool:
        """For the shield in “over the shield”, “hits with the shield” and “his shield arm”."""
        if self.sentence.at(at + 1).has("part") and self.sentence.at(at - 1).has("possessive", "foe"):
            return True
        before = self.sentence.spans[max(0, at - REACH) : at]
        lead = next((each for each in reversed(before) if each.has(*PREPOSITIONS, *TELLING)), EDGE)
        return lead.has("past") or (lead.has("with") and self.mood == "attack" and self.fresh)

    def _set(self, mood: Mood) -> None:
        self.mood, self.fresh = mood, True
        if mood in ("attack", "weapon", "void"):
            self.lasting = mood

    def _break(self, span: Span) -> None:
        self.denied = self.denied or self.locked
        if span.has("but", "then", "and") and self.lasting == "void":
            self.lasting = "attack" if self.denied else ""
        self.mood, self.fresh, self.locked = self.lasting, False, False

    def _attack(self, at: int, span: Span) -> None:
        sentence = self.sentence
        before = sentence.verb(at)
        if span.has("way"):
            self._way(at, span)
        elif before.has("not", "pretend", "earlier"):
            self.feints += [replace(before, concept="feint")] if before.has("pretend") else []
            self._set("void")
            self.locked = True
        elif self._is_anothers(at, span):
            self._set("void")
        elif span.concept == "feint":
            self._feint(at, span)
        elif not span.has("shy") or self._is_a_blow(at, span):
            self.attacks = True
            self._set("attack")
            if span.has("maim"):
                sentence.targets.append(span)
            elif span.has("blow"):
                (self.unsure if span.has("shy") and not span.has("noun") else sentence.blows).append(span)

    def _way(self, at: int, span: Span) -> None:
        beside = self.sentence.at(at + 1).has(*ATTACKING) or self.sentence.at(at - 1).has(*ATTACKING)
        if beside or not (span.has("shy") or self.mood in ("own", "look", "void")):
            self.ways.append(span)
            if self.mood != "void" and span.has("edge"):
                self.attacks = True
                self._set("attack")

    def _feint(self, at: int, span: Span) -> None:
        """What follows a feint in its clause is where the blow does not go."""
        following = self.sentence.at(at + 1)
        adjective = span.has("shy") and not following.roles and not self.sentence.at(at - 1).has("indefinite")
        if not adjective:
            self.feints.append(span)
            self._set("void")
            self.locked = True

    def _is_anothers(self, at: int, span: Span) -> bool:
        """Whether it is the opponent's blow, or one that is over."""
        sentence = self.sentence
        if not span.has("noun", "stroke"):
            subject = sentence.at(at - 1)
            return subject.has("name") and not sentence.at(at - 2).has(*PREPOSITIONS, *TELLING[:5], "look")
        lead, article = sentence.at(sentence.lead(at)), sentence.at(at - 1)
        definite = article.has("definite", "at", "from") and not article.has("own")
        return (
            sentence.is_foes(at)
            or any(each.has("missed") for each in islice(sentence.clause_after(at), 3))
            or lead.has("defend")
            or (definite and any(each.has("hurts") for each in sentence.clause_after(at)))
            or (definite and lead.has("for") and span.has("shy", "stroke") and sentence.at(at + 1).has("at"))
            or (definite and (self.defending or lead.has("from") or (self.mood == "void" and self.fresh)))
            or (self.defending and lead.has("toward"))
        )

    def _is_a_blow(self, at: int, span: Span) -> bool:
        """Whether an ordinary word, such as “cut” or “affonda”, is a blow here."""
        sentence, rest = self.sentence, list(self.sentence.clause_after(at))
        last = sentence.at(at - 1)
        if last.has("to_self") and span.concept == "overhead":
            return False
        if span.has("noun") and (last.has("body") or (not last.roles and sentence.at(at - 2).has("definite"))):
            return False
        if sentence.at(at + 1).has("at") and not (sentence.at(at + 2).roles or sentence.at(at + 3).has("part")):
            return False
        if any(each.has("foe", "weapon", "point") or (each.has("part") and not each.has("shy")) for each in rest):
            return True
        if span.has("noun"):
            introduced = any(sentence.at(at - step).has("indefinite") for step in (1, 2)) or sentence.at(at + 1).has(
                "toward"
            )
            return introduced and not sentence.at(at + 1).has("of")
        if span.concept == "overhead":
            return sentence.at(at - 1).has("definite") or self.mood == "weapon"
        return not sentence.at(at + 1).has("definite", "at", "own")

    def _part(self, at: int, span: Span) -> None:
        sentence = self.sentence
        index = sentence.lead(at)
        lead = sentence.at(index)
        if self.mood == "protect" or (lead.has("and", "comma") and sentence.at(index - 1) in sentence.covered[-1:]):
            sentence.covered.append(span)
        elif self.locked or self.mood == "void" or sentence.verb(at).has("not"):
            self.locked = self.locked or sentence.verb(at).has("not")
        elif lead.has("with", "from") or self._is_a_region(at):
            return
        elif self.mood != "look" and self._is_aimed_at(at, index):
            sentence.targets.append(span)
        elif (self.mood != "own" or bodies.is_more_than_held(sentence, at)) and not sentence.is_own(at):
            sentence.unplaced.append(span)
            if self.mood != "look" and bodies.may_be_struck(sentence, at):
                sentence.suspects.append(span)

    def _is_a_region(self, at: int) -> bool:
        return self.sentence.at(at).has("region") and self.sentence.at(at + 1).has("of")

    def _is_aimed_at(self, at: int, index: int) -> bool:
        """Whether the body part at `at`, which hangs on the word at `index`, is where the blow goes."""
        sentence = self.sentence
        part, lead = sentence.at(at), sentence.at(index)
        if sentence.is_own(at) and (self.mood not in ("attack", "weapon") or sentence.is_own(at, surely=True)):
            return False
        if sentence.is_foes(at) and not lead.has("stop", *BREAKS, "of"):
            return self.mood != "own" or not part.has("shy")
        if lead.has("toward", "at", "in", "for"):
            return self._leads(at, index)
        if lead.has("past"):
            return self.mood in ("attack", "weapon") and not part.has("shy") and self._is_under(at, index)
        if lead.has("strike", "aim", "attack", "blow") and self.mood == "attack":
            return not part.has("shy") or not lead.has("shy")
        if lead.has("try", "to_them"):
            return self.mood == "attack" or (self.mood != "own" and not part.has("shy"))
        if self.mood != "attack":
            return False
        # For “obiettivo: la testa”, and for the object of any verb in “aims to open his throat”.
        purpose = not lead.roles and sentence.at(index - 1).has("at", "of", "for", "distant")
        named = lead.has("colon") and sentence.at(at + 1).has("stop", "comma")
        return purpose or named or sentence.at(index - 1).has("aim")

    def _is_under(self, at: int, index: int) -> bool:
        """A blow goes “under the knee”, but a sword is raised “over the head” or carried “behind the shoulder”."""
        concept = self.sentence.at(at).concept
        return concept in ("leg", "foot", "neck") or (concept != "head" and self.sentence.at(index).has("under"))

    def _leads(self, at: int, index: int) -> bool:
        """Whether a preposition carries the blow to a body part that is not said to be anyone's."""
        sentence = self.sentence
        part, lead, before = sentence.at(at), sentence.at(index), sentence.at(index - 1)
        if self.mood == "own":
            # “Porta la lama verso la gola” is no way to carry it.
            return before.has("weapon", "point") and lead.has("toward") and part.concept in _NEVER_HELD_AT
        if self.mood == "attack":
            return self.fresh or not (part.has("shy") or lead.has("in"))
        if lead.has("toward") or before.has("try", "toward"):
            return lead.has("toward", "for") or not part.has("shy")
        if lead.has("in") or (
            part.has("shy") and not (self.mood == "weapon" and (part.side or part.concept == "face"))
        ):
            return False
        if self.mood == "weapon":
            return not (before.has("weapon") and part.concept in ("flank", "shoulder"))
        if before.has("stop", *BREAKS):
            return sentence.at(at + 1).has("stop", *BREAKS)
        # In “la benda alla gamba” it hangs on a thing, and in “picchia sul gomito” on a deed.
        return not (sentence.is_reflexive(index) or sentence.at(index - 2).has("definite", "indefinite"))
