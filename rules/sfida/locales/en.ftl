ruleset-title = Sfida
    .aliases = challenge
ruleset-credit = From a rulebook chapter whose game could not be identified. The name Sfida, the die and the difficulty scale are ours.

## The sheet and the terms

name-melee = melee
    .hint = Your skill with melee weapons and with your feet. It is added to the die.
    .aliases = melee skill, melee combat
name-ranged = ranged
    .hint = Your skill with ranged weapons. It is added to the die.
    .aliases = ranged skill, ranged combat, shooting
name-melee_defence = melee defence
    .hint = MDM: added to the difficulty of melee attacks on you.
    .aliases = MDM, melee defense
name-ranged_defence = ranged defence
    .hint = RDM: added to the difficulty of shots at you.
    .aliases = RDM, ranged defense
name-initiative = initiative
    .hint = Added to the roll that orders each turn's slots.
    .aliases = init
name-speed = speed
    .hint = The metres you can move in a turn.
    .aliases = movement
name-health = health
    .aliases = HP, hit points
name-weapon = weapon
name-quality = quality
    .hint = The weapon's, up to 10. At 0 it is broken and at −1 destroyed.
    .aliases = weapon quality
name-spare = spare weapon
    .hint = Carried, not in hand. Name it in an attack to draw it.
    .aliases = second weapon, sidearm
name-spare_quality = spare weapon's quality
    .aliases = spare weapon quality
name-armour = armour
    .aliases = armor
option-distance = distance
    .hint = The metres between the sides.
name-wind = wind
    .hint = In km/h. It hinders shots.
name-rain = rain
    .hint = In the rain, a shot never has the best weather.
name-visibility = visibility
    .hint = The light and the air. They help or hinder shots.
    .aliases = light
name-aiming = aiming
    .hint = How much a shooter must turn. If automatic, it follows the target's movement and distance.
    .aliases = aim, aiming movement
condition-prone = prone
    .hint = On the ground for a whole turn: crawls, and can be trampled.
    .aliases = down, knocked down
condition-blocked = line blocked
    .hint = No line of attack runs to or from this fighter until the Fato clears it.
    .aliases = cover, no line, no line of attack
condition-weapon_broken = weapon broken
    .hint = The sheet's weapon is broken or lost, which leaves the spare or bare hands.
    .aliases = broken weapon, disarmed
condition-spare_broken = spare weapon broken
    .hint = The spare weapon is broken or lost.

## Moves

move-attack = Attack
    .hint = Strike, shoot or punch when your slot comes. You may take a step first.
    .aliases = strike, shoot, hit
move-move = Move
    .hint = Advance, or retreat with negative metres. A moving target is harder to shoot.
    .aliases = movement
move-wait = Wait
    .hint = Let the turn pass and stay as you are, even if prone.
    .aliases = pass
move-close_in = Close in
    .hint = Spend your secondary action to get just near enough, and attack.
move-lunge = Lunge
    .hint = Spend your bonus action too, to cover the last stretch and attack. No trample can follow.
move-redeclare = Redeclare
    .hint = Spend your reaction on a new target or a new action.
    .aliases = react, reaction
move-forgo = Forgo
    .hint = Give up the attack for this turn.
    .aliases = forego
field-weapon = weapon
    .hint = The one in hand, your spare or bare hands.
field-metres = metres
    .hint = Towards the target, or away if negative. The step comes before any blow.
    .aliases = meters, m, step
name-trample = trample
    .hint = A bonus attack with your feet on an adjacent prone target.
    .aliases = stamp, stomp
name-knock_down = knock down
    .hint = A harder attack, but a hit also leaves the target prone, to be trampled next turn.
    .aliases = knockdown, trip
target-automatic = choose a new action

## Prompts

prompt-declare = { $why ->
    [blocked] You have no line of attack on { $target }.
    [reach] { $target } is { $gap_name } m away, out of your reach.
    [range] { $target } is { $gap_name } m away, out of your range.
   *[none] { $gap ->
        [0] You are toe to toe with { $target }.
       *[other] { $target } is { $gap_name } m away.
    }
} Declare your turn in secret.
prompt-lost = { $why ->
    [gone] { $target } is no longer in the fight.
    [blocked] You have lost your line of attack on { $target }.
    [range] { $target } is { $gap_name } m away, out of your range.
   *[reach] { $target } is { $gap_name } m away, out of your reach.
} You cannot attack as you declared: what do you do?
prompt-redeclare = Choose your new action. It happens at once.

## Events

