import logging

from bot.logs import Redacting


def test_the_log_hides_the_bots_token_and_interactions_tokens_even_in_tracebacks():
    error = OSError("Bot hunter2 at /api/v10/webhooks/42/aW50ZXJhY3Rpb24?wait=1 and /interactions/7/c2Vjb25k/callback")
    record = logging.LogRecord("bot", logging.ERROR, "", 0, "Failed with %s", ("hunter2",), (OSError, error, None))
    line = Redacting("hunter2").format(record)
    assert "Failed with [token]" in line
    assert "Bot [token] at /api/v10/webhooks/42/[token]?wait=1 and /interactions/7/[token]/callback" in line
