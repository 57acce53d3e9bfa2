## Lasting wounds left out, and gear that a world lacks

option-no_wounds = no lasting wounds
    .aliases = no wounds, without wounds, without lasting wounds, wounds off, at full health, full health
    .hint = Nobody brings wounds from earlier duels, and this one leaves none.
value-hidden = hidden gear
    .aliases = hidden, hide
gear-is-hidden = This server's world has no { $gear_name }. Choose something else.
cannot-be-hidden = “{ $text }” cannot be hidden. Only published gear can: a row that this server added is removed instead.
hiding-leaves-no-preset = Every preset would have hidden gear. First add a preset without it, or change one.
