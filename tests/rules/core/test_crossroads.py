from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from rules.core import crossroads
from rules.core.crossroads import Spot

metres = st.integers(0, 400).map(lambda tenths: tenths / 10)
spots = st.builds(Spot, st.sampled_from("abc"), metres)


def test_any_number_of_sides_start_equally_far_apart():
    walkers = [SimpleNamespace(side=side, spot=crossroads.home(side, 7)) for side in "abcd"]
    assert {crossroads.gap(one, other) for one in walkers for other in walkers if one is not other} == {7}


@given(spots, spots, metres, st.booleans())
def test_walking_changes_the_gap_by_its_length_and_never_passes_the_other(here, there, length, away):
    walker, other = SimpleNamespace(side="a", spot=here), SimpleNamespace(side="b", spot=there)
    before, step = crossroads.gap(walker, other), -length if away else length
    walker.spot = crossroads.walked(walker, other, step)
    assert crossroads.gap(walker, other) == round(max(0, before - step), 6)
