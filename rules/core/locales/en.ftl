## Names that every rule set shares

name-and = and
name-yes = yes
name-no = no
name-nothing = nothing
    .aliases = none, no, -
name-none = none
    .aliases = nothing, no, -
name-automatic = automatic
    .aliases = auto
name-fato = Fato
name-training = training
    .hint = Blunted weapons: blows do no damage, and a few hits end the bout.
name-target = target
name-distance = distance
name-attack = attack
name-defence = defence
    .aliases = defense
name-damage = damage
name-test = test
name-npc = NPC
scope-any = attack and defence
    .aliases = all, everything
value-quiet_rounds = rounds with no hit before a draw
value-training_hits = hits that end a training bout
value-presets = presets
source-book = book
source-site = site
source-house = house
source-sheet = sheet
source-fato = Fato
source-changed = changed here

## Events

for-harm = { $damage ->
    [0] , but does no damage
   *[other] {" "}for { $damage } damage
}
outcome-hit = { $damage ->
    [0] { $who } hits { $target } but does no damage.
   *[other] { $who } hits { $target } for { $damage } damage.
}
    .way1 = { $who }'s attack reaches { $target }{ for-harm }.
    .way2 = { $who } lands a hit on { $target }{ for-harm }.
outcome-training-hit = { $who } lands a blunted blow on { $target }.
    .way1 = { $who } scores a touch on { $target }.
    .way2 = { $who }'s blunted weapon finds { $target }.
outcome-miss = { $who } does not hit { $target }.
    .way1 = { $who }'s attack on { $target } comes to nothing.
    .way2 = { $target } comes through { $who }'s attack unhurt.
reason-overruled = So rules the Fato.
fighter-joins = { $who } joins the fight.
fighter-out = { $why ->
    [surrendered] { $who } surrenders.
    [fled] { $who } flees.
    [removed] { $who } leaves the fight.
    [forfeited] { $who } forfeits by silence.
    [bloodied] First blood: { $who } is out of the fight.
   *[defeated] { $who } is out of the fight.
}
duel-won = { $count ->
    [one] { $who } wins the duel.
   *[other] { $who } win the fight.
}
duel-not-won = { $why ->
    [all_out] Nobody is left standing: the duel is drawn.
    [stalemate] Too many rounds have passed without a telling blow: the duel is drawn.
    [rounds] Neither side has the better of it: the duel is drawn.
    [truce] The fighters lower their weapons: the duel ends in a truce.
    [annulled] The duel is annulled.
    [abandoned] The duel is closed as abandoned.
   *[other] The duel is drawn.
}
ruled-modifier = { $who } has { $amount } to { $scope_name }, { $span ->
    [lasting] until the Fato lifts it.
   *[once] for one roll.
}
ruled-lift = The Fato's modifiers on { $who } are lifted.
ruled-condition = { $level ->
    [0] { $who } loses the condition “{ $condition_name }”.
    [1] { $who } has the condition “{ $condition_name }”.
   *[other] { $who } has the condition “{ $condition_name }” at level { $level }.
}
ruled-circumstance = From now on, { $option_name }: { $setting_name }.
ruled-circumstance-for = From now on for { $who }, { $option_name }: { $setting_name }.
ruled-damage = { $who } takes { $amount } damage.
ruled-healing = { $who } is healed of { $amount } damage.
trial-passed = { $who } passes the test of { $sheet_name }.
trial-failed = { $who } fails the test of { $sheet_name }.
mark-modifier = Fato { $amount } { $scope_name }{ $span ->
    [lasting] {""}
   *[once] {" "}(once)
}
note-round = Round { $round }

## Working

working-successes = { $count ->
    [one] 1 success
   *[other] { $count } successes
}
working-needs = needs { $needs }
working-under = needs { $needs } or less
working-best = the better
working-worst = the worse
working-best-few = the best { $count }
working-worst-few = the worst { $count }

## Refusals

