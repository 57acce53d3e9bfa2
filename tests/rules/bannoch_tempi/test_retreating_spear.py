from tests.rules.helpers import Bout


def test_a_spearman_who_counters_while_stepping_back_is_safe():
    bout = Bout("bannoch-tempi", {"name": "A", "weapon": "sword"}, {"name": "B", "weapon": "spear"})
    bout.do("A", "attack").do("B", "counter", retreating=True)
    assert [(each["by"], each["hit"]) for each in bout.attacks] == [("A", False), ("B", True)]
