correction-ambush = Un'imboscata dura fino al primo colpo dello scontro, e chi attacca o mira prima di allora non è più alla sprovvista.
correction-sudden_shot = Anche un tiro può essere improvviso, in un'imboscata o contro chi è disarmato, e ha allora due successi automatici.
correction-instant_weapon = Un'arma istantanea estratta contro un avversario disarmato rende l'attacco improvviso in qualsiasi momento dello scontro.
correction-riders_shot = Il tiro di chi è in sella richiede il test di destrezza, e fa 2 danni in più a chi è a piedi.
correction-shot_from_a_posta = La posta vale per i tiri come per i colpi.
correction-off_hand_shot = Con due armi da tiro, il tiro della mano secondaria si aggiunge a quello della primaria, invece di sostituirlo.