did-you-mean = { $has_near ->
    [yes] {" "}Did you mean “{ $near }”?
   *[no] {""}
}
at-line = Line { $line }: { $problem }
unknown-ruleset = There is no rule set “{ $text }”.{ did-you-mean } The rule sets are: { $valid }.
unknown-key = “{ $text }” is not a name I know here.{ did-you-mean }
more-problems = …and at least { $count } more problems.
missing-key = “{ $text }” is missing.
repeated-key = “{ $label_name }” is given more than once.
ambiguous-name = “{ $text }” could mean more than one thing: { $name }.
dash-or-minus = The dash before “{ $text }” could be a minus sign. Write “: { $text }” or “: -{ $text }”.
ambiguous-number = { $label_name }: “{ $text }” could be thousands or decimals. Write it with no separator, or with fewer decimals.
bad-whole = { $label_name } must be a whole number from { $low } to { $high }, not “{ $text }”.
bad-number = { $label_name } must be a number from { $low } to { $high }, not “{ $text }”.
bad-flag = { $label_name } must be yes or no, not “{ $text }”.
bad-dice = { $label_name } must be dice such as 1d8 or 2d6+1, not “{ $text }”.
bad-choice = { $label_name } cannot be “{ $text }”.{ did-you-mean } The choices are: { $valid_name }.
bad-fighter = Nobody here is called “{ $text }”.{ did-you-mean } The fighters are { $other }.
bad-condition-level = The level of “{ $condition_name }” must be from 0 to { $high }.
npc-only = Only a Fato's NPC may have “{ $sheet_name }”.
needs-a-table = “{ $text }” must be a table of keys and values.
needs-tables = “{ $text }” must be a list of tables, each headed [[{ $text }]].
bad-house-values = These house values are not complete: { $text }
bad-row-name = “{ $text }” cannot be a name: start with a letter, use at most { $most } characters, and leave out commas, semicolons, bars and square brackets.
row-name-is-near = There is no “{ $text }”. Did you mean “{ $near }”? To add a row with that name, give all its figures.
row-name-taken = “{ $text }” already names something else in this rule set.
too-many-rows = A table holds at most { $most } rows.
not-a-house-value = “{ $text }” comes from the game's { $source_name }, so a server cannot change it.
preset-would-break = The preset “{ $preset_name }” would not be legal:
move-not-offered = { $who } cannot choose “{ $move_name }” now. On offer: { $offered_name }.
field-not-offered = “{ $move_name }” cannot take “{ $field_name }” now.
target-not-offered = { $target } cannot be the target of this move. Choose among { $other }.
not-due = { $who } has nothing to decide now. The fight is waiting for { $other }.
outcome-is-held = The outcome is waiting for the Fato.
duel-is-over = The duel is over.
not-in-the-fight = { $who } is not in the fight.
already-in-the-fight = { $who } is already in the fight.
too-many-fighters = A fight takes at most { $most } fighters.
needs-two-sides = A fight needs fighters on at least two sides.
no-such-side = Nobody fights on that side.
option-is-fixed = “{ $option_name }” cannot change once the fight has begun.
option-is-for-everyone = “{ $option_name }” holds for the whole fight: name no fighter.
not-testable = The scores that can be tested are: { $sheet_name }.
no-outcome-waits = No outcome is waiting.
damage-needs-a-hit = Damage goes only with a hit, cannot be negative, and is not dealt in training.
state-is-newer = This duel was saved by a newer release of Fato.
name-is-taken = There is already someone called “{ $name }”.

## Scenario files

scenario-ruleset = rule set
scenario-seed = seed
scenario-options = options
scenario-house = house
scenario-fighters = fighters
scenario-steps = steps
scenario-name = name
scenario-side = side
scenario-conditions = conditions
scenario-dice = dice
scenario-npc = NPC
scenario-preset = preset
scenario-who = who
scenario-move = move
scenario-in-sheet = In the sheet of { $who }:
scenario-in-step = In step { $step }:
scenario-in-step-of = In step { $step }, by { $who }:
bad-face = { $who } has { $face } among the { $purpose_name } dice, which a d{ $sides } cannot show.
bad-dice-list = Dice must be a list of whole numbers, not “{ $text }”.

## Tags

tag-is-ambiguous = [{ $text }] could set more than one thing ({ $label_name }). Put the name of the one you mean before it.
tags-conflict = “{ $label_name }” is set to two different things. Keep one.
