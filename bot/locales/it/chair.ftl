## Nel canale

fato-sits = ⚖️ { $name } è ora il Fato di questo duello.
fato-leaves = ⚖️ { $name } smette di arbitrare.
staging-called-off = Lo scontro { $number } è annullato.
fato-is-absent = ⚖️ Il Fato è assente da troppo tempo e smette di arbitrare.
hold-on = D'ora in poi gli esiti attendono il via libera del Fato.
hold-off = D'ora in poi gli esiti sono pubblicati subito.
verdict-title = ⚖️ Il Fato decide
verdict-reason = Motivo: *{ $text }*
verdict-by = { $name }, { $dice ->
    [seen] dopo aver visto i dadi
    [between] dopo l'ultimo esito
   *[unseen] prima del tiro
}
verdict-test = Serve una prova.
verdict-end = Il duello finisce qui.
verdict-act = Il Fato agisce per { $who }.
verdict-overrule = { $change ->
    [miss] L'esito cambia: il colpo va a vuoto.
    [damage] L'esito cambia: i danni li stabilisce il Fato.
   *[hit] L'esito cambia: il colpo va a segno.
}
verdict-undo = { $mode ->
    [choose] Si torna indietro e i giocatori scelgono di nuovo.
   *[again] Si torna indietro per risolvere di nuovo, con le stesse azioni e gli stessi dadi.
}
entries-withdrawn = ↩️ { $count ->
    [one] La voce #{ $first } è annullata.
   *[other] Le voci da #{ $first } a #{ $last } sono annullate.
}
duel-reopened = Il duello è riaperto.
withdrawn-mark = ↩️ **Annullato dal Fato** alla voce #{ $entry }.
replay-stopped = Le mosse successive di { $who } non valgono più: se servono ancora, vanno scelte di nuovo.

## Il pannello

panel-heading = **Il tuo pannello per il duello { $number }.** { $status ->
    [staging] Aggiungi i PNG, fai entrare i giocatori e poi comincia.
    [frozen] È congelato finché non lo riprendi.
    [ended] È finito.
   *[running] È in corso.
} { $hold ->
    [round] Gli esiti attendono il tuo via libera, un round alla volta.
    [on] Gli esiti attendono il tuo via libera.
   *[off] Gli esiti sono pubblicati subito.
}
held-title = In attesa del tuo via libera
held-outcome = { $hit ->
    [yes] { $who } colpirebbe { $target }. Danni: { $damage }.
   *[no] { $who } non colpirebbe { $target }.
}
panel-start = Comincia lo scontro
panel-resume = Riprendi
panel-freeze = Congela
panel-publish = Pubblica
panel-publish-narrate = Pubblica e narra
panel-hold = Trattieni gli esiti
panel-unhold = Non trattenere più
panel-overrule = Ribalta
panel-modifier = Modificatore
panel-condition = Condizione
panel-test = Prova
panel-narrate = Narra
panel-undo = Annulla
panel-npc = Aggiungi PNG
panel-act = Agisci per un giocatore
panel-remove = Rimuovi un combattente
panel-end = Chiudi il duello
panel-leave = Lascia
ask-fighter = Combattente
ask-reason = Motivo, che vedranno tutti
ask-text = Narrazione
ask-amount = Valore
    .hint = Per esempio 2 o -1. Con 0 togli a questo combattente tutti i tuoi modificatori.
ask-applies = Si applica a
ask-span = Durata
ask-what = Che cosa cambia
ask-value = Valore
    .hint = Un numero o una scelta. Per una condizione: vuoto o sì la mette, no o 0 la toglie.
ask-score = Caratteristica
ask-difficulty = Difficoltà
    .hint = Lascia vuoto per usare quella normale del regolamento.
ask-outcome = L'esito diventa
ask-damage = Danni
    .hint = Lascia vuoto per calcolarli secondo le regole.
ask-mode = E poi
ask-entry = Dalla voce
    .hint = Il # sotto un messaggio. Lascia vuoto per l'ultimo scambio.
ask-outcome-entry = La voce dell'esito
    .hint = Il # sotto il suo messaggio. Se ha più colpi, aggiungi quale: 12/2.
ask-name = Nome
ask-side = Dalla parte di
ask-action = Azione (se vuota, quella prudente)
ask-tags = Tag
ask-result = Risultato
ask-winner = Vincitore
field-amount = Valore
field-count = Numero di PNG
field-difficulty = Difficoltà
field-blow = Il colpo
field-entry = Voce
queue-heading = { $count ->
    [0] Nessuna giocata aspetta un Fato.
    [one] Una giocata aspetta un Fato.
   *[other] { $count } giocate aspettano un Fato. Queste { $shown } aspettano da più tempo.
}
queue-cause = { $cause ->
    [dispute] Congelata { $when } da { $name }: «{ $text }»
    [silence] Congelata { $when }, allo scadere del tempo di { $name }.
    [needs_fato] Congelata { $when }: le sue regole richiedono un Fato.
   *[fato] Congelata { $when } da un Fato.
}

## Rifiuti

not-a-fato = Può farlo solo chi ha il ruolo Fato di questo server.
own-character-fights = Nessuno può fare da Fato in un duello in cui combatte un proprio PG.
chair-is-taken = Il Fato di questo duello è { $name }, che può passartelo con /fato cedi.
not-in-the-chair = Non sei tu il Fato di questo duello.
heir-is-not-a-fato = Il duello può passare solo a un'altra persona con il ruolo Fato, quindi non a { $name }.
already-staging = In questo canale è già in preparazione lo scontro { $number }.
ruling-needs-a-reason = Ogni decisione va motivata.
ruling-needs-a-fighter = Indica a quale combattente si applica.
overrule-needs-damage = Indica i danni.
ending-needs-a-winner = Il vincitore va indicato se, e solo se, il duello ne ha uno.
nothing-to-decide = Ora { $who } non ha nulla da decidere.
act-one-move = Quando agisci per un giocatore, indica un'azione alla volta.
nothing-to-choose = Al momento non c'è nessuno da scegliere.
undo-before-ending = Il duello è finito. Per dargli un altro finale, prima riaprilo con /fato annulla.
nothing-to-undo = Non c'è ancora nulla da annullare.
entry-cannot-be-undone = La voce #{ $number } non è un'azione o una decisione che si possa annullare.
no-outcome-to-overrule = In quella voce non c'è un esito da ribaltare.
no-such-blow = Indica un colpo da 1 a { $most }.
resume-first = Alcune azioni aspettano di essere risolte di nuovo. Prima usa /fato riprendi.
not-an-npc = Non c'è nessun PNG a cui applicarlo.
