ruleset-title = Runeforged
ruleset-credit = The combat rules of Runeforged (runeforged.wiki). Where they are silent, the figures are house values.

## Sheets and terms

name-strength = strength
    .aliases = STR
    .hint = To hit with most melee weapons, to their damage, and to parry them.
name-precision = precision
    .aliases = PRE
    .hint = To hit with bows. It makes criticals likelier with any weapon.
name-dexterity = dexterity
    .aliases = DEX
    .hint = Initiative, armour class and dodging.
name-constitution = constitution
    .aliases = CON
    .hint = Health, armour class, blocking, saves and death rolls.
name-movement = movement
    .aliases = speed, move
    .hint = Metres for each action. Leave it automatic to have it worked out.
name-armour_class = armour class
    .aliases = AC, armor class
    .hint = Leave it automatic to have it worked out from attributes and armour.
name-weapon = weapon
name-off_hand = off hand
    .aliases = offhand, second hand
    .hint = A shield to block with, or a second weapon to attack and parry with.
name-spare = spare weapon
    .hint = Carried, not in hand. Changing to it costs an action.
name-armour = armour
    .aliases = armor
name-skills = skills
    .aliases = skill, features
name-counterattack = counterattack
    .aliases = counter, counter-attack
    .hint = A further reaction: strike back at an attacker who is close.
option-distance = distance
    .hint = Metres between the sides at the start.
option-to_the_death = to the death
    .hint = A mortal wound does not end the duel: only death does.

preset-swordsman = Swordsman
    .hint = Sword, shield and leather: can dodge, block and parry.
preset-berserker = Berserker
    .hint = A greataxe and no armour: hits hardest, and is easiest to hit.
preset-duellist = Duellist
    .aliases = duelist
    .hint = Sword and leather, and the skill to counterattack.
preset-archer = Archer
    .hint = Arrows that reach far and are often critical, but no blade to parry with.

## Armoury

name-sword = sword
    .aliases = longsword
name-axe = axe
name-mace = mace
name-spear = spear
    .hint = Reaches further than a sword.
name-dagger = dagger
    .aliases = knife
    .hint = Hits by dexterity.
name-rapier = rapier
    .hint = Hits by dexterity.
name-staff = staff
    .aliases = quarterstaff
name-greatsword = greatsword
name-greataxe = greataxe
name-halberd = halberd
name-unarmed = bare hands
    .aliases = fists
weapon-unarmed = { name-unarmed }
    .aliases = fists, none
    .hint = Cannot parry.
name-javelin = javelins
    .hint = Thrown, by strength.
name-bow = bow
    .aliases = shortbow
name-longbow = longbow
name-crossbow = crossbow
name-shield = shield
name-tower_shield = tower shield
name-leather = leather
    .aliases = leather armour
name-mail = mail
    .aliases = chainmail, chain mail
name-plate = plate
    .aliases = plate armour

## Moves

move-attack = Attack
    .hint = Roll to hit with a weapon in hand, or bare-handed. You may move first.
move-charge = Close and attack
    .hint = Move just into reach and attack, in one action.
move-approach = Approach
    .hint = Run your whole movement towards an enemy.
move-run = Run
    .aliases = move
    .hint = Spend an action to move, closer or further away: all your movement unless you give metres.
move-stand = Stand up
    .hint = Get back on your feet. You may then move.
move-equip = Change weapon
    .aliases = draw, swap
    .hint = Take another of your weapons in hand. You may also move.
move-end_turn = End turn
    .aliases = pass, wait
    .hint = Keep the actions you have left for reactions.
move-dodge = Dodge
    .hint = One action: your dexterity comes off the roll to hit.
move-block = Block
    .hint = One action: with your shield, your constitution comes off the roll to hit.
move-resist = Resist
    .hint = One action: half damage, and advantage on the save.
move-parry = Parry
    .hint = One action: win the roll and their turn ends; lose it and you take a critical.
move-counter = Counterattack
    .hint = One action: leave the blow to your armour class, then strike back.
move-take = No reaction
    .aliases = take the blow
    .hint = Free: trust to your armour class and keep your actions.

field-aim = aim
    .aliases = precise strike, body part
    .hint = A precise strike is harder to land, and adds an effect.
field-metres = metres
    .aliases = meters, m
    .hint = Towards the target, or away if negative.
