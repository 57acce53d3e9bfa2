ruleset-title = Bannoch, diceless
    .aliases = bannoch diceless, diceless, tempi
ruleset-credit = From the advanced melee rules of Bannoch GDR (bannoch.it). Figures marked “house” are this bot's own.

## The sheet

name-strength = strength
    .aliases = str
name-dexterity = dexterity
    .aliases = dex
name-endurance = endurance
    .aliases = end
name-aim = aim
name-weapon = weapon
    .aliases = main hand
name-off_hand = off hand
    .aliases = offhand
name-armour = armour
    .aliases = armor
name-combat = combat
    .aliases = fighting
name-untrained = untrained
    .hint = Skills that the character lacks. Each one heavily slows the actions that call on it.
option-distance = distance
    .hint = Metres between the two sides.

preset-swordsman = Swordsman
    .hint = Sword and leather: no weak side, and an answer to everything.
preset-spearman = Spearman
    .hint = Keeps enemies at the point and counters as they come. Poor at close quarters.
preset-knight = Knight
    .hint = Sword, shield and mail: hard to get past, but slow to strike.
preset-champion = Champion
    .hint = A greatsword and no armour: long reach and heavy blows, but soon tired.
preset-cutthroat = Cutthroat
    .hint = A dagger: must get close, then strikes the fastest. Dodges rather than parries.

## The armoury

weapon-none = bare hands
    .aliases = unarmed, fists, nothing
name-sword = sword
    .aliases = longsword
name-dagger = dagger
    .aliases = knife
    .hint = Quick and short, and poor at parrying.
name-greatsword = greatsword
    .aliases = great sword, two-handed sword
    .hint = Two hands. Slow and heavy.
name-spear = spear
    .hint = Two hands. Long, and cramped at close quarters.
name-short_sword = short sword
    .hint = Never cramped.
name-rapier = rapier
    .hint = Quick and light.
name-axe = axe
    .hint = Hits hard, parries badly, and tires the arm.
name-mace = mace
    .hint = Its weight adds to strength. Parries badly.
name-war_hammer = war hammer
    .aliases = warhammer, maul
    .hint = Two hands. Its weight adds to strength, and soon tires.
name-halberd = halberd
    .hint = Two hands. As long as a spear, heavier and slower.
name-staff = staff
    .aliases = quarterstaff
    .hint = Two hands. Parries well and does little harm.
name-bow = bow
    .aliases = shortbow
    .hint = The quickest shot to ready.
name-longbow = longbow
    .hint = Carries the farthest.
name-crossbow = crossbow
    .hint = The slowest shot to ready, and the hardest.
name-buckler = buckler
name-shield = shield
    .hint = Helps every parry, and tires the arm.
name-tower_shield = tower shield
    .hint = The best parry, at a cost in dexterity and endurance.
name-leather = leather
name-scrap = scrap armour
    .hint = Badly made: it slows its wearer and protects little.
name-mail = mail
    .aliases = chainmail, chain mail
name-plate = plate

## Moves

move-attack = Attack
    .aliases = strike
    .hint = Name a blow and its mark. You take the steps needed, and each one slows the blow.
move-shoot = Shoot
    .aliases = fire, loose
    .hint = Name a part of the body and roll against your aim. A shot allows no defence.
move-ready = Ready a shot
    .aliases = load, reload, nock
    .hint = Spend the turn readying. Being hit makes you start again.
move-advance = Advance
    .hint = Close the distance without striking. You keep your defence.
move-retreat = Retreat
    .hint = Open the distance without striking. You keep your defence.
move-reposition = Reposition
    .aliases = change guard
    .hint = Change guard, with or without steps. A quicker attack lands with no defence.
move-wait = Stay on guard
    .aliases = pass, rest, hold
    .hint = Give up the attack and catch your breath. You keep your defence.
move-parry = Parry
    .aliases = block
    .hint = Best where your guard covers. If it holds, the attacker is left off balance.
