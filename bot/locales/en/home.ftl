home-title = Fato
home-welcome = I referee fights that you play by writing: you describe the blow, and I roll and give the outcome. To start, practise with me or challenge someone. You need no character yet.
home-character = You are playing **{ $name }**.
home-here = { $situation ->
    [due] ▶️ In duel { $number } here, it is **your** turn. Reply to its card with your post and a tag, or tap a move.
    [fighting] You are in duel { $number } here, and it is someone else's turn.
    [frozen] ❄️ Your duel { $number } here is frozen.
    [watching] Duel { $number } is being fought here. To start your own, open /help in another channel or a thread.
    [challenged] ▶️ Challenge { $number } waits for **your** answer.
    [waiting] Your fight { $number } here has yet to begin.
    [proposed] Fight { $number } here has yet to begin.
    [fought] Your duel { $number } here is over, and the channel is free.
   *[free] This channel is free for a duel.
}
home-elsewhere = Your open fights on this server: { $count }{ $owed ->
    [0] .
    [one] , and **one waits for you**.
   *[other] , and **{ $owed } wait for you**.
}
home-needs-roles = ⚙️ This server has no Fato role yet, so those who manage it stand in. Name one with /setup roles.
home-which-rules = Under which rules?

## Buttons

door-home = 🏠 Home
door-move = ▶️ Make your move
door-status = Show the fight
door-answer = Answer the challenge
door-odds = Odds
door-write = Add prose
door-correct = Correct my prose
door-standing = Standing defence
door-truce = Offer a truce
door-freeze = Call a Fato
door-surrender = Surrender
door-challenge = ⚔️ Challenge someone
door-spar = Practise with the bot
door-join = Ask to join
door-story = Download the story
door-mine = My duels and drafts
door-rules = Rules
door-tournament = 🏆 Tournament
door-ladder = Ladder
door-roll = Roll dice
door-characters = My characters
door-create = Make a character
door-import = Import a sheet
door-show = Show a sheet
door-edit = Edit
door-use = Choose whom I play
door-export = Export
door-delete = Delete
door-erase = Erase my data
door-queue = ⚖️ Duels that wait
door-panel = ⚖️ Fato's panel
door-stage = ⚖️ Stage a fight
door-review = Sheets to approve
door-search = Search the logs
door-settings = Server settings
door-guide = How to play
door-playing = How to play
door-moderating = How to moderate
door-managing = How to set up

## Forms

door-ask-opponent = Whom you challenge
door-ask-ruleset = Rules
    .hint = Empty for those of your character.
door-ask-terms = Terms
    .hint = Such as training, first blood or 10 metres.
door-ask-pace = Time for each move
    .hint = Such as 10 min, 48h or untimed. Empty for the server's.
door-ask-level = Your opponent
door-ask-side = On whose side
door-ask-defence = Defence to make at once
door-ask-reason = Reason
    .hint = Everyone will see it.
door-ask-text = Your prose (optional)
    .hint = Sending this form gives up the duel.
door-ask-query = What to look up
    .hint = Empty for the list of topics.
door-ask-dice = Dice
    .hint = Such as 2d6+3 or 1d20+strength.
door-ask-name = Name
door-ask-preset = Preset
    .hint = The sheet to start from. You can edit it afterwards.