aim-none = no aim
    .aliases = nowhere
name-torso = torso
    .aliases = chest, body
    .hint = Can cause bleeding.
name-arm = arm
    .aliases = arms
    .hint = Can weaken: slower, and at a disadvantage in melee.
name-leg = leg
    .aliases = legs
    .hint = Can immobilise: no moving and no dodging.
name-head = head
    .hint = Can stun: fewer actions, and at a disadvantage when shooting.

## Conditions

name-bleeding = bleeding
name-stunned = stunned
name-weakened = weakened
name-immobilised = immobilised
    .aliases = immobilized
name-prone = prone
name-wounded = wounds
    .aliases = wound
name-mortally_wounded = mortally wounded
    .aliases = mortal wound

## Dice and working

name-initiative = initiative
name-save = save
name-death = death roll
roll-tie_break = initiative again
roll-to_hit = to hit
roll-parry = parry
roll-threshold = death threshold
roll-wounds = wound dice
roll-blood = bleeding
term-base = base
term-from_sheet = on the sheet
term-dexterity_again = dexterity again
term-dodge = dodge
term-block = block
term-resist = resisted
term-critical = critical

## Prompts

actions-left = { $actions ->
    [one] one action
   *[other] { $actions } actions
}
prompt-act = { $footing ->
    [near] You have { actions-left }. Any that you keep will pay for reactions.
    [charge] You have { actions-left }. { $other } is { $gap_name } m away: you can close and attack with one.
   *[far] You have { actions-left }. { $other } is { $gap_name } m away, out of your reach.
}
prompt-react = { $other } attacks you ({ $weapon_name }){ $aim ->
    [none] {""}
   *[other] , aiming at your { $aim_name }
}. A reaction costs one action, and you have { $actions }.
prompt-react-counter = { $other } strikes back at you ({ $weapon_name }){ $aim ->
    [none] {""}
   *[other] , aiming at your { $aim_name }
}. A reaction costs one action, and you have { $actions }.

## Events

initiative-order = { $who } has the initiative, ahead of { $other }.
initiative-late = { $when ->
    [now] { $who } will act in this round.
   *[next] { $who } will act from the next round.
}
closes-in = { $gap ->
    [0] { $who } comes face to face with { $target }.
   *[other] { $who } closes to { $gap_name } m from { $target }.
}
backs-away = { $who } falls back to { $gap_name } m from { $target }.
is-cornered = { $who } has no room left to fall back.
holds-ground = { $who } keeps the same distance from { $target }.
stands-up = { $who } stands up.
changes-weapon = { $who } changes weapon: { $weapon_name }.
ends-turn = { $who } waits, with { actions-left } in hand.
loses-turn = Still reeling, { $who } loses the turn.
counters = { $who } strikes back at { $target }.

on-the-part = { $aim ->
    [none] {""}
   *[other] {" "}in the { $aim_name }
}
outcome-blow = { $who } hits { $target }{ on-the-part } { $damage ->
    [0] but does no damage.
   *[other] for { $damage } damage.
}
    .way1 = { $who } catches { $target }{ on-the-part }{ for-harm }.
    .way2 = { $who }'s attack takes { $target }{ on-the-part }{ for-harm }.
outcome-critical = A critical! { outcome-blow }
    .way1 = A critical! { outcome-blow.way1 }
    .way2 = A critical! { outcome-blow.way2 }
outcome-parried = { $target } parries the blow from { $who }.
    .way1 = { $who }'s blow stops on { $target }'s parry.
    .way2 = { $target } meets { $who }'s attack and turns it.
reason-hit = { $how ->
    [dodge] The dodge comes too late.
    [block] The blow gets past the shield.
    [resist] { $target } braces, and takes only half.
    [parry] The parry only ties, and the blow finds a gap.
    [counter] { $target } lets it come, to strike back.
    [spent] { $target } has no action left to react.
   *[take] The blow finds a gap.
}
reason-miss = { $how ->
    [dodge] { $target } dodges just in time.
    [block] { $target } catches it on the shield.
    [parry] The parry only ties, but the blow falls short of the armour class.
   *[other] The blow falls short of the armour class.
}
reason-parried = { $how ->
    [ends_turn] Thrown off balance, { $who } must end the turn.
    [shot] The shot is swept aside, and { $who } must end the turn.
   *[off_turn] The counterattack is turned aside.
}
reason-parry_lost = The parry fails and leaves { $target } wide open.

