"""The kinds of scene that many actions wait for."""


def free(scene):
    """A new duel would be in nobody's way."""
    return scene.status in (None, "ended", "unready", "cancelled")


def running(scene):
    return scene.status == "running"


def frozen(scene):
    return scene.status == "frozen"


def under_way(scene):
    return scene.status in ("running", "frozen")


def ended(scene):
    return scene.status == "ended"


def with_players(scene):
    """Under way, with two sides and a player's fighter standing."""
    return under_way(scene) and bool(scene.players()) and len({seat.side for seat in scene.in_fight()}) > 1


def may_yield(scene):
    return with_players(scene) and not scene.duel.curtain


def someone_is_due(scene):
    return running(scene) and bool(scene.seen.pending)


def outcome_is_held(scene):
    return under_way(scene) and scene.seen.held is not None


def chaired(scene):
    return under_way(scene) and scene.duel.fato is not None
