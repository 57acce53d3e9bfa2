"""How much a rulebook file may hold and do. The limits on dice are in `rules.formula.limits`."""

FORMAT = 1

MAX_BYTES = 64 * 1024
#: Entries in one section, rows in one table or choice, and items in one list.
MAX_ENTRIES = 100
MAX_SHEET_FIELDS = 60
MAX_POOLS = 8
MAX_PRESETS = 25
MAX_CONDITIONS = 50
MAX_EFFECTS = 20
MAX_OPTIONS = 6
MAX_OPTION_ROWS = 25
#: The different fields among the rows of one slot.
MAX_COLUMNS = 30
#: What one fighter may have on offer, so that it fits one message's buttons.
MAX_OFFERED = 20

MAX_KEY = 30
MAX_NAME = 30
MAX_SENTENCE = 300
MAX_TEXT = 1500

MAX_FORMULA = 500
#: A step is one number, name or sign. A formula counts those of all that it names.
MAX_STEPS = 2000
MAX_HEIGHT = 60
#: All the formulas of a file, as they are compiled.
MAX_COMPILED = 100_000
#: Past this many problems, the rest of the file is left unread.
MAX_PROBLEMS = 400
#: All that must be worked out to list the moves on offer.
MAX_STEPS_TO_OFFER = 5000
MAX_VALUE = 1_000_000_000

MAX_BLOWS = 10
MAX_ACTIONS = 10
MAX_DURATION = 100
MAX_REROLLS = 10
#: The moves that effects may set off in one turn.
MAX_FOLLOW_UPS = 20
MAX_ROUNDS = 200
#: The steps between two choices by anyone. A die and a sentence count as several.
MAX_EFFORT = 60_000
DIE_EFFORT, SENTENCE_EFFORT = 5, 100

#: Odds that would take more steps than this are left out.
MAX_ODDS_EFFORT = 60_000
#: And all the odds that are worked out at one stop of a fight.
MAX_ODDS_AT_A_STOP = 300_000
