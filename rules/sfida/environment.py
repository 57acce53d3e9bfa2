"""The ranged attack's environment modifier: REM = distance + weather + visibility + aiming movement."""

from rules.core.rolls import BOOK, Term
from rules.sfida import gear
from rules.sfida.sheet import Aiming, Options
from rules.sfida.state import Fight, Fighter
from rules.sfida.values import Values


def terms(fight: Fight, fighter: Fighter, target: Fighter, gap: float) -> tuple[Term, ...]:
    """REM's four parts as terms of a difficulty, from which they are subtracted."""
    values, options = fight.values, fight.state.options
    band = distance_band(values, gap, gear.reach(fight, fighter))
    sky = weather(values, options)
    aim = options.aiming or aiming(values, target.moved, gap)
    if fighter.turn.stepped:
        aim = on_the_move(values, aim)
    return (
        Term(f"bands-{band}", -values.bands.get(band, values.point_blank).modifier, BOOK),
        Term(f"weather-{sky}", -values.weather[sky].modifier, BOOK),
        Term(f"sight-{options.visibility}", -values.visibility[options.visibility].modifier, BOOK),
        Term(f"aim-{aim}", -values.aiming[aim].modifier, BOOK),
    )


def distance_band(values: Values, gap: float, weapon_range: float) -> str:
    """RDAM's row for a target in range. It goes by the fractions: the percentages beside them are rough."""
    if gap <= values.point_blank.metres:
        return "point_blank"
    return next(key for key, band in values.bands.items() if 8 * gap <= band.eighths * weapon_range)


def weather(values: Values, options: Options) -> str:
    """RLWM's row. A wind on a boundary takes the milder one, and rain rules out the mildest."""
    rows = [key for key, row in values.weather.items() if not (options.rain and row.needs_dry)]
    return next((key for key in reversed(rows) if options.wind > values.weather[key].wind_over), rows[0])


def aiming(values: Values, moved: float, gap: float) -> Aiming:
    """RAMM's row. The chapter says only slow or fast, near or far: the metres for those words are ours."""
    paces = [pace for pace in values.paces.values() if moved > pace.moved_over]
    if not paces:
        return "still"
    pace, zones = max(paces, key=lambda each: each.moved_over), values.zones
    columns = ((zones.very_near, pace.very_near), (zones.near, pace.near), (zones.midway, pace.midway))
    return next((row for limit, row in columns if gap <= limit), pace.far)


def on_the_move(values: Values, row: Aiming) -> Aiming:
    """RAMM's first row is for a shooter who keeps still. One who has moved gets `moving_aim` at best."""
    return min(row, values.moving_aim, key=lambda each: values.aiming[each].modifier)
