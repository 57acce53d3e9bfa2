"""Every payload fits Discord. SimCord refuses a message or a form that does not, and the rest is checked here."""

from tests.stateful.catalogue import invariant


@invariant
def nothing_failed(world):
    """A refused payload, a missing wording and an error in a handler are all only logged."""
    assert not world.warnings, world.warnings[0]
    world.env.raise_errors()


@invariant
def every_post_was_delivered(world):
    assert not world.sql("SELECT id FROM posts WHERE queue > 0"), "a post is stuck"


@invariant
def the_limits_that_simcord_leaves_out_are_kept(world):
    for request in world.requests:
        payload = request.json if isinstance(request.json, dict) else {}
        assert len(str(payload.get("nonce", ""))) <= 25
        choices = (payload.get("data") or {}).get("choices", [])
        assert len(choices) <= 25
        assert all(0 < len(each["name"]) <= 100 and len(str(each["value"])) <= 100 for each in choices)
        assert "everyone" not in (payload.get("allowed_mentions") or {}).get("parse", [])
