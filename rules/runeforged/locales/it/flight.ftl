value-flight = difficoltà della fuga
value-chased = con un avversario a un movimento di distanza
value-clear = senza avversari così vicini
no-flight-without-movement = Non puoi fuggire finché il tuo movimento è 0.
death-or-first-blood = Un duello non può essere sia all'ultimo sangue sia al primo. Scegline uno.
topic-flight = La fuga
    .text = Regola della casa. Se puoi muoverti, puoi spendere tutte le azioni che ti restano per tentare la fuga. Tira un d20 e somma la destrezza; è più difficile se un avversario può raggiungerti con un solo movimento. Se riesci lasci lo scontro; altrimenti resti senza azioni per reagire. Ogni altra azione che descrivi ne costa una.
