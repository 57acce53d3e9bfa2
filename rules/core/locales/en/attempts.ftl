## Fleeing, and whatever else a player describes

move-flee = Flee
    .aliases = escape, flight, run away
    .hint = Spend your turn trying to leave the fight for good. It can fail. House rule.
move-other = Other action
    .aliases = something else
    .hint = Describe a spell, a cure, a rope cut. It has an effect only if a Fato judges it. House rule.
move-let_be = Leave it to the rules
    .hint = Only the rules' own test, if they have one, and no further effect.
roll-flee = flight
name-healing = healing

prompt-judge = { $move ->
    [other] Judge what { $who } attempts.
    [flee] Judge { $who }'s flight.
   *[any] Judge { $who }'s attempt: { $move_name }.
}
flee-succeeds = { $who } finds a way out.
flee-fails = { $who } tries to flee, and does not get away.
other-succeeds = { $who }'s action succeeds.
other-fails = { $who }'s action fails.
reason-attempt = { $move ->
    [flee] { $passed ->
        [yes] Nobody is quick enough to follow.
       *[no] The turn is lost.
    }
   *[any] { $passed ->
        [yes] The test is passed.
       *[no] The test is failed.
    }
}
other-as-written = { $chair ->
    [taken] The Fato lets { $who }'s action stand as written, with no effect on the fight.
   *[empty] { $who }'s action is told as written. With no Fato to judge it, it has no effect on the fight.
}
judged-outright = { $move ->
    [flee] { $who }'s flight
   *[any] { $who }'s action
} { $verdict ->
    [success] succeeds,
   *[failure] fails,
} with no test.
judged-by-test = { $who } must pass { $sheet ->
    [none] the rules' own test
   *[any] a test of { $sheet_name }
}{ $difficulty ->
    [usual] .
   *[any] , at difficulty { $difficulty }.
}
stake = { $when ->
    [success] If it succeeds,
   *[failure] If it fails,
}
stake-damage = { stake } { $who } takes { $amount } damage.
stake-healing = { stake } { $who } is healed of { $amount } damage.
stake-condition = { stake } { $who } { $amount ->
    [0] loses the condition “{ $condition_name }”.
    [1] has the condition “{ $condition_name }”.
   *[other] has the condition “{ $condition_name }” at level { $amount }.
}
stake-modifier = { stake } { $who } has { $amount } to { $scope_name }, { $span ->
    [lasting] until the Fato lifts it.
   *[once] for one roll.
}
stake-distance = { stake } { $who } ends up { $amount_name } m from the nearest enemy.
stake-out = { stake } { $who } is out of the fight.
difficulty-counts = A higher one is harder.
other-unjudged = With no Fato to judge it, it is told as written and has no further effect on the fight.
effect-rolled = { $kind ->
    [healing] The dice say how well { $who } mends.
   *[damage] The dice say how badly { $who } is hurt.
}
effect-touches = It counts as a hit on { $who }.
effect-lapses = { $who } is already out of the fight, so an effect on them is left out.

nothing-to-judge = No action is waiting to be judged.
difficulty-needs-a-test = A difficulty goes with a test. Choose what to test, or leave the difficulty empty.
effects-never-apply = { $verdict ->
    [success] The action succeeds with no test, so its effects on failure would never apply. Remove them, or call for a test.
   *[failure] The action fails with no test, so its effects on success would never apply. Remove them, or call for a test.
}
attempt-deals-no-damage = This outcome is no blow: it can only succeed or fail. Damage is a ruling of its own.

## Effects, as a Fato types them

name-modifier = modifier
group-self = self
    .aliases = themself, himself, herself, caster
group-everyone = everyone
    .aliases = all, everybody
group-enemies = enemies
    .aliases = all enemies, foes, opponents
group-allies = allies
    .aliases = all allies
effect-damage = damage
    .aliases = dmg, loses, lose
effect-healing = heal
    .aliases = heals, healed, recovers, recover, regains, cure
effect-health = health
    .aliases = hp
effect-distance = distance
    .aliases = m, metres, meters, metre, meter, at m, m away, metres away
effect-out = out
    .aliases = ko, defeated, out of the fight
effect-cleared = not
    .aliases = no, no longer, without
effect-lasting = lasting
    .aliases = permanent, until lifted
effect-needs-a-name = I cannot tell whom “{ $text }” means.{ did-you-mean } Start each line with a name and a colon: { $other }, or “everyone”, “enemies” or “allies”.
effect-is-missing = Nothing says what happens to { $who }.
group-is-empty = Nobody in the fight answers to “{ $text }”.
effect-is-unknown = “{ $text }” is not an effect I know.{ did-you-mean } Write “5 damage”, “1d6 damage”, “heal 3”, “-2 attack”, “+1 defence lasting”, “distance 5”, “out”, or a condition, with “not” before it to clear it: { $condition_name }.
damage-or-modifier = “{ $text }” could be a wound or a modifier. Write “5 damage” for a wound, “heal 5” for healing, or “+2 to damage” for a modifier.
too-many-effects = A judgement holds at most { $most } effects for success, and as many for failure.

topic-other = Other actions
    .text = House rule. On your turn you may describe something that the rules do not cover, such as a spell, a cure or cutting a rope, in place of your action. A Fato in the chair judges it: it succeeds, fails or takes a test, and it may hurt, heal, move, help or hinder any fighter. With no Fato it is told as written, and has no effect on the fight.

## Terms

option-first_blood = first blood
    .aliases = to first blood, at first blood, to the first blood
    .hint = A fighter is out as soon as they take any damage. House rule.
option-rounds = rounds
    .aliases = round, turn, turns
    .hint = After this many turns each, the greater share of health left wins. House rule.
rounds-automatic = no limit
note-first-blood = To first blood
note-turns-left = { $count ->
    [one] Last turn
   *[other] Turns left: { $count } of { $most }
}
rounds-are-up = { $count ->
    [one] The agreed turn is over.
   *[other] The { $count } agreed turns are over.
} By house rule, the greater share of health left decides.
health-left = { $who }: { $left } of { $full } ({ $percent }%).

topic-terms = First blood, and a number of turns
    .text = Two house terms for a challenge. With [first blood], a fighter is out as soon as they take any damage, or a hit in training; a blow that armour stops draws none, and nor do old wounds. With [5 rounds], the fight ends once everyone has had five turns, and the side with the greater share of its full health left wins. A fighter who is out counts for nothing, and equal shares draw.
