## Comandi

cmd-tournament = torneo: Organizza un torneo o iscriviti.
cmd-tournament-create = crea: Apri le iscrizioni a un torneo in questo canale (Fato o staff).
    .name = nome: Come si chiama.
    .ruleset = regolamento: Se non lo indichi, quello del tuo PG.
    .format = formula: Se non la indichi, eliminazione diretta.
    .terms = condizioni: Per tutti gli incontri. Tag come [primo sangue] o [distanza 10].
    .pace = ritmo: Il tempo per ogni azione: 10 min, 48h, 3 giorni.
    .draw = sorteggio: Come si scelgono le teste di serie. Se non lo indichi, con i dadi.
    .wounds = ferite: Se le ferite durature passano da un incontro all'altro. Di norma no.
cmd-tournament-join = iscriviti: Iscriviti a un torneo, o cambia il personaggio iscritto.
    .character = personaggio: Se non lo indichi, quello in uso.
    .tournament = torneo: Quale, se ce n'è più d'uno.
cmd-tournament-start = avvia: Chiudi le iscrizioni, fai il sorteggio e apri i primi incontri.
    .tournament = torneo: Quale, se ce n'è più d'uno.
cmd-tournament-show = mostra: Guarda il tabellone di un torneo, con i suoi pulsanti.
    .tournament = torneo: Quale. Se non lo indichi, quello in corso.
cmd-ladder = classifica: Guarda la classifica dei personaggi di questo server.
    .ruleset = regolamento: Se non lo indichi, quello del tuo PG.
    .season = stagione: Il numero di una stagione passata.
choice-elimination = Eliminazione diretta
choice-round_robin = Girone all'italiana
choice-dice = Con dadi verificabili
choice-ladder = Secondo la classifica
permission-create_public_threads = Creare thread pubblici
permission-attach_files = Allegare file

## Il messaggio del torneo

tournament-number = Torneo { $number }
tournament-stage = { $stage ->
    [entering] **Le iscrizioni sono aperte.** Tocca Iscriviti per partecipare con il tuo personaggio.
    [running] **In corso.**
    [finished] 👑 Il titolo va a **{ $name }**.
   *[called_off] **Annullato.**
}
tournament-summary = { $format ->
    [elimination] Eliminazione diretta
   *[round_robin] Girone all'italiana
} · { $draw ->
    [ladder] teste di serie dalla classifica
   *[dice] sorteggio con i dadi
} · organizza { $organiser }
tournament-wounds = { $carry ->
    [yes] Le ferite passano da un incontro all'altro.
   *[no] Ogni incontro si combatte in piena salute e non lascia ferite.
}
tournament-rules = { $format ->
    [elimination] Perde chi si arrende, si ritira o continua a far scadere il tempo. In caso di parità, o se spariscono entrambi, passa la testa di serie migliore.
   *[round_robin] 3 punti per la vittoria e 1 per il pareggio. A pari punti contano gli scontri diretti, poi le vittorie, poi la testa di serie. Perde chi si arrende, si ritira o continua a far scadere il tempo.
}
tournament-committed = 🔒 I dadi del sorteggio nascono da un segreto che sarà svelato all'avvio. La sua impronta: `{ $hash }`
tournament-in-a-thread = 🧵 Qui non si possono aprire thread, quindi gli incontri si giocano qui, uno alla volta.
tournament-lacks-threads = 🧵 Qui mi manca un permesso ({ $permission_name }), quindi gli incontri si giocano in questo canale, uno alla volta.
tournament-lacks-files = 🖼️ Per mostrare qui l'immagine del tabellone mi serve il permesso { $permission_name }. La trovi con /torneo mostra.
tournament-entered = **Iscritti: { $count }** su un massimo di { $most }
tournament-more-matches = Il pulsante Incontri li elenca tutti.
tournament-is-at = Il torneo è qui: { $url }
tournament-nobody-yet = Non si è ancora iscritto nessuno.
tournament-rolled = iscrizione { $entry }, 🎲 { $roll }
tournament-has-left = ha lasciato il torneo
tournament-proof = { $draw ->
    [ladder] Le teste di serie seguono la classifica. Chi non vi compariva viene dopo, dal tiro più alto.
   *[dice] Le teste di serie seguono i dadi, dal tiro più alto.
} Ogni tiro è un d{ $sides } come quelli dei duelli: lo tira il numero d'iscrizione, con `draw` come scopo.
    🔓 Segreto: `{ $secret }`
    La sua impronta, mostrata prima dell'avvio: `{ $hash }`
    Nonce: `{ $nonce }`