move-dodge = Dodge
    .hint = Whatever your guard, and best against a thrust. It soon tires you.
move-parry_counter = Parry and counter
    .aliases = riposte
    .hint = One motion, slower than a parry. If it holds, your own blow lands too.
move-dodge_counter = Dodge and counter
    .hint = One motion, slower than a dodge. If it is in time, your own blow lands too.
move-counter = Counterattack
    .aliases = counter-attack
    .hint = Give up your defence and strike into the attack. If you are slower, you take it in full.
move-take = Take the blow
    .hint = Make no defence: the blow lands clean.

field-blow = blow
field-aim = aim at
    .aliases = aim, part, body part
field-guard = guard
    .hint = A change of guard is a reposition: a quicker attack lands with no defence.
field-steps = steps
    .hint = Each takes one tempo. In a reposition, a negative number is backwards.
name-retreating = retreating
    .aliases = backing away
    .hint = Strike while stepping back: slower, but a longer weapon tells and you gain ground.
name-cut = cut
    .aliases = slash
    .hint = The all-round blow, and hard to dodge.
name-thrust = thrust
    .aliases = stab, lunge
    .hint = Fast, so hard to counter, but easy to dodge.
name-overhead = overhead blow
    .aliases = from above
    .hint = Slow and tiring, but hard to parry. With a two-handed weapon it doubles strength.
name-torso = torso
    .aliases = body, chest, flank
name-head = head
    .hint = Harder to reach, and hurts more.
name-arms = arms
    .aliases = arm
    .hint = Hurts less, but a clean hit slows their blows and parries.
name-legs = legs
    .aliases = leg
    .hint = Hurts less, but a clean hit slows their dodges and steps.
name-high = high
    .aliases = high guard
    .hint = Covers the upper body, and is ready for a blow from above.
name-middle = middle
    .aliases = middle guard, mid
    .hint = Covers the centre, and is ready for a thrust.
name-low = low
    .aliases = low guard
    .hint = Covers the lower body, and is ready for a cut.

name-fatigue = fatigue
name-off_balance = off balance
name-wounded_arm = wounded arm
name-wounded_leg = wounded leg
name-shot = shot

## Pieces of sentences

step-count = { $steps ->
    [1] one step
    [2] two steps
    [3] three steps
   *[other] { $steps } steps
}
tempo-count = { $tempi ->
    [1] one tempo
    [2] two tempi
    [3] three tempi
   *[other] { $tempi } tempi
}
tempi-against = { $tempi ->
    [1] One tempo
    [2] Two tempi
    [3] Three tempi
   *[other] { $tempi } tempi
} against { $against ->
    [1] one
    [2] two
    [3] three
   *[other] { $against }
}
a-blow = { $blow ->
    [thrust] a thrust
    [overhead] an overhead blow
   *[cut] a cut
}
the-blow = { $who }'s { $blow ->
    [counter] counterattack
    [counter_thrust] counter-thrust
    [counter_overhead] overhead counterattack
   *[other] { $blow_name }
}
for-damage = { $damage ->
    [0] to no effect
   *[other] for { $damage } damage
}
now-apart = { $metres ->
    [0] body to body with { $target }
   *[other] { $metres_name } m from { $target }
}
the-part = the { $part_name }
at-the-part = in the { $part_name }

## Prompts

prompt-turn = { $target } is { $steps ->
    [0] within your reach
   *[other] { step-count } from your reach
}, in the { $guard_name } guard (covering { $aim_name }). What do you do?
prompt-far = { $target } is too far off for a blow. What do you do?
prompt-race = { $target } needs { tempo-count } to change guard, and is { $steps ->
    [0] within your reach
   *[other] { step-count } from your reach
}: a quicker attack allows no defence. What do you do?
prompt-shot-ready = Your shot is ready. What do you do?
prompt-defend-covered = { $who } aims { a-blow } at your { $part_name }, which your guard covers. How do you meet it?
prompt-defend-open = { $who } aims { a-blow } at your { $part_name }, which your guard leaves open. How do you meet it?

