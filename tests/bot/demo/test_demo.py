import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from typer.testing import CliRunner

from bot.cli import app


def test_the_automatic_demo_plays_a_whole_duel_and_prints_the_channel(ruleset):
    result = CliRunner().invoke(app, ["demo", "--auto", "--ruleset", ruleset])
    assert result.exit_code == 0, result.output
    for part in ("Challenge 1", "✒️ Ada", "✒️ Bruno", "🏁", "The dice's secret"):
        assert part in result.output


def test_an_unknown_rule_set_is_refused():
    result = CliRunner().invoke(app, ["demo", "--ruleset", "mist"])
    assert (result.exit_code, "Did you mean “myst”" in result.output) == (2, True)


def test_the_browser_demo_serves_its_page_and_stops_on_ctrl_c():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    # A shell that runs the tests in the background would have the demo ignore Ctrl+C.
    heed = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())[0]
            assert b"SimCord" in build_opener(ProxyHandler({})).open(address, timeout=30).read()
            demo.send_signal(signal.SIGINT)
            assert (demo.communicate(timeout=60)[1], demo.returncode) == ("", 0)
        finally:
            demo.kill()