round-of-all = Giornata { $number }
round-of-bracket = { $left ->
    [0] Finale
    [1] Semifinali
    [2] Quarti
    [3] Ottavi
    [4] Sedicesimi
   *[5] Trentaduesimi
}
table-columns = V N P Punti
table-figures = { $points } pt · { $won }V { $drawn }N { $lost }P
match-winner-of = chi vince il #{ $match }
match-live = in corso
match-is-waiting = manca un combattente
match-how = { $how ->
    [draw] pari
    [abandoned] abbandonato
    [organiser] deciso da chi organizza
    [absent] a tavolino, per assenza
   *[walkover] a tavolino, per ritiro
}
sheet-title = 👑 Ha vinto il torneo **{ $name }**
sheet-more-titles = 👑 Titoli precedenti: { $count }
button-tournament-join = Iscriviti
button-tournament-leave = Ritirati
button-tournament-quit = Confermo il ritiro
button-tournament-entrants = Iscritti
button-tournament-matches = Incontri
button-tournament-organise = Organizza
button-tournament-start = Avvia
button-tournament-decide = Decidi un incontro
button-tournament-remove = Escludi un iscritto
button-tournament-call-off = Annulla il torneo
button-tournament-here = Portalo in questo canale

## Iscrizioni e ritiri

tournament-created = Le iscrizioni a **{ $name }** sono aperte. Per cominciare usa /torneo avvia.
tournament-joined = { $how ->
    [borrowed] Non avevi un personaggio per questo regolamento, così ho creato **{ $name }** dal modello di base e l'ho iscritto. Per combattere con un'altra scheda, modificala o creane una nuova e usa /torneo iscriviti prima dell'avvio.
    [changed] Ora partecipi con **{ $name }**, con la scheda di oggi.
    [same] Partecipi già con **{ $name }**, con questa scheda.
   *[new] Partecipi con **{ $name }**, con la scheda di oggi. Se la cambi prima dell'avvio, tocca di nuovo Iscriviti.
}
tournament-started = Il sorteggio è fatto. Ogni incontro si apre appena i due combattenti sono liberi.
tournament-leave-question = Se ti ritiri da **{ $name }**, perdi l'incontro in corso e tutti quelli che restano. Non potrai rientrare.
tournament-you-left = Hai lasciato il torneo.
tournament-left = **{ $name }** si ritira dal torneo.
tournament-ladder-went-off = La classifica è stata disattivata, quindi il sorteggio si è fatto con i dadi.
no-tournaments = Non c'è ancora nessun torneo. Un Fato o lo staff può aprirne uno con /torneo crea.
no-such-tournament = Non trovo nessun torneo «{ $text }» tra quelli che puoi vedere.
which-tournament = Indica quale nell'opzione torneo: { $name }.
tournament-needs-a-role = Solo un Fato o lo staff può creare un torneo.
tournament-not-yours = Può farlo solo chi organizza il torneo, o lo staff.
tournament-name-taken = C'è già un torneo aperto che si chiama { $name }.
too-many-tournaments = Questo server ha già { $most } tornei aperti, il massimo. Prima concludine o annullane uno.
tournament-thread-is-closed = Non posso scrivere in questo thread: è bloccato, oppure è privato e io non ne faccio parte.
tournament-needs-a-pace = Un torneo non può essere senza tempo: basterebbe un assente per fermare tutti. Indica un ritmo, fino a 30 giorni.
tournament-needs-the-ladder = La classifica di questo server è disattivata, quindi non può decidere le teste di serie.
tournament-cannot-carry-wounds = Le ferite possono restare solo se il server ha attivato le ferite durature e le condizioni non le escludono.
tournament-has-started = Il torneo { $name } è già cominciato.
tournament-not-started = Il torneo non è ancora cominciato.
tournament-is-over = Il torneo { $name } è finito.
tournament-was-called-off = Il torneo { $name } è stato annullato.
tournament-is-full = Il torneo è al completo: i posti sono { $most }.
tournament-has-older-rules = La scheda di { $name } oggi è valida, ma il torneo mantiene le regole con cui è stato creato, che non la ammettono.
tournament-needs-entrants = Servono almeno { $fewest } iscritti. Finora: { $count }.
tournament-not-entered = Non partecipi a questo torneo.
tournament-nothing-left = { $name } non ha altri incontri in questo torneo.

## Incontri

match-won = 🏆 { $how ->
    [fight] **{ $name }**
   *[other] Come testa di serie migliore, **{ $name }**
} { $prize ->
    [points] prende 3 punti.
    [title] vince la finale.
   *[round] passa il turno.
}
match-shared = 🏆 { $how ->
    [draw] Un punto a testa.
   *[other] Nessuno prende punti.
}
match-fought-again = 🏆 Il duello non conta, quindi l'incontro ricomincia da capo.
match-open-again = 🏆 Il torneo aspetta di nuovo l'esito di questo incontro.
match-no-longer-counts = 🏆 Questo duello non decide più l'incontro { $match }, quindi il torneo non ne tiene conto.
match-rehoused = Il thread dell'incontro è stato eliminato: si riprende qui, da dove si era rimasti.
match-resumes = Non è arrivato nessun Fato e il torneo non può aspettare: l'incontro riprende.
match-cannot-be-shelved = Un incontro di torneo non si può accantonare: altri ne aspettano l'esito.
match-takes-nobody = In un incontro di torneo combattono solo i due sfidanti.
match-waits-for = L'incontro { $match } aspetta **{ $name }**, ancora alle prese con { $count ->
    [one] un altro duello
   *[other] altri duelli
}. Chi non si libera entro { $when } perde a tavolino.
tournament-won-by = 👑 **{ $name }** vince il torneo!
tournament-open-again = Un risultato è cambiato, quindi il titolo è di nuovo in palio.

