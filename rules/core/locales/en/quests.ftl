## NPCs

name-own_health = health
    .aliases = hp, hit points, life
side-opens = { $count ->
    [one] By the Fato's choice, { $who } opens the fight.
   *[other] By the Fato's choice, { $who } open the fight.
}
outcome-veiled = { $who } hits { $target }.
working-ruled = The Fato's ruling stands in place of this: { $result ->
    [success] it succeeds
    [failure] it fails
    [miss] a miss
    [damage] a hit, for { $damage } damage
   *[hit] a hit
}

## A Fato's own conditions

name-affliction = condition
afflicted = { $who } has the condition “{ $other }” { $count ->
    [0] until the Fato lifts it.
    [one] for one round.
   *[other] for { $count } rounds.
}
affliction-modifier = ↳ { $amount } to { $scope_name }
affliction-damage = ↳ { $amount } damage as each new round begins
affliction-healing = ↳ { $amount } damage healed as each new round begins
affliction-deals-damage = { $who } takes { $amount } damage ({ $other }).
affliction-deals-healing = { $who } is healed of { $amount } damage ({ $other }).
affliction-ends = { $who } loses the condition “{ $other }”.
mark-affliction = { $other }{ $count ->
    [0] {""}
    [one] {" "}(last round)
   *[other] {" "}({ $count } rounds)
}
not-afflicted = { $who } does not have the condition “{ $other }”.
affliction-has-other-effects = A condition of your own takes only modifiers, damage and healing, such as “-1 attack, 2 damage”.
affliction-in-training = Nobody is hurt in training, so a condition of your own takes only modifiers here.
too-many-afflictions = { $who } already has { $most } conditions of your own. Lift one first.
