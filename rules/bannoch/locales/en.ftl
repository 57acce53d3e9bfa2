ruleset-title = Bannoch (dice)
    .aliases = Bannoch GDR, Bannoch dice
ruleset-credit = The combat rules of Bannoch GDR, dice edition (Sistema A/R), in our own words.

## Presets

preset-swordsman = Swordsman
    .hint = A sword and a leather coat: sound in attack and defence, and the simplest to play.
preset-duellist = Duellist
    .hint = Rapier and dagger: two light blows a round, three defences and no armour.
    .aliases = duelist
preset-guard = Guard
    .hint = Mace, shield and armour: hard to hurt, and parries with either hand.
preset-mercenary = Mercenary
    .hint = A greatsword and great strength: a few blows end the fight, one way or the other.
preset-rider = Rider
    .hint = Charges and strikes down from the saddle, but cannot dodge and may be unhorsed.
preset-pistoleer = Pistoleer
    .hint = Sword and pistol: spends a round aiming for a shot that nobody can parry.

## Sheets and terms

name-mastery = mastery
    .hint = The dice of your attacks and parries.
    .aliases = mas
name-strength = strength
    .hint = Half of it, rounded down, adds to your damage.
    .aliases = str
name-dexterity = dexterity
    .hint = The dice of your dodges, and your seat in the saddle.
    .aliases = dex
name-endurance = endurance
    .hint = Adds to your health.
    .aliases = end
name-aim = aim
    .hint = A shot hits on a d10 at or under it.
name-perception = perception
    .hint = A test of it gives an ambush away.
name-weapon = weapon
    .aliases = main hand
name-off_hand = off hand
    .aliases = offhand, second weapon
name-armour = armour
    .aliases = armor
name-mount = mount
sheet-skills = skills
    .aliases = skill
sheet-drawn = weapons drawn
    .hint = Whether your weapons are in hand when the fight begins.
name-to_hit = successes to hit it
    .hint = An NPC with this rolls no defence. With 0 it defends like anyone else.
name-to_defend = successes to defend against it
    .hint = An NPC with this rolls no attack. With 0 it attacks like anyone else.
skills-mounted_combat = mounted combat
    .hint = Needed to fight from the saddle.
skills-joust_master = master of the joust
    .hint = Attacks and defends from the saddle with no test of dexterity.
skills-psionic = psionic
    .hint = May use the common supports from the saddle.
option-ambush = ambush
    .hint = The challenger's side opens with a sudden attack.
option-distance = distance
    .hint = Metres between the sides at the start; 0 is melee.

## Gear. `wielded-…` is a weapon's name inside a sentence.

weapon-none = bare hands
    .aliases = unarmed, fists, nothing
wielded-none = bare hands
name-sword = sword
wielded-sword = a sword
name-axe = axe
wielded-axe = an axe
name-mace = mace
wielded-mace = a mace
name-club = club
wielded-club = a club
name-rapier = rapier
wielded-rapier = a rapier
name-dagger = dagger
wielded-dagger = a dagger
name-stiletto = stiletto
    .hint = Instant: drawn and used in the same round.
wielded-stiletto = a stiletto
name-greatsword = greatsword
    .hint = Takes both hands.
    .aliases = great sword, two-handed sword
wielded-greatsword = a greatsword
name-halberd = halberd
    .hint = Takes both hands.
wielded-halberd = a halberd
name-spear = spear
    .hint = Takes both hands.
wielded-spear = a spear
name-staff = staff
    .hint = Takes both hands.
wielded-staff = a staff
name-shield = shield
    .hint = Parries and bashes from the off hand with no penalty.
wielded-shield = a shield
name-throwing_knife = throwing knife
    .hint = Thrown, and instant: drawn and used in the same round.
    .aliases = throwing knives
wielded-throwing_knife = a throwing knife
name-javelin = javelin
    .hint = Thrown, from either hand.
wielded-javelin = a javelin
name-pistol = pistol
    .hint = Shot from either hand.
wielded-pistol = a pistol
name-bow = bow
    .hint = Shot with both hands.
wielded-bow = a bow
name-crossbow = crossbow
    .hint = Shot with both hands.
wielded-crossbow = a crossbow
name-musket = musket
    .hint = Shot with both hands.
