"""How much one member can pile up on one server. `docs/limits.md` lists these for people."""

#: Unsent drafts of prose. They stay until they are posted or discarded.
DRAFTS = 100
#: Any other draft, such as an import's preview or an earlier version of a text, is there for a button's sake. Of each
#: kind only so many are kept, for so many days.
OLD_DRAFTS, OLD_DRAFT_DAYS = 30, 30
#: Their own challenges that are still unanswered, bouts under way, and fights being staged as a Fato.
CHALLENGES, BOUTS, STAGED = 15, 5, 25
FIGHTS_A_DAY = 200
#: A server's tournaments that are open for entries or under way.
TOURNAMENTS = 10
SHEET_CHANGES_A_DAY = 500
#: In one duel: posts, corrections and other entries that are no move, requests to join, and texts that lie sealed.
ASIDES, JOIN_REQUESTS, SEALED_TEXTS = 1000, 5, 50
#: A Fato's modifiers on one fighter.
MODIFIERS = 20
#: A Fato's kept NPCs and encounters for one rule set, and narrations before one fight.
BESTIARY, PROLOGUES = 100, 20
#: With so many posts queued for a channel, it takes no more rolls or contests.
WAITING_POSTS = 200
