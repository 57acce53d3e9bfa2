## Standing up, falling back, bandaging and forgoing

move-stand = Stand up
    .aliases = get up, rise
    .hint = Get off the ground, which ends its −20. It takes your action.
move-retreat = Fall back
    .aliases = back away, move away, step back
    .hint = Open the distance from the nearest enemy. You must be out of the melee.
move-bandage = Bandage
    .aliases = bandage a wound, dress a wound, first aid
    .hint = A dexterity roll mends some of your fresh damage, or that of an ally beside you.
move-forgo = Forgo
    .aliases = give up the action
    .hint = Give up the action you declared. Your priority does not change.
move-go_ahead = Go ahead
    .hint = Do what you declared.
field-ask_first = ask me first
    .aliases = ask me
    .hint = When your turn comes you may go ahead or forgo, unless you have rolled for priority.
field-ability = ability
    .aliases = skill
    .hint = A secondary ability is rolled together with its primary. A Fato may name another.
ability-dexterity = dexterity
    .aliases = dex
ability-agility = agility
    .aliases = agi
ability-constitution = constitution
ability-shooting = shooting
ability-throwing = throwing
ability-brawling = brawling
ability-athletics = athletics

prompt-last-call = Your turn has come: go ahead with what you declared, or forgo it.
prompt-helpless = You are immobilised: you can only wait, or try some other action.

stands-up = { $who } stands up.
retreats = { $who } falls back to { $metres } m from { $target }.
bandage-succeeds = { $who } ties a bandage.
bandage-fails = { $who } tries to tie a bandage, and it does not hold.
bandaged = The bandage mends { $amount } of { $who }'s damage.
cannot-act = { $who } is immobilised, and loses the action.
action-is-void = What { $who } meant to do is no longer possible.
roll-bandage = bandaging

mark-stand = stands up
mark-retreat = falls back
mark-bandage = bandages { $target }
mark-ability = with { $term_name }

already-standing = You are not on the ground.
bound-cannot-stand = You are bound, and standing up does not free you. Try “Other action”, for a Fato to judge.
no-room-to-retreat = You are cornered, with no room to fall back.
break-off-to-retreat = You are in melee. To leave it, guard and disengage; then you can fall back.
nothing-to-bandage = Neither you nor an ally beside you has a wound from this fight that is still to be bandaged.
cannot-bandage = You cannot bandage { $target }: it must be you or an ally beside you, with a wound not yet bandaged.
helpless-cannot-act = You are immobilised. You can only wait, or try some other action.
action-cannot-change = This round's declarations are confirmed and cannot change. Go ahead, or forgo your action.
