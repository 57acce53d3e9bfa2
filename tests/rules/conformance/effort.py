"""Unless pytest is run with --thorough, a rule set gets a part of the seeds. Rulebook files share one interpreter."""

SHARE = {"of_files": 0.1, "of_built_ins": 0.4}


def tries(referee, count):
    return range(max(min(count, 2), round(count * SHARE["of_files" if referee.ruleset.text else "of_built_ins"])))
