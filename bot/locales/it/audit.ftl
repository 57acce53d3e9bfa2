## Comandi

cmd-audit = registro: Cerca, leggi, esporta e verifica gli scontri.
cmd-audit-search = cerca: Cerca i duelli, dal più recente.
    .player = giocatore: Chi ha combattuto.
    .character = personaggio: Il nome di un PG o di un PNG, anche solo in parte.
    .fato = fato: Chi ne è stato il Fato.
    .channel = canale: Dove si è svolto.
    .ruleset = regolamento: Con quali regole.
    .since = dal: Da questo giorno, per esempio 31/3/26, 31 marzo o ieri.
    .until = al: Fino a questo giorno, compreso.
    .outcome = risultato: Come è finito, o se è ancora aperto.
    .rulings = decisioni: Se contiene decisioni del Fato o passi annullati.
cmd-audit-show = mostra: Ripercorri un duello passo per passo.
    .duel = duello: Il suo numero, se non è quello del canale.
    .entry = voce: Da dove partire: il # sotto un messaggio.
cmd-audit-export = esporta: Scarica il racconto di un duello, o il suo registro. Il racconto è per tutti.
    .duel = duello: Il suo numero, se non è quello del canale.
    .format = formato: Se non lo indichi, il registro in HTML.
cmd-audit-verify = verifica: Controlla registro e dadi di un duello, e rigioca ogni passo secondo le regole.
    .duel = duello: Il suo numero, se non è quello del canale.
    .head = impronta: Il codice sotto un esito, o nell'ultimo messaggio.
    .file = file: Un'esportazione JSON da controllare al posto di un duello salvato.
    .strict = rigorosa: Boccia ogni passo che non torna, anche se giocato con regole precedenti.
cmd-audit-dice = dadi: Confronta le facce uscite con quelle attese da dadi non truccati.
    .player = giocatore: Solo i dadi di questa persona.
cmd-audit-rulings = decisioni: Mostra le decisioni di un Fato in tutti i duelli.
    .fato = fato: Di chi.
cmd-audit-changes = modifiche: Mostra le modifiche a schede, regole della casa e impostazioni.
    .kind = tipo: Solo le modifiche di questo tipo.
    .person = persona: Solo quelle fatte da questa persona, o alle sue schede.

choice-html = HTML
choice-markdown = Markdown
choice-csv = CSV
choice-json = JSON
choice-won = Vinto
choice-drawn = Pari
choice-truce = Tregua
choice-abandoned = Abbandonato
choice-running = In corso
choice-frozen = Congelato
choice-sheet = Schede
choice-house = Regole della casa
choice-settings = Impostazioni
choice-erasure = Cancellazioni

## Rifiuti

audit-is-for-staff = Può farlo solo lo staff di questo server.
export-is-for-fighters = Può esportarlo solo lo staff di questo server. Chi ha combattuto può esportare i propri duelli, una volta conclusi, e chiunque qui può avere il formato Racconto.
no-duel-to-audit = In questo canale non si è svolto nessun duello. Indica il numero di un duello.
no-such-entry = Il registro di quel duello finisce alla voce #{ $last }.
bad-date = «{ $text }» non è una data. Scrivi per esempio 31/03/2026, 31/3, 31 marzo, marzo, ieri o 3 giorni fa.
dates-are-backwards = La data di inizio è successiva a quella di fine.
bad-head = «{ $text }» non è un'impronta. Copia i 24 caratteri sotto un esito, o i 64 dell'ultimo messaggio.
verify-one-thing = Indica un duello o un file, non entrambi.
json-would-unmask = Combatti in questo duello, e il JSON svelerebbe una scheda nascosta. Usa un altro formato, o aspetta che finisca.
audit-is-cut = Le ultime voci restano escluse finché i loro dadi non vengono mostrati.
not-an-export = Questa non è un'esportazione di Fato. Ottienila con /registro esporta, in formato JSON.
export-cut-short = Questa esportazione è troncata: il file finisce prima del registro. Scaricala di nuovo.
export-damaged = Questa esportazione è danneggiata: non è più JSON valido, o ripete una chiave. Scaricala di nuovo.
export-other-version = Questa esportazione usa una versione del formato che questa versione di Fato non legge.
export-misshapen = Questa esportazione è danneggiata: { $text }
export-zip-broken = Questo zip è troncato o danneggiato. Se è in più parti, tienile insieme e passa la prima a fato verify.
attachment-unreadable = Non riesco a scaricare quel file. Allegalo di nuovo.

