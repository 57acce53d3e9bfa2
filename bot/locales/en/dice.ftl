cmd-roll = roll: Roll dice for all to see.
    .dice = dice: Such as 2d6+3, 4d6kh3, 5d10>=7, 6x 3d6, 1d20+strength, or just a score.
    .reason = reason: What the roll is for.
    .private = private: Show it only to you.
    .character = character: Whose scores to use. By default, the one that you are playing.
dice-rolled = 🎲 { $user } rolls `{ $expression }`
dice-tested = 🎲 { $user } tests { $sheet_name }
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
dice-pool-or-total = “{ $text }” could count successes or compare the total. To compare the total, put the sum in brackets: (1d20+1d6)>=5.
dice-divides-by-zero = The roll divides by zero.
dice-too-often = A roll can be repeated from 1 to { $most } times.
dice-times-or-product = Is that { $count } rolls, or one times { $count }? Write “{ $count }x { $text }” for the first, and “({ $text })*{ $count }” for the second.
dice-advantage = “{ $text }” would not change these dice. Write 2d20kh1 to keep the better of two, or 2d20kl1 for the worse.
dice-unknown-name = “{ $text }” is neither dice nor a score. Write something like 2d6+3 or 1d20+strength.
dice-scores = The scores of { $name } are: { $sheet_name }.
dice-no-scores = To roll a score you need a character who has it: see /character create.
