"""What a Fato can set in a fight, for the panel to list and for the ruling to read."""

from rules.core.referee import Referee

#: What `/fato condition` can change besides the rule set's conditions and options.
DAMAGE, HEALING = "damage", "healing"


def changeable(referee: Referee) -> dict[str, str]:
    """Everything that `condition` can set, each with the scope of its name."""
    ruleset = referee.ruleset
    scopes = dict.fromkeys((DAMAGE, HEALING), "name") | dict.fromkeys(ruleset.conditions, "condition")
    scopes |= {key: "pool" for key in ruleset.pools if key not in scopes}
    return scopes | dict.fromkeys(ruleset.circumstances, "option")