effect-saved = { $effect ->
    [bleeding] The cut is shallow: { $who } does not bleed.
    [stunned] { $who } keeps a clear head.
    [weakened] { $who } loses no strength.
   *[other] { $who } keeps a sure footing.
}
effect-suffered = { $effect ->
    [bleeding] { $who } is bleeding.
    [stunned] { $who } is stunned for a turn.
    [weakened] { $who } is weakened for a turn.
    [immobilised] { $who } can neither move nor dodge for a turn.
   *[prone] { $who } is knocked to the ground.
}
bleeds = { $who } bleeds for { $damage } damage.
death-roll-wound = { $who } takes { $wounds ->
    [1] a wound
    [2] a second wound
    [3] a third wound
   *[other] wound number { $wounds }
}{ $fate ->
    [mortal] , and it is mortal.
    [dies] {" "}and dies of it.
   *[holds] , but finds the strength to go on.
}
death-roll-turn = { $fate ->
    [dies] { $who } dies of the mortal wound.
   *[holds] { $who } clings to life.
}

## The scene

note-gap = { $gap_name } m apart
note-to-the-death = To the death
mark-actions = { $actions ->
    [0] no actions
    [one] 1 action
   *[other] { $actions } actions
}
mark-wounded = { $level ->
    [one] 1 wound
   *[other] { $level } wounds
}
mark-mortally_wounded = mortal wound
mark-bleeding = bleeding { $level }
mark-stunned = stunned { $level }
mark-weakened = weakened { $level }
mark-immobilised = immobilised
mark-prone = prone
mark-gap = enemy { $gap_name } m
detail-weapon = In hand: { $weapon_name } ({ $text }, { $reach_name } m)
detail-armour-class = Armour class { $total }
detail-movement = Movement { $metres_name } m
detail-initiative = Initiative { $total }

## Refusals

too-big-for-off-hand = The off hand cannot hold a two-handed weapon ({ $weapon_name }). Carry it as the spare weapon.
needs-both-hands = A two-handed weapon ({ $weapon_name }) leaves no off hand for anything else ({ $item_name }). Empty the off hand, or carry the weapon as the spare.
react-first = { $other } is attacking you: choose a reaction first.
nothing-to-react-to = “{ $move_name }” is a reaction, and nobody is attacking you.
no-action-to-react = A reaction costs an action, and you have none left.
no-reaction-to-counter = On this server nobody can react to a counterattack.
dodge-needs-movement = You cannot dodge while your movement is 0.
block-needs-shield = To block you need a shield in your off hand.
parry-only-melee = On this server you can parry only a melee attack, not a ranged one.
parry-needs-weapon = To parry you need a melee weapon in hand.
counter-needs-skill = The counterattack is a learned skill, and it is not on your sheet.
counter-too-far = A counterattack reaches { $reach_name } m, and { $target } is further off.
already-standing = You are not prone, so there is no need to stand up.
no-other-weapon = You have no other weapon to equip. A sheet can list a spare weapon.
already-in-hand = That weapon ({ $weapon_name }) is already in your hand.
not-equipped = You can attack only with a weapon in hand, and that one ({ $weapon_name }) is put away. Changing to it costs an action.
not-carried = You are not carrying that weapon ({ $weapon_name }).
no-movement = Your movement is 0, so you cannot run or move any metres.
beyond-movement = One action allows no more metres than your movement: { $most_name } m. Spend another action to run further.
not-an-enemy = { $target } is on your side: the target must be an enemy.
close-enough = { $target } is close enough already: choose “{ $move_name }”.
out-of-reach = At a distance of { $gap_name } m, { $target } is out of reach of your attack ({ $weapon_name }, range { $reach_name } m). { $way ->
    [stay] Fall back fewer metres.
    [charge] Choose “{ move-charge }”, or give enough metres.
    [metres] Give enough metres to close in first.
    [approach] Run closer first.
   *[stuck] With no movement, you cannot get closer.
}

## Values