slots = { $who } acts first, then { $other }.
waits = { $who } stays put.
advances = { $who } { $gait ->
    [prone] scrambles
   *[upright] advances
} { $metres_name } m{ $gap ->
    [0] , right up to { $target }.
   *[other] {" "}and is { $gap_name } m from { $target }.
}
retreats = { $who } { $gait ->
    [prone] scrambles back
   *[upright] backs away
} { $metres_name } m and is { $gap_name } m from { $target }.
lunges = { $who } lunges { $metres_name } m at { $target }{ $cost ->
    [trample] , giving up the trample.
   *[none] .
}
draws = { $who } changes weapon: { $weapon_name }.
goes-bare-handed = { $who } attacks bare-handed.
redeclares = { $who } reacts and changes plan.
turns-on = { $who } reacts and turns on { $target }.
forgoes = { $who } gives up the attack: { $why ->
    [gone] { $target } is no longer in the fight.
    [blocked] there is no line to { $target }.
    [range] { $target } is out of range.
   *[reach] { $target } is out of reach.
}
trample-lost = { $who } can no longer trample { $target }.
falls = { $who } is knocked to the ground.
gets-up = { $who } gets back up.
hits = { $who } { $blow ->
    [ranged] shoots
    [trample] tramples
   *[melee] strikes
} { $target }{ $damage ->
    [0] {" "}but does no damage.
   *[other] {" "}for { $damage } damage.
}
    .way1 = { $who }'s { $blow ->
        [ranged] shot
        [trample] stamp
       *[melee] blow
    } finds { $target }{ for-harm }.
    .way2 = { $who } lands a { $blow ->
        [ranged] shot
        [trample] stamp
       *[melee] blow
    } on { $target }{ for-harm }.
touches = { $blow ->
    [ranged] { $who } lands a blunted shot on { $target }.
    [trample] { $who } plants a foot on { $target }.
   *[melee] { $who } lands a blunted blow on { $target }.
}
    .way1 = { $who }'s { $blow ->
        [ranged] shot
        [trample] stamp
       *[melee] blow
    } finds { $target }, and does no harm.
    .way2 = { $who } scores a touch on { $target }.
misses = { $blow ->
    [ranged] { $who } shoots at { $target } and misses.
    [trample] { $who } stamps at { $target } and misses.
   *[melee] { $who } strikes at { $target } and misses.
}
    .way1 = { $who }'s { $blow ->
        [ranged] shot
        [trample] stamp
       *[melee] blow
    } does not reach { $target }.
    .way2 = { $target } comes through { $who }'s { $blow ->
        [ranged] shot
        [trample] stamp
       *[melee] attack
    } unhurt.
reason-hit = { $how ->
    [barely] The challenge is met with nothing to spare.
    [easily] The challenge is won with ease.
   *[plainly] The challenge is won.
}
reason-miss = { $cause ->
    [quality] A better weapon would have found its mark.
    [bands] The distance is just too great.
    [weather] The weather carries the shot wide.
    [sight] The poor visibility spoils the aim.
    [aim] The aim cannot keep up with the target.
    [defence] { $target } defends too well.
    [armour] The armour turns it aside.
    [knock_down] Trying for a knock-down costs the blow.
    [fato] The Fato's adjustment makes the difference.
    [close] The challenge is lost by a hair.
   *[roll] The challenge falls short of the difficulty.
}

## The working

roll-challenge = challenge
roll-difficulty = difficulty
roll-initiative = turn order
roll-tie = tie-break
term-normal = normal
term-knock_down = knock-down
sight-crystal = crystal-clear air
sight-normal = normal visibility
sight-mediocre = mediocre visibility
sight-bad = bad visibility
sight-terrible = terrible visibility
sight-limited = limited visibility
sight-dark = darkness
aim-still = still aim
aim-very_slow = very slow tracking
aim-slow = slow tracking
aim-medium = medium tracking
aim-sustained = sustained tracking
aim-fast = fast tracking
aim-rapid = rapid tracking

## The scene

note-turn = Turn { $round }
note-gap = { $gap ->
    [0] toe to toe
   *[other] { $gap_name } m apart
}
note-wind = wind { $wind_name } km/h
note-rain = rain
note-visibility = { $sight_name }
note-aiming = aiming: { $aiming_name }
mark-declared = has declared
mark-condition = { $condition_name }
mark-moved = moved { $metres_name } m
mark-nearest = enemy at { $gap_name } m
detail-weapon = { $weapon_name } { $text }, { $kind ->
    [ranged] range
   *[melee] reach
} { $reach_name } m, quality { $quality }, skill { $skill }
detail-bare-hands = bare hands { $text }, reach { $reach_name } m, skill { $skill }
detail-defence = armour: { $armour_name }, melee defence { $melee }, ranged defence { $ranged }
detail-speed = speed { $speed } m

