ruleset-title = Myst
ruleset-credit = From the combat chapter of Myst (myst.it, Myst Cyclopedia).

## Sheets

sheet-dexterity = Dexterity
    .aliases = dex
    .hint = Added to every attack and parry.
sheet-agility = Agility
    .aliases = agi
    .hint = Added to dodging and fleeing.
sheet-constitution = Constitution
    .aliases = con
    .hint = Sets how much damage puts you out of the fight.
sheet-melee = Melee
    .aliases = melee weapons, weapon skill
    .hint = Attacking and parrying with a hand weapon.
sheet-shooting = Shooting
    .aliases = archery
    .hint = Bows, crossbows and slings.
sheet-throwing = Throwing
sheet-brawling = Brawling
    .aliases = unarmed
sheet-dodge = Dodge
    .aliases = dodging
sheet-athletics = Athletics
    .hint = Climbing, running, snatching something off the ground.
sheet-strength_bonus = Strength bonus
    .aliases = str bonus, damage bonus
    .hint = Added to the damage of your main weapon.
sheet-weapon = Weapon
    .aliases = main weapon
sheet-off_hand = Off hand
    .aliases = offhand, shield, second weapon
    .hint = A shield or a light second weapon.
sheet-armour = Armour
    .aliases = armor
sheet-skills = Skills
sheet-left_handed = Left-handed
    .hint = Your shield arm is the right one.
sheet-carried = Spare weapons
    .aliases = other weapons, spare weapon, spare, carried weapons, backup weapons, backup weapon, sidearm, belt
    .hint = Weapons and shields that are not in hand. Drawing one takes an action.
skills-shields = shields
    .aliases = shield
    .hint = Adds your shield's bonus to parries and dodges.
skills-two_weapons = two weapons
    .aliases = two-weapon fighting
    .hint = No penalty on the second weapon's attack.
skills-ambidextrous = ambidextrous
    .hint = No penalty on the second weapon's attack.

preset-swordsman = Swordsman
    .hint = Sword and shield: sound in attack and in defence.
preset-two_weapons = Two weapons
    .hint = Sword and dagger: strikes twice, but only if not made to defend first.
preset-halberdier = Halberdier
    .hint = The longest reach and heavy blows, from behind armour.
preset-archer = Archer
    .hint = Arrows are hard to stop, but they fly last and a bow cannot parry.

## Gear

weapon-none = bare hands
    .aliases = none, unarmed, fists, nothing, bare-handed, punch, kick
weapons-none = bare hands
    .aliases = none, unarmed, fists
name-knife = knife
name-dagger = dagger
name-hatchet = hatchet
name-short_sword = short sword
name-sword = sword
    .aliases = long sword, longsword
name-axe = axe
    .aliases = battle axe
name-club = club
name-mace = mace
name-war_hammer = war hammer
    .aliases = hammer
name-spear = spear
name-staff = staff
    .aliases = quarterstaff
name-greatsword = greatsword
    .aliases = two-handed sword
name-halberd = halberd
name-bow = bow
name-crossbow = crossbow
name-sling = sling
name-throwing_knife = throwing knife
name-throwing_axe = throwing axe
name-javelin = javelin
name-improvised = improvised weapon
    .aliases = makeshift weapon
    .hint = A stool, a bottle, a branch. It is used with brawling.
name-stone = stone
    .aliases = rock
name-small_shield = small shield
    .aliases = buckler
name-medium_shield = medium shield
name-large_shield = large shield
name-huge_shield = huge shield
    .aliases = tower shield
name-padded = padded jack
    .aliases = gambeson
name-leather = leather
name-brigandine = brigandine
name-chainmail = chainmail
    .aliases = chain mail, mail
name-plate = plate

## Terms and conditions

scope-any = attack, defence and actions
    .aliases = attack and defence
option-distance = distance
    .hint = Metres between the sides. At 0 they are in melee.
option-cramped = cramped
    .hint = No room to swing: a weapon's reach counts against it.
option-visibility = visibility
    .hint = The worse it is, the more distance hinders a missile.
option-crowd = crowd
    .hint = Priority is rolled every round, not won by hitting.
name-good = good
name-impaired = impaired
name-poor = poor
name-prone = prone
    .aliases = on the ground
name-bound = bound
    .aliases = tied up, half immobilised
name-higher_ground = higher ground
name-invisible = invisible
name-unaware = unaware
name-helpless = helpless
    .aliases = immobilised, immobilized