## Elenchi

page-newest = Più recenti
page-older = Precedenti
search-title = Duelli
search-none = Nessun duello corrisponde.
search-is-old = Quella ricerca non è più disponibile. Ripetila.
search-goes-on = Nessun altro duello recente corrisponde. «Precedenti» cerca più indietro.
search-since = dal giorno { $day }
search-until = fino al giorno { $day }
bad-time-zone = «{ $text }» non è un fuso orario.{ did-you-mean } Indica una città, come Roma, o un nome come Europe/Rome o UTC.
search-ruled = con decisioni del Fato
audit-against = contro
audit-still-open = { $status ->
    [frozen] Il duello è congelato.
   *[running] Il duello è ancora in corso.
}
rulings-heading = Decisioni di { $person }
rulings-none = Non ce ne sono.
rulings-grounds = { $dice ->
    [seen] Dopo aver visto i dadi
   *[other] Prima del tiro
}: «{ $text }»
changes-title = Modifiche
changes-none = Nessuna modifica corrisponde.
change-of-sheet = **{ $name }**, PG di { $owner }: scheda { $how ->
    [made] creata
    [deleted] eliminata
   *[changed] modificata
}
change-of-house = **Regole della casa** per { $rules }
change-of-settings = **Impostazioni**
change-of-erasure = **I dati di una persona sono stati cancellati**
changed-language = Lingua
changed-fato_role = Ruolo del Fato
changed-staff_role = Ruolo dello staff
changed-staff_channel = Canale dello staff
changed-time_zone = Fuso orario
changed-pace = Ritmo
changed-odds = Probabilità
changed-approval = Approvazione delle schede
changed-lasting_wounds = Ferite durature
changed-name = nome
changed-preset = modello
changed-portrait = ritratto
changed-approved = approvata
changed-proposed = proposta
changed-sent_back = motivo del rinvio
changed-wounds = ferite

## Una voce