## Refusals

weapon-unusable = A { $ruin_name } weapon cannot be used to attack: that takes a quality of at least 1. You can still attack bare-handed.
not-carried = You are not carrying that weapon ({ $weapon_name }). A sheet can list a spare weapon.
not-an-enemy = { $target } is on your side: choose an enemy.
no-target = { $why ->
    [gone] { $target } is no longer in the fight.
    [blocked] An attack needs a line of attack, and the one to { $target } is blocked until the Fato clears it.
    [range] { $target } is beyond your weapon's range, and you cannot move far enough this turn.
   *[reach] { $target } is beyond your weapon's reach, and you cannot move far enough this turn.
}
same-target = { $target } is already your target: close in, or redeclare without naming anyone.
other-remedy = { $move ->
    [lunge] Your secondary action cannot get you there, but your bonus action can:
   *[close_in] Your secondary action is enough to get there:
} choose “{ $move_name }”.
no-target-lost = That is only for a slot at which your declared target is not valid.
already-declared = You have already declared this turn. Changing your action takes your reaction: redeclare first.
reaction-spent = You have already spent this turn's reaction, so you cannot redeclare again.
secondary-spent = You have already moved this turn, and there is only one secondary action.
no-speed = You have no speed to move with.
beyond-speed = { $gait ->
    [prone] While prone you have only part of your speed:
   *[upright] You cannot move further than your speed:
} give at most { $most_name } metres, either way.
backs-out-of-reach = The step comes before the blow, and those metres would leave your target out of reach or range. Back off less, or choose “Move”.
no-trample = { $why ->
    [grounded] You cannot trample while you are prone yourself.
    [blocked] You cannot trample { $target }: the line of attack is blocked.
    [far] To trample you must be adjacent: end your step within { $reach_name } m of { $target }.
   *[upright] You can trample only a prone target, and { $target } is standing. Knock them down first.
}
no-knock-down = { $why ->
    [ranged] Only a melee weapon can knock down.
    [grounded] You cannot knock down while you are prone yourself.
   *[down] You cannot knock down a target who is already prone.
}
zones-out-of-order = The aiming zones must not shrink from very near, to near, to midway.

## Gear and presets

name-sword = sword
    .aliases = longsword, long sword
name-unarmed = unarmed
    .aliases = fists, bare hands
name-dagger = dagger
    .aliases = knife
name-short_sword = short sword
    .aliases = shortsword
name-staff = staff
    .aliases = quarterstaff
name-mace = mace
name-axe = axe
name-spear = spear
name-halberd = halberd
name-greatsword = greatsword
    .aliases = two-handed sword
name-bow = bow
    .aliases = shortbow, short bow
name-longbow = longbow
    .aliases = long bow
name-crossbow = crossbow
name-sling = sling
name-javelin = javelin
name-padded = padded
    .aliases = gambeson
name-leather = leather
name-mail = mail
    .aliases = chain mail, chainmail
name-plate = plate
preset-swordsman = Swordsman
    .hint = Sword and leather: skilled, and hard to wear down.
preset-archer = Archer
    .hint = Seldom misses a target who is near or still, but wears no armour.
preset-knight = Knight
    .hint = Greatsword and mail: acts late and hits hard.
preset-lancer = Lancer
    .hint = A spear that strikes from where a sword cannot.
preset-rogue = Rogue
    .hint = Quick and elusive, with a fine short sword.

## The tables

name-exceptional = exceptional
name-excellent = excellent
name-outstanding = outstanding
name-good = good
name-satisfactory = satisfactory
name-average = average
name-mediocre = mediocre
name-bad = bad
name-terrible = terrible
name-barely_usable = barely usable
name-broken = broken
name-destroyed = destroyed
name-point_blank = point-blank
bands-close = close range
bands-near = near range
bands-short = short range
bands-medium = medium range
bands-long = long range
bands-very_long = very long range
bands-distant = distant range
bands-maximum = maximum range
weather-breeze = light breeze
weather-middling = middling weather
weather-foul = foul weather
weather-storm = storm
weather-hurricane = hurricane
visibility-crystal = crystal
    .hint = Flawless light and clear air.
visibility-normal = normal
    .hint = An ordinary day.
visibility-mediocre = mediocre
    .hint = Dusk.
visibility-bad = bad
    .hint = Fog by day, or a full moon.
visibility-terrible = terrible
    .hint = Fog at dusk, or part of a moon.
visibility-limited = limited
    .hint = Little light.
