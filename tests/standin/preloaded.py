"""What a fork server loads once, so that each `fato run` that is forked from it starts in a third of the time."""

import os
import sys

from bot import running, tree
from tests.standin import launch

tree._cog_classes()
running.warm_up()


def run(folder, log, variables):
    os.chdir(folder)
    os.environ.update(variables)
    descriptor = os.open(log, os.O_WRONLY | os.O_APPEND)
    for each in (1, 2):
        os.dup2(descriptor, each)
    sys.argv = ["fato", "run"]
    launch.main()