wielded-musket = a musket
name-bracers = bracers
name-leather = leather
    .aliases = leather armour
name-cuirass = cuirass
    .aliases = breastplate
name-mail = mail
    .aliases = chain mail, chainmail
name-plate = plate
    .aliases = plate armour
name-horse = horse
name-warhorse = barded warhorse
name-one_handed = one-handed
name-light = light
name-firearm = hand firearm
name-thrown = thrown
name-two_handed = two-handed
    .aliases = two hands
name-cutting = cutting
name-piercing = piercing
name-blunt = blunt

## Moves and their fields

move-attack = Attack
    .hint = Roll your mastery in d10s. You need more successes than the defence.
    .aliases = strike
move-punch = Punch or kick
    .hint = Attack with bare hands, leaving your weapon where it is.
    .aliases = punch, kick
move-grapple = Grapple
    .hint = Met like a punch. No damage, but whoever is held attacks worse and cannot dodge.
    .aliases = grab, seize, wrestle
move-break_free = Break free
    .hint = Spend the round pitting your strength against your holder's.
    .aliases = struggle
move-notice = Look around
    .hint = Spend the round on a test of perception. If you pass, you cannot be taken unawares.
    .aliases = perception
move-remount = Remount
    .hint = Spend the round getting back in the saddle.
    .aliases = mount
move-dismount = Dismount
    .hint = Spend the round getting down, to fight on foot.
move-shoot = Shoot
    .hint = A d10 at or under your aim hits, and no defence is allowed. Aim first.
    .aliases = shot, fire, throw
move-aim = Aim
    .hint = Spend the round aiming, so that your next shot avoids a heavy penalty.
move-draw = Draw
    .hint = Spend the round taking your weapons in hand.
move-stand = Stand up
    .hint = Get back on your feet.
move-move = Move
    .hint = Spend the round closing in or backing away.
move-pass = Pass
    .hint = Do nothing this round. You can still defend.
    .aliases = wait
move-parry = Parry
    .hint = Roll your mastery with the main hand, once a round. A tie is yours.
move-parry_off = Off-hand parry
    .hint = Roll your mastery with the off hand, once a round. A shield has no penalty.
    .aliases = block
move-dodge = Dodge
    .hint = Roll your dexterity, once a round. A tie is yours.
move-take = Take the blow
    .hint = No defence: one success hits you. It keeps your defences for another blow.
field-posta = posta
    .hint = Your guard. It holds until your next attack round.
    .aliases = guard, stance
field-support = support
    .hint = It goes with the main hand's blow alone.
field-off_hand = off hand
    .hint = Use the off hand's weapon too, on the same target: a second blow, or a shot.
    .aliases = offhand, both hands
field-off_hand_only = off hand only
    .hint = Shoot with the off hand's weapon and not with the main hand's.
field-main_only = main hand only
    .hint = Keep the off hand's instant weapon hidden.
field-at_mount = at the mount
    .hint = Strike the mount: a wound may throw its rider.
    .aliases = mount, horse
field-direction = direction
field-metres = metres
    .hint = The usual pace, unless you ask for more or less.
    .aliases = meters
direction-towards = towards
    .aliases = forward, advance
direction-away = away
    .aliases = back, retreat
name-neutral = neutral
    .hint = Even in attack and defence.
name-high = high
    .hint = Bolder in attack, weaker in defence.
    .aliases = high guard, high posta
name-low = low
    .hint = Safer in defence, weaker in attack.
    .aliases = low guard, low posta
support-none = no support
name-feint = feint
    .hint = Harder to defend against, but lighter.
name-power = power blow
    .hint = Heavier, but less likely to land.
name-charge = charge
    .hint = The mount's rush makes the blow likelier to land.

## Conditions

condition-unaware = unaware
    .hint = Attacks on this fighter are sudden: until the fight's first blow, or else for one enemy round.
    .aliases = surprised
condition-prone = on the ground
    .hint = Must stand up before doing anything but defend.
condition-unhorsed = unhorsed
    .hint = Fights on foot. Clear it to put the rider back in the saddle.
condition-disarmed = disarmed
    .hint = Has only bare hands until this is cleared.
name-held = held
    .hint = Attacks worse, and cannot dodge, move, aim or draw, until they break free.
    .aliases = grappled