value-die = sides of the die
value-critical_over = die + precision over this is a critical
value-critical_times = a critical multiplies damage by
value-resist_divides = resisting divides damage by
value-actions = actions a turn
value-base_health = health before constitution
value-death_die = sides of the death dice
value-threshold_dice = threshold dice before constitution
value-mortal_actions = actions a turn with a mortal wound
value-stun_per_action = levels of stun that cost an action
value-weakened_metres = metres lost for each level weakened
value-counter_reach = reach of a counterattack
value-base_armour_class = base armour class
value-base_movement = base movement
    .aliases = movement
value-room = metres of room to fall back
value-save_difficulty = difficulty of a save
value-test_difficulty = usual difficulty of a test
value-effects_stack = repeated effects add their levels
value-react_to_counters = a counterattack can be reacted to
value-parry_missiles = ranged attacks can be parried
value-counter_needs_skill = a counterattack must be learned
value-body_parts = body parts
value-weapons = weapons
value-shields = shields
value-armours = suits of armour
    .aliases = armour
value-modifier = modifier
value-effect = effect
value-level = level
value-attribute = attribute
value-reach = reach
    .aliases = range
value-ranged = ranged
value-two_handed = two-handed
value-natural = natural weapon
value-bonus = armour class bonus
value-burden = metres of movement lost

## The pages of /rules

topic-turns = Turns and actions
    .text = Initiative is d20 + dexterity, rolled once; a tie goes to the higher dexterity, and is then rolled again. Your actions are refilled as your turn begins. Attacking, running, standing up and changing weapon cost one each. Reactions come out of the same actions, so if you spend them all on attacks you cannot defend yourself until your next turn. A turn ends when you say so or when its actions are spent.
topic-attacks = Attacks and criticals
    .text = Roll a d20 and add your weapon's attribute: you hit if you reach the target's armour class. That is a base plus dexterity, constitution and armour, unless the sheet gives it. Damage is the weapon's dice, plus strength for a strength weapon. A hit is a critical when the natural d20 plus your precision is over 20, and all its damage is doubled.
topic-reactions = Reactions
    .text = Before the roll to hit, the target may spend an action on one reaction.
        Dodge: your dexterity comes off the roll. Not at movement 0.
        Block: your constitution comes off the roll. It needs a shield.
        Resist: half damage, rounded down after any doubling, and advantage on the save.
        Parry: with a melee weapon, even against a shot, roll a d20 plus your score in the attribute of the attacker's weapon. Higher stops the blow and ends the attacker's turn. Lower makes it hit as a critical, whatever your armour class. A tie leaves it to your armour class.
        Counterattack: a learned skill. After the blow, if you are still standing, you attack a close attacker, and may aim as with any blow.
topic-precise_strikes = Precise strikes
    .text = You may aim at a part of the body. The target's dexterity then counts twice in their armour class, and the part adds its own modifier. If you hit, they roll a d20 plus constitution as a save, and suffer the part's effect if it fails.
topic-conditions = Conditions
    .text = Bleeding deals its level as your turn starts, and drops by one as it ends.
        Stunned: fewer actions, and disadvantage on ranged attacks.
        Weakened: less movement, and disadvantage on melee attacks.
        Immobilised: movement 0, so no dodging.
        Those three clear as your next turn ends.
        Prone: movement 0 until you stand up.
        Advantage keeps the better of two d20s, and disadvantage the worse.
topic-wounds = Wounds and death
    .text = When your health falls below 0 you take a wound, make a death roll and add your full health, for as long as it is negative. Roll constitution + 1 d6 as a threshold, then a d6 for each wound: over the threshold, the wound is mortal. That puts you out, unless the duel is to the death. Then you fight on with one action a turn, all damage to you is critical, you make a death roll as each of your turns ends, and you die if you fail one.
topic-movement = Movement and reach
    .text = Each action on your own turn also lets you move, up to your movement: towards an enemy, or away with negative metres. You move before you attack, and the target must then be within your weapon's reach. Heavy armour slows you, unless your sheet gives your movement. There is only so much room to fall back.
topic-weapons = Weapons
    .text = You attack with the weapon in either hand, or bare-handed; the main hand unless you say otherwise. A melee weapon in the off hand can parry too. Changing to your spare weapon costs an action. A two-handed weapon puts the off hand out of use.
topic-armour = Armour and shields
    .text = Armour adds to your armour class, and may cost movement. A shield lets you block.
topic-tests = Tests
    .text = The Fato may call for a test of an attribute: a d20 plus the score must reach the difficulty.
