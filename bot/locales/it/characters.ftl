## Comandi

cmd-character-award = premia: Per lo staff o un Fato: assegna a un PG dei PX, che si sommano ai suoi punti.
    .player = giocatore: Di chi è il PG.
    .amount = px: Quanti PX. Un numero negativo ne toglie.
    .reason = motivo: Per che cosa. Viene scritto in questo canale e nel registro.
    .name = nome: Quale. Se manca, quello in uso.
cmd-setup-budget = punti: Mostra o stabilisci i punti da spendere in una scheda, i costi e i PX dei duelli.
    .ruleset = regolamento: Se manca, quello in uso.
    .points = punti: Quanti ne può spendere ogni PG. 0 toglie il limite.
    .costs = costi: Per esempio: forza 2, piastre 6. Se non indicato, un punteggio costa 1 a punto e il resto 0.
    .win = vittoria: I PX per chi vince un duello.
    .draw = pareggio: I PX per un pareggio.
    .loss = sconfitta: I PX per chi perde.
choice-px = PX

## La scheda

character-saved = Ho salvato **{ $name }**, che però non può ancora combattere.
record-line = Duelli: **{ $won }** { $won ->
    [one] vinto
   *[other] vinti
} · **{ $lost }** { $lost ->
    [one] perso
   *[other] persi
} · **{ $drawn }** pari
record-duel = { $outcome ->
    [won] vittoria
    [lost] sconfitta
    [drawn] pareggio
   *[void] senza esito
}{ $has_name ->
    [yes] {" "}contro { $name }
   *[no] {""}
}
button-past-duels = Duelli passati
past-duels-of = **I duelli di { $name }.** Toccane uno per aprirlo.
past-duels-none = Qui non ci sono duelli conclusi.
past-duels-are-private = Solo chi gioca questo PG e lo staff possono vederne i duelli.
past-duel = **Duello { $number }** · { $who } · { $url }
listed-waiting = { $what ->
    [change] ⏳ una modifica aspetta lo staff
   *[sheet] ⏳ aspetta lo staff
}
listed-sent-back = { $what ->
    [change] ↩️ modifica rimandata
   *[sheet] ↩️ scheda rimandata
}
listed-over-budget = ⛔ troppi punti spesi
listed-unfit = ⛔ da sistemare

## Una scheda che cambia dopo la sfida

sheet-is-older-in = { $changes ->
    [accepting] La sfida { $number } mostra ancora la scheda di prima. Quando accetti, questa prende il suo posto e chi hai di fronte dovrà confermarla.
    [asking] La sfida { $number } tiene la scheda di prima, a meno che tu non ci metta questa.
   *[never] Lo scontro { $number } tiene la scheda di prima.
}
button-new-sheet-in = Usala nella sfida { $number }
new-sheet-is-in = Ora la sfida { $number } ha la tua nuova scheda.
sheet-on-the-card-stands = La scheda di { $who } è cambiata dopo essere stata mostrata qui. In questo scontro vale quella mostrata.
duel-has-older-rules = La scheda di { $name } oggi è in regola, ma { $stage ->
    [challenge] la sfida { $number } è nata con regole precedenti, che non la ammettono. Rifiutala e lanciane un'altra, per combattere con quelle di oggi.
   *[fight] lo scontro { $number } segue regole precedenti, che non la ammettono. Porta un altro PG.
}

## Punti e PX

points-spent = Punti: **{ $spent }** su { $points }{ $px ->
    [0] {""}
   *[other] , PX compresi ({ $px })
}.
points-left = Da spendere: { $left }.
points-over = Oltre il limite di { $over }.
price = { $price } pt
price-each = { $price } pt l'uno.
over-budget = Quella scheda costa { $spent } punti, e { $name } ne ha { $points }. Togline { $over } con /personaggio modifica, o chiedi dei PX allo staff.
budget-title = Punti: { $ruleset }
budget-none = Non c'è un limite di punti: una scheda può avere qualunque valore ammesso. Indica `punti` per stabilirne uno.
budget-of = Ogni PG ha **{ $points }** punti, più i suoi PX.
budget-prices = Costi: { $prices }
budget-how = Il costo di un punteggio vale per ogni suo punto. Ciò che non è in elenco è gratis.
budget-px = PX per un duello: **{ $won }** per la vittoria, **{ $drawn }** per il pareggio, **{ $lost }** per la sconfitta.
budget-presets = I modelli costano: { $costs }
budget-dear-presets = Questi modelli superano il limite, e vanno alleggeriti prima di combattere: { $preset_name }.
budget-overspent = { $count ->
    [one] Un PG supera il limite, e non può combattere finché non cambia scheda o riceve PX: { $name }.
   *[other] { $count } PG superano il limite, e non possono combattere finché non cambiano scheda o ricevono PX: { $name }.
}
budget-needs-points = Questo regolamento non ha ancora un limite di punti. Indica anche `punti`.
budget-off-alone = 0 punti toglie il limite, quindi non puoi indicare insieme costi o PX.
budget-bad-cost = «{ $text }» non è un costo. Scrivi un nome e un numero fino a { $most }, come «forza 2», e separali con virgole.
budget-points = punti
budget-won = PX per la vittoria
budget-drawn = PX per il pareggio
budget-lost = PX per la sconfitta
budget-scores = punteggi
    .aliases = ogni punteggio, tutti i punteggi, caratteristiche, statistiche
award-needs-a-role = Solo lo staff o un Fato può assegnare PX.
award-needs-a-budget = In questo server il regolamento di { $name } non ha un limite di punti, quindi i PX non servirebbero. Stabiliscilo con /configura punti.
award-needs-both = Indica un numero diverso da 0 e un motivo.
award-takes-too-many = A { $name } si possono togliere al massimo { $amount } PX.
award-given = { $player }, **{ $name }** guadagna { $amount } PX: «{ $text }»
award-taken = { $player }, **{ $name }** perde { $amount } PX: «{ $text }»
award-done = Ora **{ $name }** ha { $amount } PX.
px-earned = { $who } guadagna { $amount } PX.
px-taken-back = { $who } restituisce { $amount } PX.
change-of-px = **{ $name }**, PG di { $owner }: PX
change-by-duel = duello { $number }
changed-description = descrizione
changed-daily_healing = Guarigione al giorno
changed-healer_role = Ruolo dei guaritori
changed-budgets = Punti

## Impostazioni

settings-changed = ✏️ { $change }
settings-budgets = Limiti di punti: { $text }
settings-channel-removed = Ho tolto il canale dello staff: { $channel } non riceverà più conclusioni, congelamenti, decisioni e schede da approvare.
settings-approval-on = I PG che esistono già restano approvati. D'ora in poi le schede nuove o cambiate aspettano lo staff.
settings-sheets-freed = Non aspettano più, e valgono come sono state scritte, le schede di: { $name }.
settings-changes-refused = La modifica che lo staff aveva rimandato decade, e resta la scheda approvata, per: { $name }.
settings-wounds-off = Le vecchie ferite sono sospese, e tornano a contare se riattivi l'opzione.
settings-undo-is-late = Nel frattempo quell'impostazione è cambiata ancora, quindi questo pulsante non vale più.
button-no-healer = Togli il ruolo dei guaritori
erasure-is-done-already = Quella cancellazione è già stata eseguita.
