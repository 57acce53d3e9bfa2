"""How much one member can pile up on one server. `docs/limits.md` lists these for people."""

#: Unsent drafts with prose in them, and the days for which any draft is kept.
DRAFTS, DRAFT_DAYS = 50, 90
#: Of each other kind of draft, and of those already sent, only the latest are kept, for their buttons' sake.
OLD_DRAFTS = 30
#: Their own challenges that are still unanswered, bouts under way, and fights being staged as a Fato.
CHALLENGES, BOUTS, STAGED = 15, 5, 25
FIGHTS_A_DAY = 200
SHEET_CHANGES_A_DAY = 500
#: In one duel: posts, corrections and other entries that are no move, requests to join, and texts that lie sealed.
ASIDES, JOIN_REQUESTS, SEALED_TEXTS = 1000, 5, 50
#: A Fato's modifiers on one fighter.
MODIFIERS = 20
#: With so many posts queued for a channel, it takes no more rolls or contests.
WAITING_POSTS = 200
