## The story

choice-story = Story
choice-story_markdown = Story, in Markdown
choice-story_bbcode = Story, in BBCode for a forum
button-story = 📖 The story
button-as-story = As a web page
button-as-story_markdown = As Markdown
button-as-story_bbcode = As BBCode, for a forum
story-file = story-{ $number }
story-is-for-the-channel = A duel's story is for those who can read its channel. Ask for it there.
story-goes-on = The fight goes on…
story-someone = someone

## The reasons for an audit's numbers

story-house-rules = House rules in force
story-key = Key
audit-key =
    ‹book› is in the game's chapter, ‹site› is elsewhere in its published rules, and ‹house› is this bot's own where they are silent.
    ‹changed here› is a house value that this server had changed or added when the duel was agreed, or a number worked out from one.
    ‹sheet› is on the fighter's sheet. ‹Fato #3› is the ruling at entry #3, whose author and reason follow.
    Before a “d” is the number of dice, and after it their sides. Round brackets say why there are so many, and square ones hold the faces.
    ✓ marks a face that counts as a success. The end of its line says which faces do, and why.
    ! marks a highest face, which adds another die.
    “needs” gives the number that a total is compared with.
    ? is a number from a sheet that is hidden from you, and ≈ is such a fighter's health to the nearest quarter above.
    A withdrawn entry was taken back by the Fato. It stays in the log, and no longer counts.
why-success = { $compared ->
    [under] a face of { $face } or less is a success
    [equal] a face of { $face } is a success
   *[over] a face of { $face } or more is a success
}
why-health = Health: { $sum }.
why-training = Hits that they can take in training: { $sum }.
why-carried = Comes with { $amount } damage from earlier fights, and so starts at { $left }/{ $full }.
why-health-of = { $who }, health: { $sum }
why-damage = − { $amount } damage
why-hits = − { $amount ->
    [one] 1 hit
   *[other] { $amount } hits
}
why-healing = + { $amount } healed
why-refilled = + { $amount } that the rules give back
why-drained = − { $amount } that the rules take
