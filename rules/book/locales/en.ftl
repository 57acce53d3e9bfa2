## What every rulebook file has

move-pass = Pass
    .aliases = wait, end turn
    .hint = Do nothing more this turn.
move-take = Take it
    .aliases = no defence
    .hint = Make no defence, and spend nothing.
move-lands = It lands
    .hint = The blow hits, and its damage is worked out.
move-misses = It misses
    .hint = The blow does not hit.
field-targets = targets
name-the_rules = the rules
name-plain_luck = luck
purpose-initiative = initiative
purpose-soak = soak
purpose-effect = effect
topic-rounds = Rounds and turns
    .text = In a round everyone has one turn. A condition's duration counts its bearer's own turns, leaving out the one in which they gain it. A fight in which nobody is harmed for too many rounds is drawn.

## The working

name-base = base
name-dice = dice
name-factor = factor
name-fudge = Fudge dice
name-rounding = rounding
name-subtotal = subtotal
name-calculated = by formula
name-soak = soak
name-damage_left = damage left
name-order = initiative
name-difficulty = difficulty
name-duration = duration
name-intensity = intensity
name-blows = blows
name-regain = recovery

## Prompts and the board

book-prompt-turn = Your turn.
book-prompt-actions = { $count ->
    [one] One action left.
   *[other] { $count } actions left.
}
book-prompt-defend = { $other } is attacking ({ $move_name }{ $count ->
    [1] {""}
   *[other] , blow { $blow } of { $count }
}). How do you meet it?
book-prompt-verdict = Does { $other }'s move ({ $move_name }) land on { $target }?
book-note-round = Round { $round } of { $most }
book-set-to = { $label_name }: { $setting_name }
book-mark = { $condition_name }{ $level ->
    [0] {""}
   *[other] {" "}{ $level }
}{ $count ->
    [0] {""}
    [one] {" "}(last turn)
   *[other] {" "}({ $count } turns)
}
book-detail-used = { $move_name }: { $count ->
    [one] used once, in round { $round }
   *[other] used { $count } times, last in round { $round }
}

## Events

book-order = The order of turns: { $who }.
book-has-actions = { $who } has { $count ->
    [0] no action
    [one] one action
   *[other] { $count } actions
} this turn.
book-passes = { $who } passes.
book-cannot-act = { $who } loses the turn ({ $cause_name }).
book-uses = { $on ->
    [self] { $who } uses { $move_name }.
   *[other] { $who } uses { $move_name } on { $target }.
}
book-prepares = { $count ->
    [0] { $who } has no blow to strike ({ $move_name }).
    [one] { $who } readies { $move_name }.
   *[other] { $who } readies { $move_name }: { $count } blows.
}
book-rolls = { $who } makes { $total } ({ $move_name }).
book-follows-up = { $who } follows up: { $move_name }.
book-succeeds = { $who } succeeds ({ $move_name }).
book-fails = { $who } fails ({ $move_name }).
book-hits = { $who } hits { $target } ({ $move_name }){ $amount ->
    [0] {" "}but does no damage.
   *[other] {" "}for { $amount } damage{ $pool ->
        [none] {"."}
       *[other] {" "}to { $pool_name }.
    }
}
book-lands = { $who }'s { $move_name } takes hold of { $target }.
book-misses = { $who } does not hit { $target } ({ $move_name }).
book-reason = { $why ->
    [critical] A critical!
    [fumble] A fumble!
    [critical_defence] A perfect defence ({ $defence_name })!
    [fumble_defence] The defence ({ $defence_name }) is fumbled!
    [beats] The attack beats the defence ({ $defence_name }).
    [held] The defence ({ $defence_name }) beats the attack.
    [stopped] The defence ({ $defence_name }) stops it.
    [passed] The defence ({ $defence_name }) does not stop it.
    [tie_attack] A tie goes to the attack.
    [tie_defence] A tie goes to the defence.
    [lands] The attack is good enough.
    [fails] The attack is not good enough.
    [judged] So judges the Fato.
    [unjudged] With no Fato to judge it, it lands.
   *[unopposed] { $met ->
        [met] The defence ({ $defence_name }) cannot make it miss.
        [taken] No defence is made.
       *[none] It cannot miss.
    }
}
book-some = { $amount ->
    [-1] some { $pool_name }
   *[other] { $amount } { $pool_name }
}
book-pays = { $who } spends { book-some }.
book-regains = { $who } regains { book-some }.
book-loses = { $who } loses { book-some }.
book-suffers = { $who } loses { book-some } ({ $cause_name }).
book-heals = { $amount ->
    [0] { $who } regains no { $pool_name } ({ $cause_name }).
   *[other] { $who } regains { book-some } ({ $cause_name }).
}
book-absorbs = { $who }'s { $pool_name } takes { $amount ->
    [-1] some
   *[other] { $amount }
} of it.
book-overflows = The rest falls through: { $who } loses { book-some }.
book-turns = { $count ->
    [0] {""}
    [one] {" "}for their next turn
   *[other] {" "}for their next { $count } turns
}
book-gains = { $who } has the condition “{ $condition_name }”{ $level ->
    [0] {""}
   *[other] {" "}at { $level }
}{ book-turns }.
book-lasts = { $who }'s “{ $condition_name }” lasts{ book-turns }.
book-condition-ends = { $who }'s “{ $condition_name }” ends.
book-condition-weakens = { $who }'s “{ $condition_name }” drops to { $level }.
book-condition-stays = { $who }'s “{ $condition_name }” goes on.
book-nothing-comes = Nothing comes of { $who }'s roll.
book-too-many-follow-ups = Effects may set off at most { $most } moves in a turn, so one more is left out.
book-mishap-zero = The rulebook divides by zero at line { $at }: that product counts as 0.
book-mishap-huge = The rulebook reaches a number over a billion at line { $at }: it counts as a billion.
book-mishap-dice = The rulebook asks for too many dice or sides at line { $at }: at most 100 dice of 1,000 sides are rolled.
book-runs-on = The rulebook has taken more than { $most } steps with nobody choosing anything, so the duel stops here. A Fato can take it back to before.

## Refusals

book-forbidden = “{ $move_name }” is ruled out by “{ $cause_name }”.
book-used-up = “{ $move_name }” can be used { $count ->
    [one] once
   *[other] { $count } times
} in a fight.
book-used-up-this-round = “{ $move_name }” can be used { $count ->
    [one] once
   *[other] { $count } times
} in a round.
book-cooling = “{ $move_name }” can be used again in round { $round }.
book-cannot-pay = “{ $move_name }” costs { $amount } { $pool_name }, and { $left } is too little to pay it.
book-requires = “{ $move_name }” requires: { $text }.
book-not-known = “{ $move_name }” is not on { $who }'s sheet.
book-too-few-actions = “{ $move_name }” takes { $count } actions, and this turn has { $left } left.
book-nothing-to-pick = “{ $move_name }” needs something that the sheet does not have.
book-no-target = “{ $move_name }” has nobody to be aimed at.
book-cannot-meet = “{ $move_name }” is no defence against “{ $attack_name }”.
book-how-many-targets = “{ $move_name }” takes from 1 to { $count } targets.
book-too-many-moves = This sheet would have { $count } moves, and at most { $most } fit a prompt.
book-over-budget = This sheet costs { $amount } points, and the rules allow { $most }.
book-holds-too-many = A sheet holds at most { $most } under “{ $sheet_name }”.
book-prerequisite = “{ $cause_name }” requires: { $text }.
book-sheet-requires = A sheet must satisfy: { $text }.