name-cornered = cornered
name-staggered = staggered
name-damaged_weapon = damaged weapon
name-damaged_off_hand = damaged second weapon

## The body

name-head = head
name-chest = chest
name-belly = belly
    .aliases = abdomen, stomach
name-left_arm = left arm
name-right_arm = right arm
name-left_leg = left leg
name-right_leg = right leg
name-trunk = trunk
    .aliases = body, torso
name-legs = legs
name-item = item
    .aliases = object
    .hint = Something that the target wears. It does the wearer no harm.
aim-none = anywhere
    .aliases = none, unaimed
    .hint = No penalty: a die says where the blow lands.
at-head = the head
at-chest = the chest
at-belly = the belly
at-left_arm = the left arm
at-right_arm = the right arm
at-left_leg = the left leg
at-right_leg = the right leg
at-trunk = the trunk
at-legs = the legs
at-item = something worn

## Moves

move-attack = Attack
    .aliases = strike, shoot
    .hint = Strike or shoot, with a weapon or bare-handed. A hit also wins you priority over your target.
move-approach = Approach
    .aliases = advance, close in
    .hint = Close the distance to an enemy.
move-guard = Guard
    .aliases = close in defence
    .hint = +10 to every defence this round, but you do nothing else and lose priority.
move-flee = Flee
    .aliases = run, escape
    .hint = Try to leave the fight for good. It is easier just after breaking off.
move-other = Other action
    .hint = Anything else, such as lighting a torch: roll an ability against the Fato's difficulty.
move-wait = Wait
    .aliases = pass
    .hint = Do nothing, and keep your place in the order.
move-confirm = Confirm
    .hint = Stand by what you declared.
move-parry = Parry
    .hint = Dexterity and your weapon skill against the attack. A tie is yours.
move-dodge = Dodge
    .hint = Agility and your dodge skill against the attack. A tie is yours.
move-cover = Cover
    .aliases = active cover
    .hint = Choose what your shield covers: a shot that strikes there is stopped.
move-shield = Trust the shield
    .aliases = passive cover, passive
    .hint = A percentile roll says whether the shot strikes your shield.
move-take = Take it
    .aliases = no defence
    .hint = Do not defend. The blow lands, but you keep your action.
move-void_round = Void the round
    .hint = The round passes with nothing done.
move-play_on = Play on
    .hint = The declarations stand, and the round goes on.
shortcut-final_attack = ⚡ Attack now
shortcut-final_bare = ⚡ Attack bare-handed now
shortcut-final_throw = ⚡ Throw now
shortcut-final_double = ⚡ Attack with both now
shortcut-final_approach = ⚡ Approach now
shortcut-final_guard = ⚡ Guard now

field-aim = aim
    .hint = −10 for the trunk or legs, −20 for one spot. A shot's aim stays secret.
field-touch = touch
    .hint = +10, but the blow only touches and does no damage.
field-second_weapon = second weapon
    .aliases = double, double attack
    .hint = Strike with both weapons, giving up the second one's +5 to defence.
field-cede = cede
    .aliases = cede priority
    .hint = Act last and without reach, but defending cannot cancel your attack.
field-final = final
    .hint = You will not be asked to confirm, whatever the others declare.
field-disengage = disengage
    .aliases = break off
    .hint = If nothing hits you, you leave the melee: your next clash is a first round.
field-protect = protect allies
    .hint = Be asked to cover an ally beside you when they are shot at.
field-rounds = rounds
    .hint = How many rounds it takes. Declare it again in each.
field-save_best = save best
    .hint = Take the −20 now, and keep your unhindered defence for a later attack.
field-forgo = forgo
    .hint = Give up the action you declared for this round.
field-locations = locations
    .hint = Your shield arm, and locations that border on one another.

## Prompts