name-cover = cover
    .hint = Its level comes off the aim of shots at this fighter.
condition-rough_ground = rough ground
    .hint = Its level comes off this rider's tests in the saddle.
condition-steady_mount = steady mount
    .hint = Its level adds to this rider's tests in the saddle.

## Prompts

prompt-attack = { $count ->
    [one] Your attack round: { $target } is within reach.
   *[other] Your attack round: choose one of the { $count } enemies within reach.
}
prompt-ambush = { $target } does not expect you: an attack this round is sudden.
prompt-sheathed = Your weapon is not in hand: spend the round drawing it, or attack with bare hands.
prompt-aimed = You have { $target } in your sights: shoot now, or do something else and lose your aim.
prompt-shooter = { $target } is upon you: aim, shoot, or attack with bare hands.
prompt-far = { $target } is { $metres } m away, out of reach of a blow. What do you do?
prompt-stalking = { $target } is { $metres } m away and has not noticed you: your first attack will be sudden.
prompt-unaware = You have noticed nothing so far. Look around, or carry on as you were.
prompt-held = You are held: break free, or fight on at a disadvantage.
prompt-defend-grapple = { $other } { $sudden ->
    [1] suddenly tries
   *[0] tries
} to get you in a hold. { defend-question }
prompt-prone = You are on the ground, and must stand up before you can attack.
with-weapon = with { $wielded_name }
prompt-defend = { $other } { $sudden ->
    [1] suddenly attacks
   *[0] attacks
} { $at_mount ->
    [1] your mount
   *[0] you
} { with-weapon }{ $hand ->
    [off] {" "}in the off hand
   *[main] {""}
}{ $support ->
    [none] {""}
   *[other] {" "}({ $support_name })
}. { defend-question }
defend-question = { $later ->
    [0] How do you defend?
    [one] One more blow follows, and each defence serves once. How do you meet this one?
   *[other] { $later } more blows follow, and each defence serves once. How do you meet this one?
}

## Events

passes = { $who } holds back.
aims = { $who } takes aim at { $target }.
draws = { $count ->
    [one] { $who } readies { $wielded_name }.
   *[other] { $who } readies { $wielded_name } and { $second_name }.
}
draws-instantly = { $who } whips out { $wielded_name }.
stands = { $who } gets up.
moves = { $direction ->
    [away] { $who } backs away to { $metres } m from { $target }.
   *[towards] { $metres ->
        [0] { $who } closes with { $target }.
       *[other] { $who } advances to { $metres } m from { $target }.
    }
}
remounts = { $who } climbs back into the saddle.
dismounts = { $who } dismounts.
lets-go = { $who } no longer has hold of { $target }.
break_free-succeeds = { $who } breaks free.
break_free-fails = { $who } cannot break the hold.
notice-succeeds = { $who } notices the threat, and can no longer be taken unawares.
notice-fails = { $who } notices nothing.
on-guard = { $who } now expects a fight.
outcome-seized = { $who } gets { $target } in a hold{ $damage ->
    [0] {""}
   *[other] , for { $damage } damage
}.
outcome-not-seized = { $who } cannot get hold of { $target }.
keeps-saddle = The mount rears, but { $who } stays in the saddle.
loses-saddle = The mount rears and throws { $who } to the ground.
mount-falls = The mount collapses, and { $who } goes down with it.
struck = { $at_mount ->
    [1] { $target }'s mount
   *[0] { $target }
}
outcome-lands = { $damage ->
    [0] { $who } hits { struck } { with-weapon }, but does no damage.
   *[other] { $who } hits { struck } { with-weapon } for { $damage } damage.
}
    .way1 = { $who } catches { struck } { with-weapon }{ for-harm }.
    .way2 = { $who } finds an opening and strikes { struck } { with-weapon }{ for-harm }.
outcome-touches = { $who } lands a practice blow on { struck } { with-weapon }.
    .way1 = { $who } catches { struck } { with-weapon }, and pulls the blow.
    .way2 = { $who } scores a touch on { struck } { with-weapon }.
