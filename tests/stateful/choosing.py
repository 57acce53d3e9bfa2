"""Turns a number that Hypothesis drew into the next action and its scene.

Most actions suit few scenes, and a fight needs many moves for each ruling, so one Hypothesis rule for each action
would mostly be refused. Low numbers run errands: they take an action that this example has not carried out yet, or
one that leads to it. Hypothesis begins with all zeros and shrinks towards them, so its first example is a tour of
every action. Other numbers pick by weight among the actions that suit some scene.
"""

from bisect import bisect
from collections import Counter
from itertools import accumulate

from tests.stateful.catalogue import ACTIONS
from tests.stateful.scene import Scene

CHOICES = 1000
ERRANDS = 80
#: How many steps an example spends on reaching one action before it gives that errand up.
PATIENCE = 20
#: What clears a channel for a new duel, when the one there has refused an errand twice. The first that suits is taken.
CLEARING = ("call_the_tournament_off", "call_off", "end")
#: Of every scene's share of the steps: each channel at home, and then next door.
SHARES = (10, 1, 2, 0.2)


class Chooser:
    def __init__(self, world, favoured=()):
        self.world, self.favoured = world, favoured
        self.done, self._spent, self._goal = set(), Counter(), None
        self._refused_in = []

    def note(self, action, scene, refused):
        if refused:
            self._refused_in.append(scene.channel)
        else:
            self.done.add(action.name)
            self._refused_in.clear()

    def choose(self, choice, random):
        """An action and its scene, or None at the end of a tour."""
        world = self.world
        scenes = [Scene(world, server, each, random) for server in world.servers for each in server.channels]
        errand = self._errand(scenes, random) if choice < ERRANDS else None
        if errand or not choice:
            return errand
        point = (choice - ERRANDS) / (CHOICES - ERRANDS) if choice >= ERRANDS else choice / ERRANDS
        return self._by_weight(scenes, point)

    def _errand(self, scenes, random):
        """The next step of the errand in hand, or else of the nearest. They are run at home if they can be."""
        for scene in (each for each in scenes if self._refused_in.count(each.channel) >= 2):
            if clearing := next((ACTIONS[name] for name in CLEARING if ACTIONS[name].when(scene)), None):
                return clearing, scene
        wanted = [each for each in ACTIONS.values() if each.name not in self.done and self._spent[each.name] < PATIENCE]
        random.shuffle(wanted)
        home = [each for each in scenes if each.server is self.world.home]
        ways = {each.name: way for each in wanted if (way := _way_to(each, home) or _way_to(each, scenes))}
        if not ways:
            return None
        if self._goal not in ways:
            self._goal = min(ways, key=lambda name: ways[name][0])
        self._spent[self._goal] += 1
        return ways[self._goal][1:]

    def _by_weight(self, scenes, point):
        menu = [
            (action, scene, share * action.weight * (8 if {action.name, action.feature} & set(self.favoured) else 1))
            for scene, share in zip(scenes, SHARES, strict=True)
            for action in ACTIONS.values()
            if action.when(scene)
        ]
        totals = list(accumulate(weight for _, _, weight in menu))
        return menu[bisect(totals, point * totals[-1])][:2]


def _way_to(goal, scenes):
    """How far off the goal is, and the nearest action on the way that suits a scene, with that scene."""
    level, met = [goal], {goal.name}
    for distance in range(len(ACTIONS)):
        if found := next(((action, scene) for scene in scenes for action in level if action.when(scene)), None):
            return distance, *found
        names = [name for action in level for name in action.after if name not in met]
        level, met = [ACTIONS[name] for name in names], met | set(names)
    return None