prompt-first-round = Declare your action. Priority is open: the highest roll acts first, and whoever defends before acting loses their action.
prompt-ahead = Declare your action. You have priority, so you act first.
prompt-behind = Declare your action. Someone acts before you: hit them to take priority.
prompt-partly-open = Declare your action. Against { $other }, out of the melee, an attack is rolled as in a first round.
prompt-missile = Declare your action. Missiles fly at the end of the round.
prompt-too-far = Declare your action. No enemy is within reach of what you hold.
prompt-continue = Your task needs { $rounds ->
    [one] one more round
   *[other] { $rounds } more rounds
}: choose “Other action” to go on with it, or anything else to drop it.
prompt-confirm = Someone has declared after you: confirm your action, or change it.
prompt-stalled = { $why ->
    [ceding] Everyone cedes priority.
   *[wavering] Everyone keeps changing their mind.
} Is the round void?
defence-cost = { $cost ->
    [action] {" "}Parrying or dodging cancels the action you rolled.
   *[nothing] {""}
}
prompt-defend = { $blows ->
    [one] { $other } attacks you: your defence needs { $needs }.
   *[other] { $other } strikes twice: one defence meets both blows, and needs { $needs } to stop them.
}{ defence-cost }
prompt-unstoppable = { $other } attacks you with a triple 9: only a triple 8, 9 or 10 can stop it.{ defence-cost }
prompt-shot = { $other } shoots at you, and you cannot tell where. { $safe ->
    [shield] Your shield may stop it, and a dodge
   *[dodge] A dodge
} must beat it by { $margin }.{ $cost ->
    [action] {" "}Dodging cancels your own shot.
   *[nothing] {""}
}
prompt-protect = { $other } shoots at { $target }: choose which of your ally's locations your shield covers.

## Events

declared-guard = { $count ->
    [one] { $who } closes in defence.
   *[other] { $who } close in defence.
}
declared-wait = { $count ->
    [one] { $who } waits.
   *[other] { $who } wait.
}
round-void = { $why ->
    [ceding] Each waits for another to move first, and the round passes.
   *[wavering] The fighters circle and nobody commits: the round passes.
}
priority-won = { $how ->
    [tie] The rolls are level, and the tie-break puts { $who } ahead of { $other }.
   *[clear] { $who } is quicker than { $other } and takes priority.
}
priority-passes = Priority passes to { $who }.
volley = The missiles fly: { $who } lets go before { $other }.
attack-manner = { $at ->
    [none] {""}
   *[other] , aiming at { $at_name }
}{ $manner ->
    [touch] , meaning only to touch
   *[blow] {""}
}
attacks = { $kind ->
    [shot] { $who } shoots at { $target }
    [thrown] { $who } throws the { $weapon_name } at { $target }
    [unarmed] { $who } goes for { $target } bare-handed
    [double] { $who } goes for { $target } with { $weapon_name } and { $off_hand_name }
   *[melee] { $who } goes for { $target } with the { $weapon_name }
}{ attack-manner }.
aim-revealed = { $who } was aiming at { $at_name }.
covers-ally = { $who } raises a shield in front of { $target }.
second-blow-lost = Having had to defend, { $who } cannot bring the second weapon to bear.
action-cancelled = { $who } gives up the action in order to defend.
action-lapses = { $target } is gone or out of range, and { $who }'s action comes to nothing.
attack-broken-off = { $who }'s attack never arrives.
forgoes = { $who } forgoes this round's action.
triple = { $who } rolls a triple { $face }{ $effect ->
    [fails] : a certain failure.
    [succeeds] : a stroke of fortune.
   *[total] , which counts as its total.
}
weapon-is-damaged = { $who }'s { $weapon_name } is damaged.
breaks-off = { $who } backs out of the melee, and no priority holds over them.
cannot-break-off = { $why ->
    [hit] { $who } was hit, and cannot break off.
   *[cornered] { $who } has no room to break off.
}
approaches = { $metres ->
    [0] { $who } closes with { $target }.
   *[other] { $who } comes to within { $metres } m of { $target }.
}
flight-succeeds = { $who } finds a way out.
flight-fails = { $who } looks for a way out, and finds none.
task-goes-on = { $who } works on, with { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
} to go.
task-succeeds = { $who }'s action succeeds.
task-fails = { $who }'s action fails.
task-dropped = { $who } leaves the task unfinished.

## Outcomes

which-blow = { $blow ->
    [second] With the second weapon, { $who }
   *[main] { $who }
}
outcome-misses = { which-blow } does not hit { $target }.
    .way1 = { which-blow } fails to reach { $target }.
    .way2 = { which-blow } attacks { $target } in vain.
outcome-touch = { which-blow } touches { $target }, and does no harm.
outcome-item = { which-blow } strikes something that { $target } is wearing.
outcome-wound = { which-blow } hits { $target } in { $at_name }{ $damage ->
    [0] , but does no damage.
   *[other] {" "}for { $damage } damage.
}
    .way1 = { which-blow } catches { $target } in { $at_name }{ for-harm }.
    .way2 = { which-blow } gets through, and strikes { $target } in { $at_name }{ for-harm }.