## Chi organizza

tournament-panel = Stai organizzando **{ $name }**.
tournament-why = Motivo, visibile a tutti
tournament-who = Chi
tournament-pick-one = Scegli un solo iscritto.
tournament-reason = Il motivo di { $name }: «{ $text }»
tournament-removed = Per decisione di chi organizza, **{ $name }** è fuori dal torneo.
tournament-call-off-hint = Gli incontri in corso vengono annullati. Non si può tornare indietro.
tournament-called-off = Il torneo è annullato.
tournament-is-here = Il torneo è già in questo canale.
match-which = Quale incontro vuoi decidere?
match-decide-title = Decidi l'incontro { $match }
match-winner = Chi vince
match-change-annuls = Cambiare chi vince annulla { $count ->
    [one] l'incontro
   *[other] gli incontri
} { $later }.
matches-annulled = { $count ->
    [one] L'incontro { $later } è annullato e si giocherà da capo.
   *[other] Gli incontri { $later } sono annullati e si giocheranno da capo.
}
match-is-your-own = In quell'incontro combatti tu, quindi deve deciderlo un Fato o qualcun altro dello staff.
match-has-moved-on = Nel frattempo quell'incontro è cambiato. Riparti dal messaggio del torneo, o riprova ad annullare.
match-next-has-begun = Per ora non è cambiato nulla. Questo duello è l'incontro { $match } di **{ $name }**, e nel frattempo { $count ->
    [one] è cominciato l'incontro
   *[other] sono cominciati gli incontri
} { $later }, con chi vi ha combattuto.
match-organiser-decides = Decide chi organizza: può annullare ciò che è venuto dopo, così puoi procedere, o tenere il risultato.
match-you-decide = Decidi tu: puoi annullare ciò che è venuto dopo e poi ripetere il comando, o tenere il risultato.
match-channel-in-use = Nel canale di quell'incontro è in corso un altro duello. Annulla l'ultimo passo del duello { $number } da un canale libero: riaprirà lì.
match-undo-asked = { $name } vuole riaprire l'incontro { $match }, ma nel frattempo { $count ->
    [one] è cominciato l'incontro
   *[other] sono cominciati gli incontri
} { $later }. Decide chi organizza.
match-organiser-asked = Lo chiedo a chi organizza e ti avviso quando risponde.
match-held = { $name } permette a un Fato di riaprire l'incontro { $match }. I due combattenti aspettano fino a { $when }.
match-make-way-reason = L'incontro { $match } va riaperto.
match-way-is-made = Fatto. Ora il Fato può riaprire quel duello.
match-kept = { $name } conferma il risultato dell'incontro { $match }. Per il torneo resta valido, qualunque cosa accada al duello.
button-match-ask = Chiedi a chi organizza
button-match-make-way = Annulla ciò che è venuto dopo
button-match-keep = Tieni il risultato

## La classifica

ladder-title = 🪜 { $ruleset } · stagione { $season }
ladder-figures = { $points } · { $won }V { $drawn }N { $lost }P
ladder-method = Si parte da 1000. Non contano allenamenti, anche con il bot, e scontri con PNG; ogni volta che si ripete un risultato tra gli stessi giocatori vale la metà.
ladder-is-empty = In questa stagione non c'è ancora nessun duello che conti.
ladder-is-off = La classifica di questo server è disattivata.
ladder-is-for-staff = Solo lo staff può intervenire sulla classifica.
no-such-season = Questo server è alla stagione { $most }.
season-question = Vuoi aprire ora la stagione { $season }? Le classifiche di tutti i regolamenti ripartono da zero. Risultati, titoli e stagioni passate restano.
season-started = È cominciata la stagione { $season }.
season-taken-back = La stagione { $season } continua, con tutti i duelli giocati nel frattempo.
season-has-moved-on = Nel frattempo la stagione è cambiata. Riapri /classifica.
changed-ladder = classifica
changed-seasons = stagione
button-ladder-up = Più in alto
button-ladder-down = Più in basso
button-ladder-off = Disattiva la classifica
button-ladder-on = Attiva la classifica
button-season-new = Apri una nuova stagione
button-season-back = Torna indietro
