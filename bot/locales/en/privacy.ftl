cmd-privacy = privacy: What the bot keeps about you.
cmd-privacy-erase = erase: Erase your data from this server. You will be asked to confirm.
    .person = person: For staff: someone else. Paste their id if they have left.

erasing-others-is-for-staff = Only this server's staff can erase someone else's data.
erasure-question =
    Erase all that I keep about { $person } on this server? **This cannot be undone.**

    Characters to delete: { $characters }. Duels to take their name and words from: { $duels }.{ $open ->
        [0] {""}
       *[other] {" "}They will leave the fights still open ({ $open }), so their opponents may win.
    }
    Drafts, the history of their sheets and cards not yet posted go too.

    Moves and dice stay in each log, under no name. Messages already in channels, files already exported and the host's backups remain.
button-erase = Erase for good
erasure-done = The data is erased.
erasure-notice = Someone in this duel has had their data erased.
orphans-will-leave = Nobody plays { $who } any more. Resuming the duel takes them out of it.
erasure-cancels = Fight { $number } is called off: someone in it has had their data erased.
erasure-dropped-cards = An erasure dropped { $count ->
    [one] a card that was
   *[other] { $count } cards that were
} still to be posted. The log keeps what happened.
erased-fighter = Nameless { $number }
erased-person = someone erased
erased-text = erased
erasure-is-old = That confirmation has lapsed, and nothing was erased. Use /privacy erase again.
erasure-done-but-log = The data is erased. Something, such as a backup, is reading the database, so its last traces will leave the disk when that has finished.
the-operator = whoever runs the bot
