import pytest

from rules.bannoch_tempi import RULES


@pytest.mark.parametrize(
    "prose",
    [
        "Se paro, colpisco.",
        "Alzo lo scudo e se paro, attacco al fianco.",
        "Nel caso la difesa abbia buon fine eseguirà un ulteriore colpo.",
        "Qualora riuscisse a schivare, tenterebbe un affondo al petto.",
        "Para il fendente e poi colpisce alle gambe.",
        "Dopo aver parato, sferra un tondo.",
        "Colpirà al collo se la parata riesce.",
        "In caso di successo lo attaccherebbe ancora.",
        "If I parry, I strike.",
        "Should the dodge succeed, she will lunge at his throat.",
        "He blocks the cut and then strikes low.",
        "I'll stab him if my parry works.",
    ],
)
def test_prose_that_hangs_a_blow_on_another_actions_success_gets_a_note(prose):
    assert RULES.advise(prose).key == "advice-consequential"


@pytest.mark.parametrize(
    "prose",
    [
        "",
        "Tenta di parare il colpo con lo scudo.",
        "Prova a intercettare la spada, portando insieme un colpo contro il fianco.",
        "Si muove come se volesse parare, la lama pronta a colpire.",
        "Se riesce a parare l'attacco resterà in piedi.",
        "Spera di schivare. Se ne va il sorriso mentre colpisce.",
        "Avanza di un passo e poi tenta un affondo.",
        "She tries to parry the thrust.",
        "If he can dodge the attack he may yet live.",
        "He raises his blade as if to parry, and lunges.",
    ],
)
def test_a_single_attempt_gets_none(prose):
    assert RULES.advise(prose) is None