reply-parry = parry
reply-dodge = dodge
reason-short = The attack falls short of the base difficulty.
reason-fumble = That triple fails whatever its total.
reason-taken = { $target } does not defend.
reason-unaware = { $target } never sees it coming.
reason-helpless = { $target } cannot move to defend.
reason-held = The { $reply_name } holds.
reason-tied = The totals are level, and a tie goes to the { $reply_name }.
reason-perfect = A { $reply_name } with a triple 9 cannot fail.
reason-answered = Only a { $reply_name } as rare as this could stop a triple 9.
reason-beaten = The { $reply_name } is not enough.
reason-too_slow = Against this missile a { $reply_name } must win by { $margin }.
reason-fumbled = The { $reply_name } goes badly wrong.
reason-unstoppable = No ordinary { $reply_name } stops a triple 9.
reason-on-shield = The shot strikes { $other }'s shield.
reason-past-shield = The shot gets past the shield.
reason-covered = The shot comes at { $at_name }, where { $other }'s shield is waiting.
reason-uncovered = The shield is covering somewhere else.

## Contests

contest-round = { $margin ->
    [0] After round { $round }, { $who } are level.
   *[other] After round { $round }, { $who } leads by { $margin }.
}
contest-won = { $width ->
    [narrow] It is close to the last, but { $who } wins
    [wide] It is no contest: { $who } wins
   *[clear] { $who } wins
} with { $total }, by a margin of { $margin }.
contest-tied = { $who } finish level on { $total }.
contest-order = In order: { $who }.

## The scene

note-priority-open = priority to be rolled
note-priority-order = in order of priority
note-distance = { $metres } m apart
note-cramped = cramped
note-visibility = { $visibility_name } visibility
mark-undeclared = yet to declare
mark-unconfirmed = must confirm
mark-confirmed = confirmed
mark-final = final
mark-attack = attacks { $target }{ $at ->
    [none] {""}
   *[other] {" "}({ $at_name })
}
mark-shot = shoots at { $target }
mark-approach = approaches { $target }
mark-guard = guards (+10)
mark-flee = flees
mark-other = other action{ $rounds ->
    [one] {""}
   *[other] {" "}({ $rounds } rounds)
}
mark-wait = waits
mark-second_weapon = two blows
mark-touch = touch
mark-cede = cedes
mark-disengage = breaking off
mark-protect = covers allies
mark-distance = at { $metres } m
mark-clear = out of the melee
mark-noticed = knows of { $other }
mark-term = { $term_name } { $amount }
mark-condition = { $condition_name }
detail-gear = { $weapon_name }
detail-wound = { $damage } damage to { $at_name }
detail-other-wounds = { $damage } damage with no location
detail-modifier = { $term_name } { $amount } { $rolls ->
    [attack] to attack
    [defence] to defence
    [weapon] to rolls with the weapon
    [second] to the second blow
   *[all] to attack and defence
}

## Working

name-location = location
name-shield = shield
name-action = action
roll-second_attack = second attack
roll-difficulty = base difficulty
roll-parry = parry
roll-dodge = dodge
roll-flee = flight
roll-other = action
roll-contest = contest
name-dodge = dodge
term-dexterity = dexterity
term-agility = agility
term-constitution = constitution
name-melee = melee
term-shooting = shooting
term-athletics = athletics
term-throwing = throwing
term-brawling = brawling
term-strength_bonus = strength
term-weapon = weapon
term-armour = armour
term-off_hand = second weapon
term-second_weapon = second weapon
term-base = normal action
name-reach = reach
term-cramped = cramped
term-aim = aim
term-touch = touch
term-guard = guard
term-further = further defence
term-save_best = penalty taken early
term-wounds = wounds
name-encumbrance = encumbrance
term-primary = primary
term-secondary = secondary
term-modifier = modifier
term-lead = lead

## Refusals

