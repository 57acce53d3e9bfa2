## La sfida

challenge-title = { $status ->
    [challenge] ⚔️ Sfida { $number }
    [staging] ⚔️ Scontro { $number }, in preparazione
   *[other] ⚔️ Duello { $number }
}
challenge-call = **{ $other }**, accetti la sfida di { $who }?
challenge-confirm = **{ $who }**, non avevi ancora visto la scheda di { $other }. Confermi?
challenge-lapses = ⏳ Scade { $when }
challenge-declined = { $who } rifiuta la sfida di { $other }.
challenge-withdrawn = { $who } ritira la sfida a { $other }.
challenge-lapsed = La sfida { $number } è scaduta senza risposta.
staging-call = Il Fato sta preparando uno scontro. Chiedi di entrare prima che cominci.
terms-line = **Condizioni:** { $terms }
terms-note = Altri accordi: «{ $text }»
terms-house-rules = con le regole della casa di questo server
terms-pace = { $pace } per azione
terms-silence-freezes = se il tempo scade si chiama un Fato
terms-silence-safe = se il tempo scade vale l'azione prudente
pace-untimed = senza tempo
pace-minutes = { $count } min
pace-hours = { $count ->
    [one] 1 ora
   *[other] { $count } ore
}
pace-days = { $count } giorni
sheet-is-preset = modello «{ $preset_name }»
sheet-is-self-written = scheda personalizzata
sheet-is-hidden = Solo il Fato conosce questa scheda.
sheet-is-to-come = Non ha ancora un PG: accettando sceglierà un modello.
sheet-wounds = Ha ancora { $amount ->
    [one] 1 danno
   *[other] { $amount } danni
} dagli scontri precedenti.
sheet-awaits-approval = { $what ->
    [change] ⏳ Una modifica a questa scheda attende l'approvazione dello staff.
   *[sheet] ⏳ Questa scheda attende l'approvazione dello staff.
}
join-with = **{ $name }** chiede di entrare nello scontro al fianco di { $who }.
join-alone = **{ $name }** chiede di entrare nello scontro per conto proprio.
join-turned-down = { $name } non entra nello scontro.
side-alone = Uno schieramento a sé

## Il racconto

duel-title = Duello { $number } · { $ruleset }
duel-number = Duello { $number }
duel-opens = Lo scontro comincia: { $who }.
card-footer = 📜 Duello { $number } · #{ $entry }
written-by = scritto da { $name } · #{ $entry }
narrated-by = Narrato da { $name } · #{ $entry }
narration-author = 🎭 Il Fato
corrects-entry = corregge #{ $entry }
standing-defence-made = { $who } usa la sua difesa fissa.
safe-move-made = ⌛ Il tempo è scaduto: { $who } compie l'azione prudente. { $left ->
    [one] Alla prossima assenza di fila perde il duello.
   *[other] Con altre { $left } assenze di fila perde il duello.
}
truce-offered = 🏳️ **{ $who }** propone una tregua. Vale se tutti accettano prima della prossima azione.
ending-secret = Il segreto dei dadi: `{ $secret }`
ending-head = L'impronta del registro alla voce #{ $entry }: `{ $hash }`
contest-title = 🏁 Confronto
asked-by = 📜 Richiesto da { $name }

## Il tabellone

call = { $people }, { $status ->
    [challenge] una sfida ti aspetta.
    [frozen] la giocata è congelata e aspetta una decisione.
   *[running] { $count ->
        [one] tocca a te.
       *[other] tocca a voi.
    }
}
call-fato = { $role }, una giocata congelata aspetta un Fato.
played-by = di { $name }
board-turn = ▶️ **{ $who }** · { $prompt }
board-narrate = ✒️ Qui non c'è un Fato: chi agisce adesso può narrare l'esito nel proprio testo.
board-held = ⚖️ L'esito è nelle mani del Fato.
board-replay = Quando la giocata riprende, le azioni annullate si risolvono di nuovo con gli stessi dadi.
board-frozen = { $waiting ->
    [fato] ❄️ **Giocata congelata.** Il Fato è { $name }.
    [overdue] ❄️ **Giocata congelata.** Nessun Fato è arrivato: i giocatori possono riprenderla o chiuderla.
   *[queue] ❄️ **Giocata congelata,** in attesa di un Fato.
}
board-deadline = ⏳ { $waits ->
    [queue] Se non arriva un Fato, potranno decidere i giocatori { $when }
    [fato] Il tempo del Fato scade { $when }
   *[turn] Il tempo scade { $when }
}
board-out = { $why ->
    [surrendered] ha ceduto le armi
    [fled] in fuga
    [bloodied] fuori al primo sangue
    [removed] ha lasciato lo scontro
    [forfeited] ha perso per assenza
   *[defeated] fuori combattimento
}
reminder = ⏰ Tocca a te, e il tempo scade { $when }.

## Congelamenti

duel-frozen = { $cause ->
    [silence] ❄️ Il tempo di { $who } è scaduto: la giocata è congelata.
    [needs_fato] ❄️ Questo scontro può proseguire solo con un Fato: la giocata è congelata.
   *[other] ❄️ { $name } congela la giocata{ $has_text ->
        [yes] : «{ $text }»
       *[no] .
    }
}
duel-resumed = { $name } fa ripartire la giocata.
duel-shelved = Il duello { $number } aspetta un Fato senza occupare questo canale.
duel-moved = Il duello { $number } prosegue qui: { $who }.
duel-moved-away = { $name } ha spostato il duello { $number } in [un altro canale]({ $url }). Se non lo vedi, riportalo qui con /duello sposta.
no-fato-came = Nessun Fato è arrivato in tempo.
staff-heading = **[Duello { $number }]({ $url })** · { $who }
staff-won = Vittoria di { $who }.

## Pulsanti e moduli

button-accept = Accetta
button-confirm = Conferma
button-decline = Rifiuta
button-consent = Fai entrare
button-join = Entra
button-truce = Accetta la tregua
button-take = Arbitra (Fato)
button-take-duel = Arbitra il duello { $number }
button-panel = Pannello del Fato
button-resume = Riprendi
button-abandon = Chiudi per abbandono
button-restore = Ripristina
button-reopen = Riapri il modulo
form-prose = Il tuo testo (facoltativo)
form-prose-required = Il tuo testo
form-move = La tua azione
form-flags = Opzioni
form-more = Altro
form-more-hint = Come tag: { $text }
form-range = Da { $low } a { $high }.
form-write = Aggiungi un testo
form-surrender = Arrenditi
form-correct = Correggi il tuo testo
