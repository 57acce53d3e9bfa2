## Where the bot or a member cannot post

bot-is-not-here = This server has my commands, but I am not a member of it, so I cannot post here. Someone with the Manage Server permission can [add me](<{ $url }>).
saved-but-thread-is-private = ⚠️ It is saved, but not posted yet: I am not in this private thread. Mention { $bot } in a message here to let me in, and I will post what is waiting.
saved-but-thread-is-locked = ⚠️ It is saved, but not posted yet: this thread is locked. I will post it once a moderator unlocks the thread.
saved-but-posts-wait = 📬 It is saved, but my last post in { $channel } did not get through, so it may have to wait.
thread-is-private = ⚠️ I am not in this private thread, so I cannot post in it. Mention me in a message here to let me in.
you-may-not-write = You may not send messages in that channel, so I cannot post your words there.
card-not-posted = -# Discord would not take this card. /duel status shows the fight, and its log keeps what was written.

## Who runs the bot

operator-contact = To reach whoever runs this bot: { $contact }
operator-policy = Privacy policy: <{ $url }>
config-bad-contact = “contact” must be a text of at most 200 characters, in quotes.
config-bad-privacy_policy = “privacy_policy” must be a web address that starts with https://, of at most 300 characters, in quotes.

## Limits

too-many-drafts = You have { $most } unsent drafts, as many as I keep, so this one is not stored. Send or discard some from /duel mine, or download them all with the button.
button-drafts-out = Download and clear my drafts
drafts-taken-out = Here are your unsent drafts ({ $count }). Save the file now: I no longer keep them.
no-drafts-left = You have no unsent drafts.
too-many-challenges = You have { $most } unanswered challenges, as many as you may: { $text }. Take one back by giving its number to /duel decline, or wait for an answer.
too-many-bouts = You have { $most } bouts under way, as many as you may: { $text }. End one by giving its number to /duel surrender.
too-many-staged = You are setting up { $most } fights, as many as you may: { $text }. Start one or call one off first.
too-many-fights-today = You have started { $most } fights in 24 hours, as many as you may. Try again later.
too-many-changes-today = You have changed your characters { $most } times in 24 hours, as often as you may. Try again later.
too-many-asides = You have added { $most } posts, corrections and changes to this duel outside your moves, as many as you may. Your moves can still carry prose.
too-many-requests = You have { $most } requests to join this fight, as many as you may. Wait for an answer, or take them back with /duel decline.
too-many-sealed-texts = { $most } of your texts are waiting to be revealed in this duel, as many as I hold. Make this choice without prose, and post it afterwards.
too-many-modifiers = { $who } has { $most } modifiers, as many as a fighter may. A modifier of 0 lifts them all; then give their sum as one.
too-many-posts-wait = { $most } posts are already waiting for this channel. Try again once they are out.
export-too-dense = This file is far more crowded than any export of mine, so I did not read it. Get a fresh one with /audit export.
