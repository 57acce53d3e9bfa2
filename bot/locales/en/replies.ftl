done = Done.
unexpected-error = Something went wrong on my side. Check /duel status before trying again, and tell whoever runs this bot if it goes on.
cannot-save = I could not write to my database, so nothing changed. Try again shortly, and tell whoever runs this bot if it goes on.
button-is-old = That button is out of date. /duel status has the current ones.
button-is-not-for-you = That button is for another fighter's choice. /duel status shows what you can do.
bot-lacks-permissions = I need these permissions in that channel first: { $permission_name }.
saved-but-cannot-post = ⚠️ It is saved, and will be posted once I have these permissions here: { $permission_name }.
posts-are-waiting = 📬 Some cards are waiting to be posted. If their channel is gone, /duel move brings the duel here.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links

## Characters

character-created = **{ $name }** is ready.
character-chosen = You now play **{ $name }** by default.
character-deleted = **{ $name }** is deleted.
character-restored = **{ $name }** is back.
character-in-use = in use
no-characters = You have no character yet. Make one with /character create.
player-has-no-characters = That player has no character here.
no-such-character = No character is called “{ $text }”.{ did-you-mean } /character list shows yours.
which-character = That could be more than one character: { $name }. Pick one from the list.
bad-name = A name needs from 1 to { $most } characters.
character-name-taken = There is already a character called “{ $name }” for these rules. Choose another name.
too-many-characters = A player can keep at most { $most } characters here. Delete one first.
character-is-busy = { $name } is already in a fight. Wait for it to end, or use another character.
character-was-deleted = { $name } has been deleted, and wounds last on this server. Bring the character back, or use another.
character-is-out = { $name } is out of this fight and cannot enter it again. A Fato can take that back with /fato undo.
character-not-approved = The sheet of { $name } is still waiting for staff to approve it.
character-has-other-rules = { $name } is a character for { $text }, and this fight is under { $near }.
needs-a-character = That player has no character for these rules yet. They can make one with /character create.
preset-offer = You have no character for { $ruleset } yet. Pick a preset and fight under your own name:

## Challenges

challenge-sent = Your challenge is made.
challenge-accepted = The duel begins.
challenge-needs-confirming = Your opponent had not seen this sheet, so they must confirm it.
language-hint = Cards here follow the server's language. Its managers can change it with /setup language.
cannot-challenge-yourself = You cannot challenge yourself. To practise, use /duel spar.
cannot-challenge-a-bot = You cannot challenge a bot. To practise, use /duel spar.
channel-is-busy = Duel { $number } is being fought in this channel. Use another channel or a thread.
already-challenged = Your challenge { $number } to them is still open. Take it back with /duel decline to make another.
no-challenge-for-you = No challenge is waiting for you in this channel.
which-challenge = Several challenges are open for you here: { $text }. Tap a card's button, or give its number.
not-your-challenge = This challenge is between two other people.
challenge-awaits-other = This challenge is waiting for your opponent's answer.
challenge-is-closed = That challenge is no longer open.
bad-pace = “{ $text }” is not a pace. Write something like 10 min, 48h or 3 days (up to 30), or untimed.
join-asked = Your request is made. The other side, or the Fato, must agree.
join-done = They are in.
join-consent-noted = Your side agrees. Another has yet to.
request-is-closed = That request is no longer open.
not-yours-to-consent = Only the other side or the Fato can answer this request.
one-side-each = All your fighters must be on the same side.
fato-cannot-fight = The Fato of a duel cannot have a character in it.
not-while-sparring = That is not possible in a sparring bout. To stop, use /duel surrender.

## Moves

no-duel-here = There is no duel in this channel. Start one with /duel challenge.
challenge-not-accepted = The challenge here has not been accepted yet. /duel status shows it.
no-such-duel = This server has no duel { $number }.
duel-is-elsewhere = That duel is in another channel. Ask from there.
duel-not-started = That fight has not begun.
duel-is-frozen = The duel is frozen, and goes on when it is resumed.
not-your-duel = You are not in this duel. To take part, use /duel join.
not-your-fighter = You do not play { $who }.
not-your-turn = It is not your turn: the duel is waiting for { $who }.
not-your-message = You can only use a message that you wrote, or one sent through Tupperbox, PluralKit or the like.
which-fighter = For which of your fighters?
draft-kept = Your prose is kept as a draft.
draft-attached = Here is your prose, so that you need not write it again.
prose-is-empty = There is no text there.
no-prose-to-correct = You have no prose to correct there.
standing-off = None: ask me each time
standing-defence-set = From now on, { $who } answers with “{ $move_name }” at once whenever it is on offer. You can add prose afterwards with /duel write.
standing-defence-off = { $who } has no standing defence, and will be asked each time.
no-defences-in-ruleset = These rules never ask for a defence.

## Ending and freezing

truce-already-offered = You have already offered a truce.
no-truce-on-offer = That offer of a truce has lapsed. Make a new one with /duel truce.
truce-with-npcs = Only the Fato can agree to a truce for NPCs, with /fato end.
no-opponent-left = No opponent is left in the fight. It ends as soon as the last outcome is settled.
already-frozen = The duel is already frozen.
not-frozen = The duel is not frozen.
no-freezes-left = You have frozen this duel as often as you may ({ $most }). A Fato can still take it with /fato take.
frozen-no-role = The duel is frozen. This server has no Fato role to call, so ask one of its managers.
fato-has-the-duel = A Fato has this duel, and decides when it goes on.
only-under-a-fato = This fight can go on only under a Fato.
too-early-to-settle = The duel is still waiting for a Fato. Its card says when the players may settle it.
you-froze-it = Only the other side can close a duel that froze because of yours, unless it is still frozen { $when }. You can resume it or surrender.
duel-is-here = That duel is already in this channel.
mine-none = You are in no fight now.
mine-owed = { $status ->
    [challenge] ▶️ The challenge waits for **your** answer.
    [running] ▶️ It is **your** turn.
   *[other] ▶️ It waits for **you** as its Fato.
}
mine-waiting = { $status ->
    [running] Waiting for others.
    [frozen] ❄️ Frozen.
   *[other] Not yet begun.
}
mine-by = Deadline { $when }.
mine-drafts = Your drafts:

## Contests

ruleset-has-no-contests = Those rules have no contests. These do: { $text }.
bad-contestant = “{ $text }” needs a name and then a score, as in Ada 15+20 or Guard 2: 12.
contest-needs-rivals = A contest needs from 2 to { $most } contestants, with commas between them.

## Setting up

needs-manage-server = Only someone with the Manage Server permission can do that.
role-is-everyone = Choose a role other than the one that everybody has.
role-cannot-be-pinged = ⚠️ To let a freeze call that role, turn on “Allow anyone to @mention this role” in its settings.
settings-title = Fato on this server
settings-managers = whoever manages the server
settings-summary =
    Fato: { $fato }
    Staff: { $staff }
    Staff channel: { $channel }
    Language: { $language_name }
    Pace: { $pace }
    Odds: { $odds_name }
    Approval of sheets: { $approval_name }
    Lasting wounds: { $wounds_name }