## Events

advances = { $who } advances { step-count } on guard, and is { now-apart }.
retreats = { $who } retreats { step-count } on guard, and is { now-apart }.
repositions = { $who } { $way ->
    [forward] comes { step-count } forward into the { $guard_name } guard, { now-apart }
    [back] goes { step-count } back into the { $guard_name } guard, { now-apart }
   *[still] shifts into the { $guard_name } guard
}: it takes { tempo-count }.
closes-in = { $who } takes { step-count } to bring { $target } within reach.
waits = { $who } stays on guard.
no-extra-turn = { $who } has no extra turn left in this round: those who have yet to act go first.
catches-breath = { $who } stays on guard and takes a breath.
loses-balance = The parry leaves { $who } off balance.
wounded = { $wound ->
    [wounded_arm] The wound to the arm will slow { $who }'s blows and parries.
   *[wounded_leg] The wound to the leg will slow { $who }'s dodges and steps.
}
readies = { $turns ->
    [0] { $who } is ready to shoot.
    [one] { $who } is readying a shot, and needs one more turn.
   *[other] { $who } is readying a shot, and needs { $turns } more turns.
}
shot-spoiled = { $who } must ready the shot all over again.
race-lost = { tempi-against }: { $target } is back on guard before the blow arrives, and may defend.
race-lost-level = The tempi are equal and { $who } is not the nimbler: { $target } may defend.

## Outcomes and their reasons

blow-hits = { the-blow } takes { $target } { at-the-part } { for-damage }.
    .way1 = { the-blow } catches { $target } full { at-the-part } { for-damage }.
    .way2 = { the-blow } goes home, striking { $target } { at-the-part } { for-damage }.
blow-glances = { the-blow } grazes { $target }'s { $part_name } { for-damage }.
    .way1 = { the-blow } glances off { $target }'s { $part_name } { for-damage }.
    .way2 = { the-blow } only clips { $target }'s { $part_name } { for-damage }.
blow-touches = { the-blow } touches { $target } on the { $part_name }.
    .way1 = { the-blow } finds { $target }'s { $part_name }, and does no harm.
    .way2 = { the-blow } scores a touch on { $target }'s { $part_name }.
blow-misses = { the-blow } does not reach { $target }.
    .way1 = { the-blow } at { $target } comes to nothing.
    .way2 = { the-blow } leaves { $target } untouched.

race-won = { tempi-against }: the blow lands before the { $held ->
    [shield] shield is up
   *[guard] new guard is set
}.
race-won-level = The tempi are equal, but { $who } is the nimbler: the blow lands before the { $held ->
    [shield] shield is up
   *[guard] new guard is set
}.
reason-taken = { $target } makes no defence.
reason-held = { because }: { $defence ->
    [dodge] the dodge is in time
    [dodge_counter] the dodge is in time
    [counter] the counterattack gets there first
   *[parry] the parry holds
}.
reason-glancing = { because }: { $defence ->
    [dodge] the dodge is a shade too late
    [dodge_counter] the dodge is a shade too late
   *[parry] the parry only half turns the blow
}.
reason-beaten = { because }: { $defence ->
    [dodge] the dodge comes too late
    [dodge_counter] the dodge comes too late
    [counter] the counterattack comes too late
   *[parry] the parry comes too late
}.
reason-together = Neither is quick enough to forestall the other: the two blows fall together.
reason-counter-lands = { $defence ->
    [dodge_counter] Dodge and blow are one motion, and { $target } has no time to defend.
    [parry_counter] Parry and blow are one motion, and { $target } has no time to defend.
   *[counter] Caught in mid-attack, { $target } has no defence.
}
reason-counter-fails = { $defence ->
    [dodge_counter] It was one motion with the dodge, and fails with it.
    [parry_counter] It was one motion with the parry, and fails with it.
   *[counter] { $who } gave up the defence for it, and is hit before it arrives.
}
reason-shot-true = The aim is true, and a shot allows no defence.
reason-shot-wide = The shot goes wide.

