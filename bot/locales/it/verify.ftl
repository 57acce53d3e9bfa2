## Verifica

verify-title = { $passed ->
    [yes] ✅ { $name }: verifica superata
    [partly] ☑️ { $name }: verifica superata, con passi non confermati
   *[no] ❌ { $name }: verifica fallita
}
verify-the-file = File allegato
verify-passed = Verifica superata. Voci nella catena: { $entries }. Dadi controllati: { $dice }. Totali controllati: { $totals }.
verify-unfinished = In questo registro il duello non è concluso: il suo ultimo segreto non è svelato, e i dadi che ne derivano non sono controllati.
verify-no-head = Senza un'impronta pubblicata passerebbe anche un registro riscritto da capo. L'impronta alla voce #{ $entry } è { $hash }: confrontala con il canale.
verify-confirmed = L'impronta pubblicata conferma il registro fino alla voce #{ $entry }.
verify-unconfirmed = Voci non confermate, perché successive a quell'impronta: { $entries }.
verify-withheld = Parti escluse da questa copia, e non controllate: { $parts }.
verify-erased = Parti cancellate alla voce #{ $entry }{ $confirmed ->
    [yes] {""}
   *[no] , voce che nessuna impronta pubblicata conferma
}: { $parts }.
verify-bad-entry = La prima voce non valida è #{ $entry }: { $problem }
part-prose = testo
part-reason = motivo
part-terms = condizioni
part-name = nome di chi combatte
part-person = identità
part-answer = scelta
part-ruling = decisione
part-events = eventi
part-state = stato
fault-hash = il suo contenuto non corrisponde al suo hash.
fault-unreadable = non ha la forma di una voce.
fault-order = al suo posto c'è la voce #{ $found }, quindi delle voci sono state tolte o riordinate.
fault-link = non si aggancia alla voce precedente.
fault-ends-early = manca. Il registro non arriva alla propria impronta, quindi è stato troncato o alterato in fondo.
fault-content = la sua parte «{ $text }» non è quella che era stata sigillata.
fault-missing = manca la sua parte «{ $text }», senza una cancellazione o un segreto che lo spieghi.
fault-opening = un registro ha una sola apertura, che viene per prima e pubblica l'hash di un segreto.
fault-secret = i segreti che svela non corrispondono agli hash pubblicati.
fault-stale-secret = usa un segreto già noto, o che non è l'ultimo.
fault-repeat = non riusa il nonce e il segreto di una voce annullata, come invece dichiara.
fault-nonce = usa il nonce di una voce precedente.
fault-bad-die = il suo dado { $place } è fuori ordine o ha una faccia impossibile.
fault-die = il suo dado { $place } mostra { $found }, ma il segreto dà { $due }.
fault-faces = mostra un tiro i cui dadi non sono stati estratti.
fault-total = il suo totale ({ $found }) non torna con i dadi e i modificatori.
fault-head = Nessuna voce ha l'impronta pubblicata. Il registro è stato riscritto, o è di un altro duello, o la sua ultima voce, #{ $last }, precede quel messaggio.

## Rigiocare