outcome-stopped = { $defence ->
    [parry] { $target } parries { $who }'s blow.
    [parry_off] { $target } turns { $who }'s blow aside with the off hand.
    [dodge] { $target } dodges { $who }'s blow.
   *[other] { $who }'s blow misses { $target }.
}
    .way1 = { $defence ->
        [parry] { $who }'s blow stops on { $target }'s parry.
        [parry_off] { $target }'s off hand stops { $who }'s blow.
        [dodge] { $target } slips aside, and { $who }'s blow meets only air.
       *[other] { $who } goes for { $target }, but the blow goes wide.
    }
    .way2 = { $defence ->
        [parry] { $target } meets { $who }'s attack and turns it.
        [parry_off] { $target } catches { $who }'s attack with the off hand.
        [dodge] { $target } twists away from { $who }'s attack.
       *[other] { $who }'s attack does not reach { $target }.
    }
outcome-shot-lands = { $damage ->
    [0] { $who }'s shot hits { struck }, but does no damage.
   *[other] { $who }'s shot hits { struck } for { $damage } damage.
}
    .way1 = { $who } shoots, and hits { struck }{ for-harm }.
    .way2 = { $who }'s shot finds { struck }{ for-harm }.
outcome-shot-wide = { $who }'s shot misses { $target }.
    .way1 = { $who } shoots at { $target }, and misses.
    .way2 = { $who }'s shot flies past { $target }.

## Reasons

unsteady-riders = { $riders ->
    [0] {""}
    [one] {" "}{ $other } lost successes struggling with the mount.
   *[other] {" "}{ $other } lost successes struggling with their mounts.
}
defence-parry = parry
defence-parry_off = parry
defence-dodge = dodge
reason-beaten = The attack beats the { $defence_name } by { $attack ->
    [one] 1 success
   *[other] { $attack } successes
} to { $against }.{ unsteady-riders }
reason-held = The { $defence_name } wins by { $against ->
    [one] 1 success
   *[other] { $against } successes
} to { $attack }.{ unsteady-riders }
reason-tie = { $attack ->
    [0] Neither has a success
    [one] Each has 1 success
   *[other] Each has { $attack } successes
}, and a tie goes to the defence.{ unsteady-riders }
reason-undefended = With no defence in the way, one success is enough.{ unsteady-riders }
reason-no-success = Even an undefended blow needs one success.{ unsteady-riders }
reason-threshold-met = The attack reaches the successes needed.{ unsteady-riders }
reason-threshold-missed = The attack falls short of the successes needed.{ unsteady-riders }
reason-defence-enough = The defence reaches the successes needed.{ unsteady-riders }
reason-defence-short = The defence falls short of the successes needed.{ unsteady-riders }
reason-shot-hit = { $face ->
    [1] A 1 always hits.
   *[other] The aim is true, and a shot allows no defence.
}
reason-shot-sudden = { $target } does not see it coming: a sudden attack's automatic successes are enough.
reason-shot-unsteady = The aim is true, but { $who } loses its success struggling with the mount.
reason-shot-miss = { $face ->
    [10] A 10 always misses.
   *[other] The die is over what the shot needed.
}

## The scene

note-apart = { $metres } m apart
mark-posta = { $term_name }
mark-riding = { $damage ->
    [0] in the saddle
   *[other] in the saddle (mount −{ $damage })
}
mark-sheathed = weapon not drawn
mark-condition = { $level ->
    [1] { $condition_name }
   *[other] { $condition_name } { $level }
}
mark-far = { $metres } m off
mark-aiming = aiming at { $target }
mark-grappling = grappling { $target }
mark-attacking = attacks { $target } ({ $weapon_name }{ $support ->
    [none] {""}
   *[other] ; { $support_name }
})
detail-scores = Mastery { $mastery }, strength { $strength }, dexterity { $dexterity }, endurance { $endurance }, aim { $aim }, perception { $perception }
detail-gear = Gear: { $weapon_name }
detail-mount = Mount: { $mount_name }, { $left }/{ $full }
detail-skills = Skills: { $skills_name }
detail-to-hit = Successes needed to hit: { $count }
detail-to-defend = Successes needed to defend: { $count }

## Working

