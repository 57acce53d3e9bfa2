cmd-roll = roll: Roll dice for all to see.
    .dice = dice: Such as 2d6+3, 4d6kh3, 1d20! or 5d10>=7.
    .reason = reason: What the roll is for.
    .private = private: Show it only to you.
dice-rolled = 🎲 { $user } rolls `{ $expression }`
dice-met = success
dice-missed = failure
dice-capped = The dice stopped exploding at the limit of { $most } extra dice.
dice-unreadable = I cannot read these dice at “{ $text }”. Write something like 2d6+3, 4d6kh3, 1d20! or 5d10>=7.
dice-too-long = An expression has at most { $most } characters, and { $depth } levels of brackets.
dice-too-many = A roll takes from 1 to { $most } dice in all.
dice-bad-sides = A die has from 1 to { $most } sides.
dice-number-too-big = A number in a roll is at most { $most }.
dice-explode-for-ever = “{ $text }” would explode on every face, and never stop.
dice-bad-keep = “{ $text }” must keep at least one die, and no more than it rolls.
dice-are-missing = There is no die in “{ $text }”. Write something like 1d20+3.
dice-pool-or-total = “{ $text }” could count successes or compare the total. To compare the total, put the sum in brackets: (1d20+1d4)>=15.
dice-divides-by-zero = The roll divides by zero.
