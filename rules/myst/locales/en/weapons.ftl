## Choosing, throwing, drawing and picking up weapons

move-throw = Throw
    .aliases = hurl
    .hint = Throw a knife or hatchet that you hold or, out of a melee, a stone. It flies last.
move-draw = Draw
    .aliases = draw weapon, draw a weapon, unsheathe, switch weapon, swap weapon
    .hint = Take a spare weapon or shield in hand. The weapon cannot parry until the next round.
move-pick_up = Pick up
    .aliases = grab
    .hint = Take a thrown weapon that lies here, a stone or an improvised weapon. It needs a roll.
field-weapon = weapon
    .aliases = with
weapon-automatic = whichever reaches
field-off_hand = off hand
    .aliases = other hand
    .hint = Hold it as a second weapon. It must be a light one.

prompt-bare = Declare your action. Your { $weapon_name } cannot be used here, so an attack is bare-handed.
prompt-throw = Declare your action. From here an attack throws your { $weapon_name }, which leaves your hand.

readies = { $who } takes the { $weapon_name } in { $hand ->
    [off] the off hand
   *[main] hand
}{ $gone ->
    [none] .
   *[other] , and puts aside: { $gone_name }.
}
weapon-falls = { $who }'s { $weapon_name } lies at { $target }'s feet.
pick_up-succeeds = { $who } gets hold of it.
pick_up-fails = { $who } reaches for a weapon, and does not get hold of it.
roll-pick_up = picking up

note-ground = on the ground: { $weapon_name }
mark-holds = in hand: { $weapon_name }
mark-with = { $weapon ->
    [none] bare-handed
   *[other] with the { $weapon_name }
}
mark-throws = throws the { $weapon_name }
mark-draw = draws the { $weapon_name }
mark-pick_up = picks up the { $weapon_name }
detail-carried = spare: { $weapon_name }

nothing-to-draw = You carry no spare weapon. They are listed on the sheet, under “Spare weapons”.
nothing-to-pick_up = There is nothing here to pick up.
nothing-to-throw = You hold nothing that can be thrown. In a melee a stone must be picked up first, which takes an action.
not-carried = You have no { $weapon_name }.
not-lying-here = No { $weapon_name } lies where you stand.
already-in-hand = The { $weapon_name } is already in your hand.
not-for-throwing = The { $weapon_name } cannot be thrown.
draw-it-first = The { $weapon_name } is not in your hand. Draw it first, which takes an action.
pick-it-up-first = You hold no { $weapon_name }. Pick one up first, which takes an action.
choose-throw = To throw a { $weapon_name }, choose “Throw”.
no-room-for-a-second = A second weapon needs a one-handed weapon in your main hand.
second-blow-follows-the-main = The second weapon's blow follows only a melee attack with the main weapon.
out-of-reach-and-range = { $target } is out of reach, at a distance of { $metres } m, and out of range of a throw, which carries { $high } m. Approach first.
drawn-too-late = You cannot parry with the { $weapon_name }: a weapon must have been in hand since the round began.
