"""Rulebook files share one interpreter, so each gets a part of the seeds, unless pytest is run with --thorough."""

SHARE = {"of_files": 0.1}


def tries(referee, count):
    return range(max(min(count, 2), round(count * SHARE["of_files"])) if referee.ruleset.text else count)