# What weighed most. $other is the fighter whom it helped or hindered.
because = { $cause ->
    [dexterity_helps] { $other } is the nimbler
    [initiative_helps] { $other } has the initiative
    [blow_helps] The { $blow_name } is a fast one
    [blow_hinders] The { $blow_name } is slow to arrive
    [part_helps] It is a short way to { the-part }
    [part_hinders] It is a long way to { the-part }
    [from_guard_helps] The blow comes straight out of the { $guard_name } guard
    [weapon_speed_helps] { $other }'s weapon is quick in the hand
    [weapon_speed_hinders] { $other }'s weapon is slow to swing
    [cramped_hinders] { $other } has no room for so long a weapon
    [steps_hinders] { $other } has ground to cover
    [covered_helps] The { $guard_name } guard covers { the-part }
    [uncovered_hinders] The { $guard_name } guard leaves { the-part } open
    [weapon_parry_helps] { $other }'s weapon is made for parrying
    [weapon_parry_hinders] { $other } has little to parry with
    [off_hand_helps] { $other }'s off hand closes the line
    [parry_blow_helps] The { $blow_name } is easy to turn aside
    [parry_blow_hinders] The { $blow_name } comes with all its weight
    [dodge_blow_helps] The { $blow_name } is easy to sidestep
    [dodge_blow_hinders] The { $blow_name } is hard to sidestep
    [longer_reach_helps] { $who } has to come on to a longer weapon
    [retreating_hinders] { $other } strikes off the back foot
    [one_motion_hinders] { $other } tries to { $defence ->
        [dodge_counter] dodge
       *[parry_counter] parry
    } and strike at once
    [fatigue_hinders] Fatigue slows { $other }
    [off_balance_hinders] { $other } is still off balance
    [wounded_arm_hinders] A wounded arm slows { $other }
    [wounded_leg_hinders] A wounded leg slows { $other }
    [untrained_hinders] { $other }'s lack of training shows
    [fato_helps] Circumstances favour { $other }
    [fato_hinders] Circumstances are against { $other }
   *[even] There is nothing between them
}

## Working

roll-attack_speed = speed of the blow
roll-parry_speed = speed of the parry
roll-dodge_speed = speed of the dodge
roll-counter_speed = speed of the counterattack
roll-parry_counter_speed = speed of the parry and counter
roll-dodge_counter_speed = speed of the dodge and counter
roll-race = at equal tempi
roll-chance = chance to hit
term-gear = gear
term-initiative = initiative
term-blow = kind of blow
term-part = part aimed at
term-from_guard = from the guard
term-weapon_speed = weapon
term-weapon_parry = weapon
term-cramped = too close
term-steps = closing in
term-covered = covered
term-uncovered = uncovered
term-parry_blow = kind of blow
term-dodge_blow = kind of blow
term-longer_reach = longer reach
term-one_motion = one motion
term-from_above = two hands from above
term-glancing = glancing
term-per_point = per point

## The scene

note-distance = { $metres ->
    [0] Body to body
   *[other] { $metres_name } m apart
}
note-distance-between = { $who } is { now-apart }
mark-guard = { $guard_name } guard
mark-changing-guard = going to { $guard_name } guard
mark-reach = reach { $metres_name } m
mark-condition = { $condition ->
    [fatigue] fatigue { $level }
   *[other] { $condition_name }
}
mark-readying = { $turns ->
    [0] shot ready
   *[other] readying
}
detail-gear = Weapon: { $weapon_name }; off hand: { $off_hand_name }; armour: { $armour_name }
detail-scores = With gear: strength { $strength }, dexterity { $dexterity }, endurance { $endurance }
detail-guard = The { $guard_name } guard covers: { $aim_name }; it speeds the { $blow_name }
detail-effort = Effort towards more fatigue: { $effort } of { $stamina }

## Refusals and advice

