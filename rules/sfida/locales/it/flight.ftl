value-flight = difficoltà della fuga
term-flight = fuga
term-pursuit = velocità di chi insegue
no-flight-from-the-ground = Hai cominciato il turno a terra: potrai fuggire solo dal prossimo.
topic-flight = La fuga
    .text = Regola della casa. Puoi dedicare l'intero turno alla fuga, purché tu non lo cominci a terra. Quando tocca a te, tira il dado e somma la tua velocità. Alla difficoltà si aggiunge la velocità del più rapido fra gli avversari che ti raggiungerebbero con uno spostamento. Se riesci lasci lo scontro; altrimenti il turno è perso.