needs-both-hands = The { $weapon_name } takes both hands, so the off hand cannot hold the { $off_hand_name }. Empty the off hand, or choose a one-handed weapon.
needs-a-main-weapon = A second weapon in the off hand needs a main one. Make the { $off_hand_name } your weapon, or choose another.
second-weapon-not-light = The { $off_hand_name } cannot go in the off hand: a second weapon must be a light melee weapon ({ $weapon_name }).
only-the-fato = Only the Fato decides whether a stalled round is void.
nothing-to-answer = No attack is coming: a defence is not declared ahead, but chosen when a blow arrives.
declarations-are-closed = This round's declarations are confirmed and cannot change. Answer the attack.
nothing-to-confirm = There is nothing to confirm until you have declared an action.
task-under-way = The rounds that a task takes are set when it begins.
no-room-to-disengage = You are cornered, with no room to disengage. You can still guard.
no-melee-to-leave = You cannot disengage, since no enemy is in melee with you.
no-second-weapon = To attack with a second weapon you need a melee weapon, and a light one in the off hand.
cannot-protect = To protect an ally you need a shield, and an ally in the fight.
not-an-enemy = The target must be an enemy who is still in the fight, and { $target } is not.
already-in-melee = You cannot approach { $target }: you are already in melee.
a-step-away = { $target } is only a step away: a melee attack reaches them at once.
out-of-reach = { $target } is out of reach, at a distance of { $metres } m. Approach before you attack in melee.
out-of-range = { $target } is out of range, at a distance of { $metres } m: you can attack with the { $weapon_name } from { $low } to { $high } m.
only-cover-an-ally = The shot is at your ally, so all you can do is cover them.
cannot-parry-a-shot = Nobody can parry a shot. Dodge it, or put a shield in its way.
cannot-parry = You cannot parry this with your { $weapon_name }: only melee weapons parry, and bare hands against bare hands.
cover-needs-a-shield = Active and passive cover both need a shield.
cover-needs-a-shot = A shield gives cover only against a shot. Against anything else it helps your parry or dodge.
cover-needs-shield-arm = The locations you cover must include the shield arm, your { $locations_name }.
cover-too-wide = Too many locations: a { $off_hand_name } can cover the shield arm and { $most } more.
cover-not-adjoining = The locations you cover must be adjacent to one another, and these are not: { $locations_name }.
nothing-to-forgo = You have no action left to forgo this round.
cannot-forgo-a-roll = You cannot forgo an action once you have rolled it for priority. Only defending cancels it.
best-already-spent = You cannot save best: this round's one defence without a penalty has been made.

## Values

value-extra_dice = most dice that tens can add
value-triples = triples
value-breaks = fails and damages the weapon
value-fails = fails
value-succeeds = succeeds
value-answers_from = lowest that stops a winning triple
value-damaged_penalty = rolls with a damaged weapon
value-changes_to_void = changes by everyone that void a round
value-changes_to_final = changes that make a declaration final
value-guard_bonus = closing in defence
value-margin_takes_priority = a wide defence takes priority
value-priority_margin = defence margin that takes priority
value-base_difficulty = base difficulty
value-aims = aimed blows
value-touch_bonus = touching blow
value-conditions = global modifiers
value-further_defence = each further defence
value-off_hand_defence = second weapon in defence
value-second_attack = second weapon's attack
value-per_metre = difficulty per metre
value-missile_margins = margin needed against missiles
name-shot = shot
name-thrown = thrown
kind-unarmed = unarmed
value-approach_metres = metres closed in a round
value-retreat_metres = metres given in a round
value-bandage_difficulty = difficulty of bandaging
value-bandage_heals = most damage that a bandage mends
value-flee_in_melee = difficulty of fleeing a melee
value-flee_when_clear = difficulty of fleeing when clear
value-other_difficulty = difficulty of other actions
value-locations = locations
value-low = from
value-high = to
value-faces = faces
faces-all = all
faces-even = even
faces-odd = odd
value-borders = borders on
value-damage_per_penalty = damage for each −1
value-health_per_constitution = health per point of constitution
value-strength_by_margin = strength is earned by margin
value-margin_per_strength = margin for each point of strength
value-contest_carry = share of a lead carried on, in 100
value-narrow_margin = widest narrow margin
value-wide_margin = least wide margin
value-weapons = weapons
value-shields = shields
value-armours = armours
    .aliases = armors
value-kind = kind
value-damage_type = damage type
name-cut = cut
name-blunt = blunt
name-pierce = pierce
value-two_handed = two-handed
value-light = light
value-min_range = shortest range
value-max_range = longest range
value-throw_range = range when thrown
value-improvised = found anywhere
value-covers = locations covered
value-passive = passive cover, in 100

## The rules, page by page

topic-rolls = Rolls
    .text = Every roll is a primary ability + a secondary one + 3d10, and each 10 adds another die. Equalling a difficulty succeeds. Triples are read on the first three dice: 2-2-2 fails and damages the weapon, 5-5-5 fails, and 9-9-9 succeeds. As an attack, 9-9-9 beats any defence but 8-8-8, 9-9-9 or 10-10-10. Other triples count as their total.
