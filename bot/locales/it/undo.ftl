## Nel canale

verdict-undo-ruling = La decisione #{ $entry } è revocata. Tutto il resto si risolve di nuovo con gli stessi dadi.
verdict-take-back = L'annullamento #{ $entry } è revocato: lo scontro torna com'era.
verdict-correction = La decisione #{ $entry } ora precede lo scambio e vale per i suoi dadi.
verdict-set-damage = L'esito cambia: il colpo va a segno. Danni: { $amount }.
reinstated-mark = ↪️ **Di nuovo valido** da #{ $entry }.
ruling-cannot-stand = ❗ La decisione #{ $entry } decade: { $why ->
    [over] ora lo scontro finisce prima.
    [choose] dipendeva da mosse che vanno scelte di nuovo.
   *[no_longer] il combattente o l'azione a cui si riferiva non c'è più.
}
overruling-cannot-stand = ❗ L'esito di { $who } deciso dal Fato a #{ $entry } decade: { $why ->
    [choose] quella mossa va scelta di nuovo.
   *[no_longer] quel colpo o quel tentativo non avviene più.
}
test-comes-out-otherwise = ❗ La prova #{ $entry } ha gli stessi dadi, ma ora dà il risultato opposto.
hold-round = D'ora in poi gli esiti di ogni round aspettano il Fato ed escono tutti insieme.
board-round-held = ⚖️ Gli esiti del round sono in mano al Fato.
board-curtain = Il Fato darà gli esiti a fine round. La salute indicata non ne tiene ancora conto.
round-is-untold = Potrai farlo quando il Fato avrà dato gli esiti di questo round.
entry-hidden = { $hidden ->
    [yes] D'ora in poi la scheda di { $who } è nascosta.
   *[no] D'ora in poi la scheda di { $who } è visibile.
}

## Il pannello

panel-main = ◀ Indietro
panel-more = Altro…
panel-log = Leggi il registro
panel-take-back = Revoca l'annullamento
panel-hold-round = Trattieni per round
panel-afflict = Condizione tua
held-changed = L'esito è cambiato e attende il tuo via libera
held-so-far = Non ancora pubblicato in questo round
undo-would-withdraw = Annullando ritireresti
steps-left-out = …altre { $count }…
step-is-sealed = una scelta segreta
point-is-overruling = Esito ribaltato:
point-takes-a-ruling = Revoca questa decisione. Se risolvi di nuovo, il resto rimane.
point-takes = Ritira { $count ->
    [one] una mossa
   *[other] { $count } mosse
} e { $outcomes ->
    [0] nessun esito
    [one] un esito
   *[other] { $outcomes } esiti
}.
ask-point = Torna a prima di
ask-other-entry = Oppure a un'altra voce
    .hint = Il # sotto un messaggio, se non è nell'elenco.
ask-which-outcome = Quale esito
ask-fighters = Combattenti, uno o più
ask-condition = Come si chiama
    .hint = Per esempio «avvelenato».
ask-rounds = Round
    .hint = Se vuoto dura finché non la togli. Con 0 la togli.
ask-effects = Che cosa fa
    .hint = Per esempio «-1 attacco, 2 danni». Danni, dadi (1d4 danni) e «cura 2» valgono a ogni round.
field-rounds = Numero di round
group-players = giocatori
    .aliases = i giocatori, tutti i giocatori, pg, i pg
group-npcs = PNG
    .aliases = i png, tutti i png

## Rifiuti

no-undo-to-take-back = Non c'è un annullamento da revocare: si può fare solo finché nessuno muove.
entrance-cannot-be-undone = La voce #{ $number } ha fatto entrare un combattente. Per toglierlo usa /fato rimuovi.
unknown-condition = «{ $text }» non è una condizione di questo regolamento.{ did-you-mean } Per inventarne una usa «Condizione tua», sotto «Altro…» nel pannello.
condition-is-the-rules = In questo regolamento la condizione «{ $name }» esiste già. Mettila con /fato condizione, oppure scegli un altro nome.
