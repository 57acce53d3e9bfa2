## Posts in the channel, as moves

board-reply = 💬 Or reply to this card with your post and a tag, such as [{ $move_name }].
board-post-heard = ✒️ I have { $name }'s post: a tap on a move plays it.
post-link = the post
post-claimed = posted as { $text }, claimed by { $name }
post-is-public = This choice is secret under the rules, and your post is public. I have not played it.
post-answers-old-card = You replied to an earlier card. Is that post your move now?
post-while-frozen = The duel is frozen, so I have not played your post. You can once it is resumed.
post-has-a-doubt = I have not played your post: there is something to settle in private.
post-is-unreadable = Discord hides a reply from me unless it mentions me. If that was your move, choose *Apps → Use as my action* in its menu.
post-was-not-played = I could not play your post, and nothing has changed. Try *Apps → Use as my action* in its menu.
post-was-played = That post has already been played, at #{ $entry }.
not-your-post = That question is for whoever wrote the post.
question-settled = { $how ->
    [played] ✅ { $name } answered, and [the post]({ $url }) was played.
    [edited] ✏️ { $name } edited [the post]({ $url }), and I read it again.
   *[passed] { $name }'s [post]({ $url }) was not played as it stood.
}
question-dropped = A question here no longer needs an answer.
button-as-written = Play it as written
button-in-secret = Choose in secret
button-post-form = Open in a form
button-why = Show me
button-add-prose = ✒️ Add prose
form-from-post = From your post. Left as it is, it is linked and not posted again.
form-details-are-for = The choices below are those of “{ $move_name }”.
part-post = link to the post

## Cards that have been answered

truce-was-offered = 🏳️ **{ $who }** offered a truce.
truce-agreed = ✅ { $name } agreed.
truce-refused = ❌ { $name } said no.
truce-lapsed = ⌛ The offer has lapsed: { $why ->
    [ended] the duel is over.
   *[play] the fight went on.
}
truce-on-offer = 🏳️ A truce is on offer from { $who }{ $you ->
    [asked] , and waits for **your** answer.
   *[not] .
}
button-no-truce = Fight on
frozen-waits-for-you = ▶️ { $why ->
    [overdue] No Fato came, so it waits for **you** to resume or close it.
   *[yours] It froze on your account, so **you** can resume it.
}
join-agreed = ✅ { $name } agrees. Another side has yet to.
join-granted = ✅ { $name } let them in.
join-refused = ❌ { $name } said no.
join-withdrawn = ↩️ { $name } took the request back.
join-lapsed = ⌛ The request has lapsed.
approval-answered = { $verdict ->
    [yes] ✅ Approved by { $name }.
   *[no] ↩️ Sent back by { $name }.
}
approval-replaced = ✏️ The sheet changed before anyone answered.
prompt-trace = { $waits ->
    [turn] Duel { $number }: it was the turn of { $who }.
    [challenge] Challenge { $number } waited for an answer.
    [staging] The Fato was setting up fight { $number }.
    [frozen] Duel { $number } was frozen.
   *[running] Duel { $number } waited for the Fato.
}

## Small print

proof-line-open = 🔒 Hash of the dice's secret: `{ $hash }`
proof-line-closed = 🔓 Dice secret: { $secrets } · Log's head at #{ $entry }: `{ $hash }`
button-working = 🎲 Working
working-is-gone = The journal no longer has the working of that card.
settings-working = Working on the cards: { $working_name }
changed-working = Working on the cards
board-one-tap = ⚡ declares in one tap, and for good. To give it prose, reply to the card first.
hint-decision = 🆕 { $kind ->
    [defence] An attack is coming. Choose how to meet it, and then the dice or the rules decide:
    [sealed] Everyone chooses at once, in secret. Your options:
   *[choice] This kind of choice is new. Your options:
}