topic-declaring = Declaring
    .text = A round has three phases: declaration, priority and action. Everyone declares openly. When someone declares after you, you confirm or change, unless you marked yours final. If everyone changes twice, or everyone cedes, the round is void. To guard is to close in defence: +10 to every defence, no action, and last place in the order. A guard whom nothing hits may break off: they step out of the melee, and their next clash is a first round again. Anyone may forgo their action until it is rolled.
topic-priority = Priority
    .text = In a first round everyone rolls their action at once, attackers adding their weapon's reach, and the highest acts first on that roll. If you parry or dodge before your turn you lose your action; if you take the blow you keep it. From then on, a hit wins priority over its victim and over nobody else, so the last to hit strikes first in the next round. You may cede: you act last and without reach, but defending costs you nothing. Missiles come at the end of the round, and a late fighter starts last.
topic-attacking = Attacking
    .text = Roll dexterity + the weapon's ability. Under the base difficulty the attack misses and needs no defence. You may aim at a penalty, or only touch for a bonus. The global modifiers apply to a fighter's attacks and defences, and also move the difficulty of hitting them. In a cramped place a weapon's reach is a penalty on every roll that uses it.
topic-defending = Defending
    .text = Parry with dexterity + the weapon's ability, or dodge with agility + dodge. A tie goes to the defence. Only melee weapons parry, and bare hands against bare hands. Every defence after the round's first has the same penalty, which you may take early to save your best for a later attack. A weapon parries only if it was in hand when the round began. Someone immobilised cannot defend, and nor can someone unaware of their attacker, until either has attacked the other.
topic-two_weapons = Two weapons
    .text = A light second weapon helps every parry and dodge. Declare it with your attack and it strikes a second blow instead, with no strength bonus, and at a penalty unless you are ambidextrous or trained. You lose that blow if you defend before you act. One defence roll meets both blows.
topic-missiles = Missiles
    .text = The base difficulty grows with distance, and faster in bad light. Missiles fly at the end of the round, the highest roll first. A thrown weapon can be parried or dodged, and a shot only dodged, each by a wide margin. A shot's aim stays secret until its target has answered.
topic-shields = Shields
    .text = With the shields skill, a shield adds to every parry and dodge. Against a shot anyone may use it as cover, which is not a defence and cancels nothing. Active cover names the shield arm and some locations that border on one another, yours or an ally's. Passive cover is a percentile roll, and is all that someone unaware can count on.
topic-drawing = Changing weapons
    .text = You may attack with either hand's weapon, or bare-handed with brawling whatever you hold. Drawing a spare weapon or shield takes your action, and puts away what was in its way. A knife, dagger or hatchet can be thrown, and then lies by its target. Picking it up is a roll of agility + athletics, and so is grabbing a stone or an improvised weapon. Out of a melee anyone can throw a stone at once.
topic-moving = Moving
    .text = Approach closes the distance to an enemy. Fall back opens it, once you are out of the melee. Stand up ends the penalty for being on the ground. Each takes your action and needs no roll.
topic-actions = Other actions
    .text = An action that is no attack succeeds if its roll reaches the difficulty that the Fato sets, or the house's if no Fato is in the chair. Flee is agility + dodge, and is easier out of the melee. Bandage is dexterity, and mends half of the damage taken since the last bandage, up to a limit: yours, or that of an ally beside you. For anything else, choose the ability. It has an effect only if a Fato gives it one. If it takes several rounds, declare it in each and it is rolled in the last.
topic-wounds = Damage and wounds
    .text = A d20 says where an unaimed blow lands. Damage is the weapon's dice + the strength bonus − the armour's value against cut, blunt or pierce. Wounds are kept by location, and their total hinders every roll not yet made.
topic-ending = How a fight ends
    .text = By truce, surrender, flight or defeat. A fighter is out when their damage reaches their health, which depends on constitution. Too many rounds without a wound end the duel drawn.
topic-contests = Contests
    .text = In a race or a chase everyone rolls primary + secondary + 3d10. The highest wins, and the margin says how clearly. Over several rounds the totals are summed; or each round gives everyone a share of their lead over the last as a bonus to the next, and the final round decides.
topic-weapons = Weapons
    .text = Reach is a bonus in a first round and a penalty in a cramped place. A two-handed weapon leaves no off hand, and only a light melee weapon can be a second one. Ranges apply to missiles, and to a knife or a hatchet that is thrown.
topic-armour = Armour
    .text = Armour takes its value against the blow's type off the damage. Its encumbrance is a penalty on every roll of dexterity or agility.