name-shot = shot
roll-parry = parry
roll-parry_off = off-hand parry
roll-dodge = dodge
roll-threshold = successes needed
roll-score = score to roll against
roll-saddle_test = saddle test
roll-struggle = struggle
roll-successes = successes
term-on_the_mark = on the mark
roll-cutting = cutting damage
roll-piercing = piercing damage
roll-blunt = blunt damage
term-neutral = neutral posta
term-high = high posta
term-low = low posta
term-to_hit = threshold
term-to_defend = threshold
term-strength_bonus = strength bonus
term-covered_arms = armoured arms
term-unsteady = failed saddle test
term-mount_wound = mount's wound
term-difficulty = difficulty
term-beyond_range = beyond range
name-sudden = sudden attack
name-mounted = from the saddle
name-moving = on the move
name-unaimed = no aiming round
name-in_melee = target in a melee

## Refusals

not-for-the-off-hand = A two-handed weapon ({ $weapon_name }) cannot go in the off hand, which holds only one-handed or light weapons, shields, hand firearms and thrown weapons.
no-hand-to-spare = A two-handed weapon ({ $weapon_name }) leaves no off hand for anything else ({ $off_hand_name }). Empty the off hand, or choose a weapon for one hand.
rider-needs-the-skill = A rider needs the skill mounted combat. Add mounted_combat to the skills, or leave the mount ({ $mount_name }) behind.
no-second-dodge = A defence round allows one dodge, and it is already spent on another blow.
no-second-parry = Each hand can parry once a round, and this one is already spent on another blow.
no-dodge-in-saddle = A mounted fighter cannot dodge from the saddle.
no-dodge-held = You are held, and cannot dodge.
break-free-first = You are held, and must break free first.
not-held = Nobody is holding you.
already-holding = You have that enemy in a hold already: attack, or pass to keep it.
no-hand-to-grapple = A grapple needs bare hands, and your main hand holds a weapon.
nothing-to-remount = To remount you must be on foot, with a mount that is still standing.
not-riding = You are not in the saddle.
nothing-to-notice = Looking around is for someone who is unaware, before the fight's first blow.
no-off-hand-parry = A parry with the off hand needs a shield or a melee weapon held in it.
no-sudden-parry = Against a sudden attack you can parry only with a melee weapon that was already in hand.
no-bare-parry = Bare hands can parry only bare hands, and your main hand holds no melee weapon.
nothing-to-defend = This is your attack round, so there is no blow to defend against.
defend-first = This is your defence round: answer the blow first.
stand-first = You are on the ground, and must stand first.
not-prone = You are not on the ground, so there is no need to stand.
draw-first = That weapon is not in hand: draw it first, which takes a round.
nothing-to-draw = You have no weapon left to draw.
nothing-to-shoot = To aim or shoot you need a ranged or thrown weapon.
out-of-reach = An attack reaches only an enemy in melee with you: move to close the distance first.
locked-in-melee = You cannot move out of a melee unless the Fato sets a new distance.
no-common-support = From the saddle, only a psionic may use a common support ({ $support_name }). Choose a mounted support, or none.
no-saddle-support = A mounted support ({ $support_name }) is only for a rider in the saddle. Choose a common support, or none.
no-off-hand-attack = An attack with the off hand needs a shield or a weapon in it. Attack with the main hand alone.
no-off-hand-shot = Your off hand has no ranged or thrown weapon ready.
no-mount-to-strike = Your target is on foot, so there is no mount to strike.

## Values

value-success = lowest face that is a success
value-base_health = base health
value-health_per_endurance = health for each point of endurance
value-covered_arms = bare-handed damage for armoured arms
value-held_dice = attack dice of someone who is held
value-walk = metres at the usual pace
value-brisk = metres at a brisk pace
value-movement_points = movement points (PM) a turn
value-break_away = fighters may move out of a melee
value-saddle = in the saddle
value-lost_successes = successes lost on a failed test
value-damage_to_foot = extra damage to someone on foot
value-points_to_stand = PM to stand up
value-successes = automatic successes
value-beyond_range = each step beyond useful range
value-range_step = metres in a step of range
value-off_hands = off-hand categories
value-poste = poste
value-supports = supports
value-weapons = weapons
value-armours = armours
value-mounts = mounts
value-category = category
value-damage_type = damage type
value-range = useful range in metres
value-instant = instant
value-adds_strength = adds the strength bonus
value-protection = protection
value-covers_arms = covers the arms
value-health = health
value-attack_dice = attack dice
value-defence_dice = defence dice
value-enemy_dice = dice of the defence against it
value-success_shift = change to the success face
value-in_saddle = mounted support