two-hands-in-off-hand = A two-handed weapon ({ $off_hand_name }) cannot go in the off hand. Make it the main weapon, or choose a shield or a one-handed weapon.
no-hand-free = A two-handed weapon ({ $weapon_name }) takes two hands, so the off hand cannot hold anything ({ $off_hand_name }). Empty the off hand, or choose a one-handed weapon.
bad-turns-to-ready = By the game's site a shot takes { $low } to { $high } turns to ready, and that holds for “{ $weapon_name }” too.
out-of-reach = { $target } is out of reach: the attack needs { $steps } steps, and an action has at most { $most }. Advance first.
already-close = You cannot advance: you are already body to body with { $target }.
no-room-behind = The ground ends behind you, so there is no retreat and no retreating counterattack.
bad-steps = { $move ->
    [reposition] A reposition takes up to { $most } whole steps, forwards or (negative) backwards.
   *[other] An advance or a retreat takes from 1 to { $most } whole steps.
}
defend-first = An attack is coming and must be answered first. To strike into it, counterattack; your own turn comes afterwards.
no-action-with-defence = In diceless Bannoch a defence and your next action cannot share a post: the outcome comes between them, so that would be a consequential action.
nothing-to-defend = Nobody is attacking you, so there is nothing to parry, dodge or take.
counter-needs-an-attack = A counterattack can be made only during the opponent's attack or reposition. On your own turn, attack.
counter-out-of-reach = { $target } is too far off for a counterattack. Parry or dodge instead.
retreating-out-of-reach = A retreating counterattack needs the attacker within your reach already. Counterattack without retreating, or defend.
nothing-to-shoot = You need a bow or a crossbow to ready a shot or to shoot.
shot-not-ready = You cannot shoot yet: ready the shot for { $turns ->
    [one] one more turn.
   *[other] { $turns } more turns.
}
shot-is-ready = Your shot is already ready: shoot.
advice-consequential = Your prose may read as a consequential action (“if I parry, I strike”), which Bannoch does not allow: only the Fato says whether an action succeeds. The move that you chose is all that counts. To defend and strike in one motion, choose “Parry and counter” or “Dodge and counter”.

## Values

value-extra_turns = extra turns a round, in a crowd
value-start_distance = starting distance (m)
value-step = length of a step (m)
value-most_steps = most steps in an action
value-room_behind = ground behind each side (m)
value-initiative = attacker's edge in speed
value-step_penalty = speed lost per step
value-cramped_penalty = speed lost when too close
value-guard_bonus = speed of the blow that a guard favours
value-covered_bonus = parry bonus for a covered part
value-uncovered_penalty = parry penalty for an open part
value-second_weapon_bonus = parry bonus for a second weapon
value-off_balance_penalty = speed lost off balance
value-glancing_margin = widest lead of a glancing blow
value-guards = guards
value-blows = blows
value-parts = parts of the body
value-stopping_lead = lead that stops an attack
value-reach_bonus = counter bonus per half metre of reach
value-retreating_penalty = speed lost retreating
value-one_motion_penalty = speed lost to defend and counter
value-overhead_strength = times strength, two hands from above
value-glancing_percent = damage of a glancing blow (%)
value-base_health = base health
value-health_per_endurance = health per point of endurance
value-wound_penalty = speed lost to a wounded limb
value-base_stamina = base stamina
value-dodge_effort = effort of a dodge
value-counter_effort = effort of a counterattack
value-rest = effort won back on guard
value-untrained_penalty = penalty per missing skill
value-usual_difficulty = usual difficulty of a test
value-shot_die = sides of the die for a shot
value-fewest_turns_to_ready = fewest turns to ready
value-most_turns_to_ready = most turns to ready
value-chance_per_aim = chance per point of aim (%)
value-weapons = weapons
value-bows = bows
value-shields = shields
value-armours = armours
    .aliases = armour, armor
value-reach = reach (m)
    .aliases = reach