visibility-dark = dark
    .hint = Starlight, or none at all.
name-still = still
    .hint = The shooter hardly moves.
name-very_slow = very slow
    .hint = A slight turn follows the target.
name-slow = slow
    .hint = The target moves little.
name-medium = medium
    .hint = The target is fast and far, or very slow and near.
name-sustained = sustained
    .hint = The target is fast and midway, or at a moderate pace and near.
name-fast = fast
    .hint = The target is fast and near.
name-rapid = rapid
    .hint = The target is very fast and very near.
paces-creeping = creeping
paces-walking = walking
paces-running = running
paces-sprinting = sprinting

value-die = sides of the die
value-normal = normal difficulty
value-least_damage = least damage of a hit
value-melee_quality = melee weapon quality
value-ranged_quality = ranged weapon quality
value-unusable = unusable quality levels
value-level = level
value-challenge = challenge
value-modifier = modifier
value-metres = metres
value-bands = distance bands
value-eighths = eighths of the range
value-weather = weather
value-wind_over = km/h of wind over
value-needs_dry = only without rain
value-zones = aiming zones in metres
value-paces = aiming by the target's pace
value-moving_aim = best aiming row for a shooter who moves
value-lunge = metres of a lunge
value-moved_over = metres moved over
value-very_near = very near
value-near = near
value-midway = midway
value-far = far
value-knock_down = added difficulty to knock down
value-crawl_percent = percentage of speed while prone
value-weapons = weapons
value-reach = reach
value-range = range

## The pages of /rules

topic-turn = The turn
    .text = Everyone declares their turn in secret. Initiative is then rolled, afresh each turn, and the slots run from the highest down; ties roll again. A declaration is revealed and carried out at its fighter's slot. A turn holds one main action (the attack), one secondary (a move of up to your speed, made before the blow), one bonus (trampling, or a lunge) and one reaction. Drawing your spare weapon goes with the attack. The book gives the declaration and the slot; the secrecy, the initiative and the count of actions are ours.
topic-challenge = The challenge
    .text = Roll the die and add the skill that suits your weapon: you hit at or over the difficulty. In melee it is normal, less your weapon's quality modifier, plus the target's melee defence. A shot also subtracts the environment's modifier, and uses ranged defence. The Fato may raise or lower any difficulty. A hit deals the weapon's damage plus its quality modifier, and never less than 1. The game this chapter comes from could not be identified, so the name Sfida, the die and the difficulty scale are ours.
topic-targets = Targets
    .text = An attack needs a line of attack, which exists unless the Fato blocks it, and a target within the weapon's reach or range. If yours is not valid when your slot comes, you may close in with your secondary action, provided that you have not moved yet and your speed is enough. If that leaves you just short, you may lunge with your bonus action, and cannot then trample. Or spend your reaction to redeclare, with a new target or a new action. Otherwise you forgo the attack.
topic-quality = Weapon quality
    .text = A weapon's quality changes both the challenge and the damage, by one table for melee weapons and another for ranged ones. A positive challenge modifier lowers the difficulty. A broken or destroyed weapon cannot be used: that leaves your spare weapon, or bare hands, which have no quality modifiers.
topic-shooting = Shooting
    .text = Four modifiers make up a shot's environment (REM): distance, weather, visibility and aiming movement. Their sum is subtracted from the difficulty, so a positive one helps. Past point-blank, distance goes by eighths of the weapon's range. A wind on a boundary takes the milder row. Set these in the duel's terms; the Fato can change them during the fight.
topic-aiming = Aiming
    .text = The more a shooter must turn to follow the target, the harder the shot. Unless the terms or the Fato fix the row, it follows from how far the target moved in their latest slot and how near they are. A target who has not moved is shot with still aim, but only by a shooter who has not moved in this slot either, whatever row is fixed. The modifiers are the book's; the metres that pick a row are ours.
topic-trampling = Knocking down and trampling
    .text = Trampling is a melee attack with the feet, made as a bonus action after your main one. The rest is ours. It needs an adjacent prone enemy, who need not be the one you attack, and ignores your weapon's quality. To floor someone, add “knock down” to a melee attack: it is harder, and a hit leaves them prone until the end of the next turn. For that turn they crawl, and cannot trample or knock down. They then get up, unless they chose to wait.
topic-gear = Weapons and armour
    .text = The chapter lists no gear, so all of it is ours and a server may add its own. A weapon with a range is a ranged one; any other strikes within its reach. An attack may name your spare weapon, which then stays in hand, or bare hands. Armour adds to melee and ranged defence. Heavy gear costs initiative, and heavy armour speed too.