## The pages of /rules

topic-rounds = Rounds and dice
    .text = The challenger attacks and the other defends; then the roles swap. Both declare before any die is rolled. An action rolls a pool of d10s, never fewer than one, and each high face is a success. The attack hits with more successes than the defence: a tie goes to the defence. With no Fato, whoever attacks next narrates the outcome, and a disputed fight is frozen until a Fato comes.
topic-poste = Poste and supports
    .text = In your attack round you choose a posta, which shifts dice between your attacks and your defences until your next one; a shot takes the shift on its aim. To an attack you may add one support, which changes only the main hand's blow.
topic-defences = Defences
    .text = In each defence round you have one parry for each armed hand and one dodge, and each blow can be met by only one of them. A parry rolls your mastery and a dodge your dexterity. A blow that you take undefended still needs one success.
topic-damage = Damage, armour and health
    .text = A hit deals the weapon's damage plus your strength bonus (half your strength, rounded down), less the target's armour, and never less than nothing. Spare successes add nothing. You are out when your damage reaches your health. Heavy armour lowers dexterity, for dodges and tests alike.
topic-weapons = Weapons
    .text = A weapon that is not in hand takes a round to draw, unless it is instant. A two-handed weapon leaves no off hand. A weapon with a range is shot or thrown, and neither strikes nor parries in a melee.
topic-two_weapons = Two weapons and shields
    .text = The off hand may hold a one-handed or light weapon, a shield, a hand firearm or a thrown weapon. It can add a second blow at the same target, and parry a different blow from the main hand's, both with its category's penalty to mastery. A pistol or a thrown weapon there adds a shot instead, with every usual penalty to aim. Your posta reaches the off hand and your support does not.
topic-bare_hands = Bare hands
    .text = With no melee weapon in hand you attack as usual, for blunt damage equal to your strength bonus, and a little more if armour covers your arms. Bare hands can parry only bare hands. They can also grapple, which is met like a punch and does no damage. Whoever is held attacks with fewer dice and cannot dodge, move, aim, draw or flee. The hold ends when they win a contest of strength, or when the holder is wounded or turns to something else.
topic-training = Training
    .text = With blunted weapons the fight runs as usual, but blows do no damage. A fighter who has taken enough hits loses the bout.
topic-several = Several opponents
    .text = A fight of more than two goes on only under a Fato, and is frozen without one. A whole side attacks together, each fighter at a single target. Whoever is attacked sees all the blows and shares their defences among them; whoever is not sits the round out.
topic-mounted = Mounted combat
    .text = A rider needs the mounted combat skill, cannot dodge, and uses only mounted supports unless psionic. Each blow, shot or parry calls for a test of dexterity (a d10 at or under it), unless the rider is a master of the joust; any failure costs successes on all that round's actions, and so spoils a shot. A rider's blows and shots do more damage to someone on foot. Only the rider can defend the mount. Each wound to it calls for a test, less the damage: a rider who fails is thrown, and must spend movement points to stand. Remounting and dismounting each take a round.
topic-sudden = Sudden attacks
    .text = The first attack of an ambush is sudden, however far the ambusher walks or shoots, unless the target has passed a test of perception or has attacked first. So is an attack on someone with no weapon in hand, if it is the fight's first and made with a weapon, or if an instant weapon is drawn for it. For that round the attacker has automatic successes, which carry a shot home whatever its die. The defender rolls fewer dice, and can only dodge, or parry with a weapon already in hand.
topic-movement = Distance and movement
    .text = Blows are struck only in melee, at no distance. Moving takes your attack round, at up to a brisk pace; a mount has its own paces. Once in a melee you stay in it, unless the Fato sets a new distance or this server allows breaking away. If standing up leaves you movement points, you may still act.
topic-shooting = Shooting
    .text = A shot allows no defence. It hits on a d10 at or under your aim: a 1 always hits and a 10 always misses. Aim suffers beyond the weapon's useful range, when you or the target last moved, when you did not spend your last round aiming at that target, from the saddle, and when the target is in a melee. Cover is the Fato's call.
topic-npcs = NPCs
    .text = The Fato may give an NPC the successes needed to hit it and to defend against it. Such an NPC rolls no attack or defence, and equalling its threshold is enough. An NPC with no thresholds fights like a player's character.
