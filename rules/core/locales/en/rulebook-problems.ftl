## What is wrong with a rulebook file. They are here because whatever reads a rule set's path must be able to word them.

book-too-big = A rulebook is at most { $most } KB.
book-other-format = This file is in format “{ $text }”, and this release of Fato reads format { $most }.
book-too-much = The file's formulas, with all that they name, come to more than { $most } steps. Use fewer or shorter ones.
book-no-title = The game needs a name. Put this at the very top: title = "My game".
book-id-taken = “{ $text }” cannot be this rulebook's id. Give it another at the top of the file: id = "my-game".
book-no-pools = Fighters need something to lose. Add [pools] and, under it, health = 20.
book-no-moves = Fighters need something to do. Add [moves.attack] and, under it, damage = "1d6".

## Keys and values

book-unknown-key = “{ $text }” is not a key that I know here.{ did-you-mean }
book-misplaced = “{ $text }” does not go here. { $place ->
    [top] It is a section of its own, or goes at the very top of the file, above the first [section].
   *[other] It goes under: { $english }.
}
book-repeated = “{ $text }” is already used at line { $at }. Give one of the two another name, or remove it.
book-reserved = “{ $text }” already means something to the bot. Give yours another name.
book-bad-name = “{ $text }” cannot be a name: start with a letter, and use at most { $most } Latin letters, digits and spaces. Anything else can go in its “name”.
book-name-has-signs = “{ $text }” could not be typed in a tag: leave out commas, semicolons, bars and square brackets.
book-wrong-kind = “{ $name }” must be { $kind ->
    [formula] a number or a formula in quotes, such as "1d6 + strength"
    [whole] a whole number, at most a million
    [number] a number, at most a million
    [flag] true or false
    [key] a name in quotes
    [text] text in quotes
    [named] a table of names, such as {"{"} mana = 5 {"}"}
   *[table] a table, with keys of its own between {"{"} and {"}"} or under a [heading]
}, not “{ $text }”.
book-bad-word = “{ $name }” cannot be “{ $text }”.{ did-you-mean } The choices are: { $valid }.
book-bad-blank = A sentence cannot hold “{ $text }”.{ did-you-mean } It may hold {"{"}attacker{"}"}, {"{"}target{"}"} and {"{"}damage{"}"}.
book-too-long = “{ $name }” is at most { $most } characters long.
book-too-many = “{ $text }” holds at most { $most } entries.
book-too-many-fields = The rows of one slot have at most { $most } different fields.
book-empty = “{ $text }” is empty.
book-thousands = “{ $text }” could be thousands or decimals. Write it with no separator, or with fewer decimals.
book-out-of-range = This must be from { $low } to { $high }, not { $text }.
book-no-such = There is no { $kind ->
    [pool] pool
    [condition] condition
    [move] move
    [defence] defence
    [option] option
    [list] list
    [slot] earlier slot
    [earlier] earlier move or defence
    [modified] score, derived score or roll to modify called
    [forbidden] move, defence or group to forbid called
   *[row] row
} “{ $text }”.{ did-you-mean }
book-needs-key = “{ $english }” has no effect without “{ $english2 }” beside it.
book-keys-clash = “{ $english }” cannot go with “{ $english2 }”. Keep one.
book-no-reroll = A tie cannot be rolled again where there is “{ $english2 }”.

## Sheets, pools and turns

book-bad-bounds = “{ $text }” goes from { $low } to { $high }, so its default cannot be { $base }. The default must lie between min and max.
book-needs-decimals = “{ $text }” has a bound with decimals. Make it whole, or add decimals = true.
book-needs-a-formula = “{ $text }” needs a formula.
book-needs-a-size = The pool “{ $text }” needs a size: max = 20, or a formula.
book-health-starts-full = The first pool is health, and always starts full. Put another first, or remove “start”.
book-price-needs-points = A price has no effect without a budget. Add [sheet] and, under it, points = 20. What a move costs in a fight is its “cost”.
book-only-if-owned = Everyone has what is under [moves], so it has no price or prerequisite. Put it under [spells] or [techniques], or use “cost” and “requires”.
book-only-for-options = Only a move's option can pick from a list.
book-needs-a-preset = A sheet of all the defaults would break these rules, so add a character that keeps them: [presets.name].
book-in-preset = In the preset “{ $name }”: { $text }
book-ties-need-a-formula = Sides that take turns never tie. Give “order” a formula, or remove “ties”.

## Moves, defences and effects

book-always-open = “{ $text }” is what a silent player does, so it can have no requirement, cost, limit or option.
book-harms-and-heals = A move does damage or heals its target. To heal whoever makes it, add: effects = [{"{"} on = "self", healing = "damage / 2" {"}"}].
book-targets-are-picked = “targets” is how many the player picks, so it goes with a target of enemy, ally, other_ally or anyone.
book-defence-needs-a-roll = The defence “{ $text }” is compared with the move's roll, and this move has none. Give it one; a fixed number will do: roll = 12.
book-option-not-listed = “{ $text }” is an option that this does not offer. Add options = ["{ $text }"], or say whose it is, as in attacker.{ $text }.
book-effect-does-nothing = This effect does nothing. Give it damage, healing, condition, removes, out, move or says.
book-wrong-moment = Here “when” can be: { $english }.
book-intensity-needs-max = That condition has no intensities. Give it a highest one: max = 10.
book-lowering-needs-stacks = Only a condition whose intensities add up can be lowered. Give it stacks = true, or end it with “removes”.
book-condition-is-automatic = “{ $text }” holds by itself, while its “while” is true, so nothing can give it or take it away.
book-offers-too-heavy = Listing the moves on offer would take more than { $most } steps. Shorten their requirements and costs.

## Formulas