export-is-newer = Questa esportazione viene da una versione più recente di Fato, con un formato o regole che questa non conosce. Aggiorna Fato per controllarla.
verify-replayed = Passi rigiocati con le regole di { $name }, con gli stessi eventi, dadi e stato: { $count }.
verify-house-rules = Secondo il registro valevano queste regole della casa: { $text }.
verify-own-rulebook = Il registro porta con sé il file del regolamento, con SHA-256 { $hash }. Confrontalo con quello del server.
verify-unchecked = Passi non controllati, perché ciò che serve a rigiocarli è escluso da questa copia: { $entries }.
verify-passed-in-part = La catena e i dadi tornano, ma non tutti i passi sono confermati. Voci nella catena: { $entries }. Dadi controllati: { $dice }. Totali controllati: { $totals }.
verify-doubt = Non confermata, #{ $entry }: { $problem }
verify-more-doubts = Altre voci non confermate: { $entries }.
verify-correction = Per { $entries } la causa può essere una correzione successiva: { $correction }
verify-rolled-afresh = Dopo un annullamento, la stessa azione è stata scelta di nuovo e ha avuto nuovi dadi: { $entries }.
verify-erased-later = Parti mancanti, come se fossero state cancellate dopo l'ultima voce; può confermarlo solo un'esportazione successiva: { $parts }.
correction-clock = Gli orari del registro non seguono più l'orologio del server quando viene spostato indietro.
fault-stray = ha una chiave, «{ $text }», che non fa parte del formato.
fault-seal = la sua parte «{ $text }» è sigillata in un modo che il bot non usa mai.
fault-older = dichiara regole o un formato più vecchi di quelli della voce precedente.
fault-part = la sua parte «{ $text }» non si accorda con il resto.
fault-time = il suo orario precede quello della voce prima.
fault-undo = non annulla gli ultimi passi per tornare a prima di essi, come fa un annullamento.
fault-no-fato = è una decisione di cui nessun Fato risponde.
fault-nobodys = questo passo non è opera né di una persona né del bot.
fault-rolled-again = risolve di nuovo un passo annullato, ma con altri dadi.
fault-other-step = dichiara di risolvere di nuovo #{ $entry }, ma non è la stessa azione o decisione.
fault-cites = cita un modificatore del Fato dalla voce #{ $entry }, e un modificatore simile non era in vigore.
fault-ruleset = il suo regolamento, «{ $text }», non è tra quelli che questa versione di Fato sa giocare.
fault-value = dà a «{ $text }» un valore che nessun server può dargli.
fault-not-over = chiude uno scontro che non è finito.
fault-unplayable = le regole non possono risolverla a partire dallo stato precedente.
fault-side = sposta { $who } in un altro schieramento.
fault-winner = dà la vittoria a uno schieramento che non è l'ultimo rimasto in piedi.
fault-secret-part = si discosta dalle regole in una parte che non puoi vedere.
differs-refused = le regole non la ammettono: { $due }
differs-hit = { $attack } contro { $against } è { $hit ->
    [yes] un colpo a segno, ma per il registro è andato a vuoto
   *[no] un colpo a vuoto, ma per il registro è andato a segno
}.
differs-attempt = { $attack } contro { $against } è { $hit ->
    [yes] un successo, ma per il registro è un fallimento
   *[no] un fallimento, ma per il registro è un successo
}.
differs-overruled = il Fato ha deciso per { $hit ->
    [yes] un successo, ma per il registro è un fallimento
   *[no] un fallimento, ma per il registro è un successo
}.
differs-numbers = le regole confrontano { $attack } e { $against }, ma il registro ha { $found } e { $versus }.
differs-damage = il danno del colpo di { $who } è { $due }, ma il registro dice { $found }.
differs-harm = il totale dei danni subiti da { $who } è { $due }, ma il registro dice { $found }.
differs-roll = le regole danno «{ $due }», ma il registro ha «{ $found }».
differs-faces = i dadi estratti per quel tiro danno «{ $due }», ma il registro ha «{ $found }».
differs-told = le regole dicono «{ $due }», ma il registro dice «{ $found }».
differs-untold = le regole dicono «{ $due }», e il registro no.
differs-extra-event = ha un evento, «{ $text }», che le regole non prevedono.
differs-sheet = la scheda di { $who } ha { $sheet_name } { $text }, ma nel registro diventa { $name }.
differs-result = per le regole { $due }, ma per il registro { $found }.
differs-value = per le regole { $near } vale { $text }, ma il registro ha { $name }.
differs-missing-die = le regole tirano un d{ $sides } per { $who } ({ $roll_name }) che non è tra i suoi dadi.
differs-spare-die = il suo dado { $place } è stato estratto, ma le regole non lo usano.
differs-dice-order = i suoi dadi non sono nell'ordine in cui le regole li estraggono.
result-open = lo scontro continua
result-drawn = non vince nessuno
result-won = la vittoria va a { $who }
