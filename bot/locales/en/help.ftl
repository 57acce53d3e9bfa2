help-playing =
    I referee fights that you play by writing. You describe a blow or a defence; I roll, give the outcome and show the working.

    {"**"}1. Make a character{"**"} with `/character create`, or bring yours with `/character import`.
    {"**"}2. Challenge someone{"**"} with `/duel challenge`, or practise against me with `/duel spar`.
    {"**"}3. When you are pinged,{"**"} reply to the card with your post and a tag such as `[attack]`, or tap a button and write in its form. `/declare` and `/defend` do the same, and take tags such as `[feint]`.

    `/duel status` shows the fight, and `/duel mine` where it is your turn.
    `/rules` explains a rule, and `/odds` compares your options.
    `/duel freeze` stops a disputed fight and calls a human Fato.
    `/duel truce` and `/duel surrender` end it early.
    `/privacy erase` deletes your data.

    If a move is refused, your prose is kept as a draft.
help-moderating =
    `/fato queue` lists the duels that wait for you. `/fato take` seats you in this channel's duel and opens a private panel with every control.

    `/fato hold` makes outcomes wait for you, to publish, narrate or change.
    `/fato modifier`, `/fato condition` and `/fato test` weigh in.
    `/fato overrule` changes an outcome, and `/fato undo` takes back an exchange.
    `/fato npc` adds NPCs, and `/fato stage` sets up a fight with no challenge.
    `/fato act`, `/fato remove` and `/fato admit` handle absent and late players.
    `/fato resume` lets play go on, and `/fato end` closes the duel.

    Every ruling needs a reason, which is posted and logged. You cannot rule on your own character's fight.
help-managing =
    `/setup roles` names who may be a Fato and who may audit. Until then, those who manage the server are both.
    `/setup language` sets the language of the cards, and `/setup pace` the time for a move.
    `/setup channel` names a channel for endings, freezes and rulings.
    `/setup options` turns odds, approval of sheets and lasting wounds on or off.
    `/setup house` changes the values that the rulebooks leave open.
    `/rulebook` takes your community's own rules, from one file.

    Staff find, read, export and verify fights with `/audit`.