entry-kind = { $kind ->
    [opened] Apertura
    [answer] Azione
    [ruling] Decisione
    [undo] Annullamento
    [prose] Testo
    [correction] Correzione
    [narration] Narrazione
    [frozen] Congelamento
    [resumed] Ripresa
    [erasure] Cancellazione
    [closed] Chiusura
   *[other] Nota
}
entry-opened = Lo scontro comincia.
entry-closed = Il duello è chiuso, e il segreto dei suoi dadi è svelato.
entry-resumed = La giocata riprende.
entry-shelved = Il duello aspetta un Fato senza occupare il canale.
entry-moved = Il duello si sposta in un altro canale.
entry-restored = Il bot è stato ripristinato da un backup. I nuovi dadi vengono da un nuovo segreto.
entry-autopilot = Il Fato cambia chi gioca i PNG.
entry-erasure = Il nome e i testi di una persona sono stati cancellati.
entry-truce_offered = { $who } propone una tregua.
entry-standing_defence = { $on ->
    [yes] { $who } imposta una difesa fissa.
   *[no] { $who } toglie la difesa fissa.
}
entry-frozen = { $cause ->
    [silence] Il tempo è scaduto, e la giocata è congelata.
    [needs_fato] La giocata è congelata finché non ha un Fato.
    [fato] Il Fato congela la giocata.
   *[dispute] La giocata è congelata su richiesta di chi combatte.
}
entry-chair = { $seat ->
    [holds] Un Fato arbitra, e gli esiti aspettano il suo via libera.
    [sits] Un Fato arbitra, e gli esiti sono pubblicati subito.
   *[leaves] Il Fato lascia il duello.
}
entry-published = Il Fato conferma l'esito.
entry-overruled = Il Fato cambia l'esito.
entry-undo = Voci annullate: { $entries }.
entry-grounds = { $name }, { $dice ->
    [seen] dopo aver visto i dadi
   *[unseen] prima del tiro
}: «{ $text }»
entry-reason = { $name }: «{ $text }»
entry-sealed-choice = Una scelta segreta
entry-repeats = Risolve di nuovo #{ $entry }, con gli stessi dadi.
entry-corrects = Corregge il testo di #{ $entry }.
entry-corrected = Testo corretto alla voce #{ $entry }.
entry-withdrawn = Voce annullata dal Fato alla voce #{ $entry }.
entry-automatic = { $cause ->
    [silence] Azione compiuta dal bot allo scadere del tempo.
    [standing_defence] Difesa fissa.
    [defence] Il PNG ha risposto da solo.
    [round] Applicato in silenzio, per uscire con gli altri esiti del round.
   *[autopilot] Azione giocata dal bot.
}
entry-prose-withheld = Il testo è segreto.
entry-prose-erased = Il testo è stato cancellato.
walk-place = Voce #{ $entry } di { $last } · { $when }
walk-unchanged = Prima e dopo
walk-first = Inizio
walk-previous = Indietro
walk-next = Avanti
walk-last = Fine
walk-ruling = Prossima decisione

## Esportazioni

export-file = duello-{ $number }
export-ready = { $packing ->
    [zipped] Il duello { $number } è troppo grande per Discord, quindi eccolo in uno zip.
    [split] Il duello { $number } è troppo grande per un solo file, quindi ecco il suo zip in { $count } parti. Salvale in una cartella e apri la prima con 7-Zip, oppure uniscile in ordine.
   *[whole] Ecco il duello { $number }.
}
story-health = Salute
story-fight = Lo scontro
story-ruling = Il Fato decide
story-rulings = Decisioni del Fato
story-working = I calcoli
story-proof = Dati per la verifica
story-how-to-verify = Questa copia è da leggere. Per controllare i dadi e il registro, esporta il duello in JSON e passalo a fato verify.
proof-commits = Impronta del segreto dei dadi, pubblicata alla voce #{ $entry }
proof-secret = Il segreto dei dadi
proof-head = L'impronta del registro alla voce #{ $entry }
csv-entry = Voce
csv-time = Ora ({ $text })
csv-kind = Tipo
csv-author = Autore
csv-fighter = Combattente
csv-declaration = Dichiarazione
csv-prose = Testo
csv-events = Che cosa succede
csv-working = Calcoli
csv-dice = Dadi
csv-ruling = Decisione del Fato
csv-notes = Note
csv-before = Prima
csv-after = Dopo
csv-hash = Hash

## Dadi

dice-heading = { $whose ->
    [player] I dadi di { $person }
   *[server] I dadi di questo server
}, { $count ->
    [one] nell'unico duello concluso
   *[other] negli ultimi { $count } duelli conclusi
}.
dice-none = Nessun duello concluso ha ancora dadi da mostrare.
dice-title = d{ $sides } · { $count ->
    [one] 1 tiro
   *[other] { $count } tiri
}
dice-face = faccia
dice-seen = uscite
dice-fair = attese
dice-mean = Media { $mean }; quella di un dado non truccato è { $fair }.
dice-verdict = { $verdict ->
    [few] I tiri sono troppo pochi per giudicare.
    [unusual] Insolito: dadi non truccati si scostano così tanto meno di una volta su 1.000. Controlla questi duelli con /registro verifica.
   *[usual] Dadi non truccati si scostano almeno così tanto nel { $percent }% dei casi.
}