value-two_hands = two hands
value-speed = speed
value-parry = parry
value-dodge = dodge
value-cramped_under = cramped under (m)
value-turns_to_ready = turns to ready
value-range = metres per point of aim lost
value-protection = protection
value-covers = covers
value-favours = favours
value-effort = effort
value-wound = wound

## Pages of the rules

topic-turns = Turns
    .text = Melee has no dice. One fighter attacks, the other defends, the outcome is given, and then they change places; the challenger starts. On your turn you may instead advance, retreat, reposition or stay on guard, which hands the attack over. Write only what you attempt: an action that hangs on another's success (“if I parry, I strike”) is consequential, and is not allowed; nor can a defence share a post with your next action. In a crowd everyone has a turn each round, but whoever counterattacks, or is handed the attack, goes next even if they have had theirs, a few times a round at most. With a Fato in the chair, each outcome is a proposal that waits for them.
topic-distance = Distance and tempi
    .text = An attack takes the fewest steps that bring it within reach. An action lasts one tempo per step, and at least one. Advancing and retreating keep your right to defend. Repositioning changes your guard and puts that right at stake: an attack made in fewer tempi, or in as many with higher dexterity, lands with no defence. That attack is measured from the shorter of the distances before and after your move. Either way, the next attack is yours.
topic-attacks = Attacks
    .text = An attack names a blow and a part of the body. Its speed is your dexterity and the attacker's edge, changed by your weapon, the blow, the part and your guard. Steps slow it, and so does being too close for a long weapon. Each kind of blow also makes a parry or a dodge easier or harder.
topic-guards = Guards
    .text = Everyone starts in the middle guard, and changes it by repositioning. A guard covers some parts of the body, where parries are quicker, and leaves the others open, where they are slower. It also speeds one kind of blow.
topic-defences = Defences
    .text = A parry or a dodge holds if it is at least as fast as the blow. If it is only just too slow the blow glances, and otherwise it lands clean. A parry depends on your guard, weapon and off hand; when it holds, the attacker is off balance, and slower, until the end of their next action. A dodge depends on none of those, but soon tires you.
topic-counterattacks = Counterattacks
    .text = Instead of defending you may strike during the attack, and neither of you has a defence. With a clear lead in speed you land first and stop the attack. With less, but no slower, both blows land. If you are slower, only theirs does. A longer weapon tells when the attacker has to step in, or when you counterattack retreating. A step back behind the longer weapon needs only to be no slower. In one motion with a parry or a dodge, the defence is slower and also strikes if it holds. A counterattack names its blow and its mark like any attack, and the next attack is still yours.
topic-damage = Damage
    .text = A clean hit deals the weapon's damage plus strength, changed by the part struck, less armour. An overhead blow with a two-handed weapon doubles strength. A glancing blow deals a share of that; a blow that meets no defence is always clean. A clean hit to a limb slows it for the rest of the fight. Endurance adds health, and a fighter is out when damage reaches it.
topic-characteristics = Fatigue, gear and training
    .text = Weapons and armour change strength, dexterity and endurance. Blows, dodges and counterattacks take effort. Each time effort reaches your stamina (the base plus endurance, with gear) you gain a level of fatigue, which slows all that you do; staying on guard wins some back. Lacking the skill for your weapon, your armour or combat itself is a heavy penalty on each action that calls on it. A Fato's test is passed if the characteristic reaches the difficulty.
topic-shots = Shots
    .text = A shot takes several turns to ready, and being hit makes you start again. It names a part of the body and allows no response. It hits if the die is at or under the chance given by your aim, which distance, a small mark, fatigue and lack of training reduce. In melee, an archer fights as if bare-handed.
topic-weapons = Weapons
    .text = Reach decides how many steps an attack takes. Speed counts for blows and counterattacks, and parry for parries. A two-handed weapon leaves no off hand; a one-handed weapon in the off hand only helps to parry.
topic-armour = Shields and armour
    .text = A shield speeds every parry. Armour takes its protection off each hit, wherever it lands. Heavy gear costs dexterity, which slows you, or endurance, which tires you sooner.