book-unreadable = I cannot read “{ $name }”{ $has_text ->
    [yes] {" "}from “{ $text }” on.
   *[no] : it ends too soon.
}{ $slip ->
    [brackets] {" "}Each ( needs its ).
    [comma] {" "}Decimals take a point: 1.5.
    [dice] {" "}Dice are written 2d6, or with brackets round a name: 1d(dexterity).
    [choice] {" "}A choice inside a sum takes brackets: 1d20 + (if skilled then 10 else 0).
    [signs] {" "}The signs are + - * / >= <= > < = != and the words and, or, not.
    [braces] {" "}Only round brackets are used.
    [spaces] {" "}A name of several words takes underscores: hit_points.
   *[none] {""}
}
book-formula-too-long = A formula has at most { $most } characters and { $depth } levels of brackets. Name a part of it under [derived].
book-formula-too-heavy = With all that it names, this formula is more than { $most } steps long or { $depth } deep.
book-number-too-big = A number is at most { $most }, with at most six decimals.
book-comma-or-decimal = “{ $text }” could be two numbers or one with decimals. Put a space after the comma, or use a point.
book-unknown-name = “{ $text }” is not a name in this file.{ did-you-mean }
book-unknown-table = There is no table or function “{ $text }”.{ did-you-mean }
book-unknown-field = Nothing under “{ $name }” has a field “{ $text }”.{ did-you-mean }
book-unknown-measure = The pool “{ $name }” has .max and .percent, and no “{ $text }”.
book-needs-a-field = “{ $name }” is not a number. Name one of its fields, or compare it with a name, as in weapon = sword.{ did-you-mean }
book-has-no-fields = “{ $name }” is a number, and has no field “{ $text }”.
book-whose-what = “{ $text }” is a fighter. Say what of theirs you mean, as in { $text }.strength.
book-yours-or-the-fact = “{ $text }” could be your own name or the fact of the exchange. Write my.{ $text } for yours, or exchange.{ $text } for the fact.
book-word-is-no-number = “{ $text }” in quotes is a word, and a number is wanted here.
book-never-that-word = That is never “{ $text }”.{ did-you-mean } It can be: { $name }.
book-arguments = “{ $text }” takes { $more ->
    [0] {""}
   *[other] at least{" "}
}{ $count ->
    [one] one value
   *[other] { $count } values
} between its brackets.
book-loop = These depend on each other in a loop: { $text }. One of them must do without the next.
book-divides-by-zero = This divides by zero.
book-percent-of-what = { $text }% of what? For a share, multiply: { $text }% * health.max. To compare with a .percent or with 1d100, write just { $text }.
book-dice-come-first = A roll can use the faces of its dice only in a sum that rolls them first, as in 5d10>=6 - ones.
book-bad-dice = A roll has from 1 to { $most } dice, each with from 1 to { $sides } sides.
book-bad-keep = A roll must keep at least one die, and no more than it rolls.
book-plain-fudge = Fudge dice are only added up: they do not explode, and none is kept or counted.
book-successes-or-sum = This could count successes or compare the sum. To count, write 5d10>=7 with no spaces, and (5d10>=7) >= 2 to test the count. To compare the sum, write (2d6) >= 7.
book-no-dice-here = No dice can be rolled here, since this is read again each time that the board is drawn.
book-only-the-sheet = Only the sheet is known here, and this reads something of the fight, such as the round, a term or an option.
book-no-opponent-here = There is no other fighter at this point: only the one that it belongs to.
book-not-known-yet = “{ $english }” is not known at the point where this is worked out.

## Tables

book-table-needs-brackets = “{ $text }” is a table. Say what to look up in it, as in { $text }(level).
book-bad-range = “{ $text }” is not a range, as the table's other rows are. Write 5, "1-10", "11+" or "<=0".
book-table-gap = The table “{ $name }” has no row for { $text }. Add one, widen the row beside it, or add a row “otherwise”.
book-table-overlap = In the table “{ $name }”, the rows “{ $text }” and “{ $near }” overlap.
book-table-too-short = The table “{ $name }” has no row for { $text }, which “{ $near }” can be. Add one, or a row “otherwise”, or narrow the score.
book-table-misspelt = The table “{ $name }” has no row for “{ $text }”. Is its row “{ $near }” meant?
book-table-goes-by-name = The table “{ $text }” goes by name, so look up a slot, an option or a field that holds a word: { $text }(weapon).

## Trying it out

book-unaffordable = Nobody can afford “{ $name }”: at best it costs { $amount } { $text }, and a sheet has { $most }.
book-cannot-end = No fight can end: nothing does damage to a vital pool. Give a move its “damage”, or add [ending] with “out” or “rounds”.
book-never-ended = No fight can end: in { $count } trial duels, between the presets and between other sheets, nobody was ever put out. See whether blows can hit and do damage, or add “rounds” under [ending].
book-runs-on-in-trial = A trial duel took too many steps to work out. Use fewer or lighter effects.
book-no-preset-affords = No preset that has “{ $name }” can pay for it.
book-roll-is-unopposed = “{ $name }” has a roll and nothing to beat, so it always hits. Give it “against”, or add a defence.
book-aimed-at-an-enemy = “{ $name }” names no target, so it goes to an enemy. If it is meant to help, add target = "self" or "ally"; if not, target = "enemy".
book-field-is-unread = No formula reads “{ $text }”, so it changes nothing in a fight. A field counts only where a formula names it.
book-more-fields-are-unread = Further fields that no formula reads: { $count }.
book-often-undecided = In { $count } trial duels of { $most }, nobody was put out.
book-met-in-trial = In the trial duels this { $kind ->
    [zero] divided by zero, which counts as 0.
    [huge] went over a billion, and was cut down to it.
   *[dice] asked for too many dice or sides, and was cut down.
}
