## I regolamenti di un server

cmd-rulebook = regolamento: Per lo staff: carica il regolamento di questo server, o guarda quelli che ha.
    .file = file: Un regolamento in TOML. Prima di salvare ricevi un resoconto.
    .ruleset = regolamento: Uno di questo server, per scaricarlo, ritirarlo o vederne le versioni.
    .version = versione: Una versione precedente, per scaricarla o ripristinarla.
choice-rulebook = Regolamenti
change-of-rulebook = **Regolamento** { $rules } { $how ->
    [deleted] ritirato
   *[other] salvato
}

rulebook-shelf = I regolamenti di questo server
rulebook-none = Questo server non ne ha ancora di suoi.
rulebook-how = Un regolamento è un file di testo con i vostri punteggi, mosse, incantesimi e condizioni. Scarica la traccia, modificala e inviala con `/regolamento file:`. Oppure prova uno dei tre esempi.
rulebook-on-shelf = **{ $name }**, versione { $version }, del { $when }
rulebook-retired-ones = Ritirati: { $name }
rulebook-version = Versione { $version } · { $when }{ $state ->
    [current] {" "}· **in uso**
    [retired] {" "}· **ritirata**
   *[old] {""}
}
rulebook-attached = In allegato c'è la versione { $version }. Per un'altra, aggiungi l'opzione `versione`.
rulebook-rules-note = È un regolamento di questo server. Lo staff lo gestisce con `/regolamento`.
rulebook-starter = Si gioca così com'è. Modificala con un editor di testo qualsiasi, e inviala con `/regolamento file:`.
rulebook-starter-name = il-mio-gioco
button-rulebook-starter = Scarica una traccia
button-rulebook-minimal = Prova Ferro (minimo)
button-rulebook-fantasy = Prova Braci (fantasy)
button-rulebook-diceless = Prova Fiato (senza dadi)
button-rulebook-save = Salva
button-rulebook-discard = Scarta
button-rulebook-retire = Ritira
button-rulebook-restore = Ripristina la versione { $version }

## Il resoconto

rulebook-not-yet-saved = Il file è in ordine. **Non è ancora stato salvato.**
rulebook-is-sound = { $name }: il file è in ordine. La sua sigla è «{ $text }».
rulebook-would-be = { $version ->
    [1] Un regolamento nuovo, con la sigla «{ $text }».
   *[other] Versione { $version } di «{ $text }». Le giocate già iniziate tengono la versione con cui sono cominciate.
}
rulebook-contents =
    Scheda: { $sheet_name }.
    Mosse: { $move_name }.
    Difese: { $defence_name }.
rulebook-sample = Uno scambio d'esempio
rulebook-rates = Le vittorie dei modelli
rulebook-rate = { $preset_name }: { $rate } (fra { $low } e { $high })
rulebook-rate-alone = { $preset_name }, allo specchio: vittorie dello sfidante { $rate } (fra { $low } e { $high })
rulebook-length = Un duello tipico dura { $rounds } round, con { $attacks ->
    [one] un attacco
   *[other] { $attacks } attacchi
}. Pareggi: { $draws }.
rulebook-method = Su { $count } duelli uno contro uno, con mosse e difese scelte a caso, senza opzioni e senza passare o incassare per scelta. Fra parentesi, l'intervallo al 95%.
rulebook-characters = Personaggi
rulebook-drops = Le schede non hanno più: { $name }.
rulebook-unfit = Con questa versione { $count ->
    [one] un personaggio non è valido, e non può iniziare uno scontro finché non viene corretto:
   *[other] { $count } personaggi non sono validi, e non possono iniziare uno scontro finché non vengono corretti:
}
rulebook-more-unfit = …e altri { $count }, nel file allegato.
rulebook-saved = **{ $name }**: salvata la versione { $version }. I giocatori lo scelgono come `regolamento` in `/personaggio crea`, e lo leggono con `/regole`.
rulebook-discarded = Non è stato salvato nulla.
rulebook-now-retired = «{ $text }» è ritirato. Le sue giocate continuano e i suoi personaggi restano, ma nessun nuovo scontro lo usa. Con `/regolamento` si può ripristinare.

## Rifiuti

pool-needs-a-sign = Indica se «{ $pool_name }» sale o scende: +3, oppure -3.
rulebook-not-saved = Questo file non è stato salvato.
rulebook-in-file = Nel regolamento { $text }:
rulebook-is-for-staff = Solo lo staff e chi gestisce il server si occupano dei suoi regolamenti.
rulebook-options-clash = Indica solo un file, oppure un regolamento ed eventualmente una versione. È il titolo o la sigla del file a dire di quale regolamento si tratta.
rulebook-busy = C'è un altro file in prova. Invia di nuovo il tuo fra un minuto.
rulebook-too-slow = La prova di questo file è durata più di { $most } secondi. Usa meno formule, o più leggere.
rulebook-is-built-in = «{ $text }» è uno dei regolamenti del bot. I suoi valori si cambiano con `/configura casa`.
rulebook-no-such-version = Le sue versioni vanno da 1 a { $most }.
rulebook-is-the-same = Questo file è uguale alla versione { $version }, che è quella in uso.
rulebook-too-many = Un server tiene in uso al massimo { $most } regolamenti. Ritirane prima uno.
rulebook-too-many-versions = Questo server ha raggiunto le { $most } versioni salvate.
rulebook-title-taken = Qui «{ $text }» indica già il regolamento «{ $name }». Dai a questo file un altro titolo oppure, se è una nuova versione di uno dei vostri, la stessa sigla.
rulebook-changed-meanwhile = Dopo questo resoconto è stata salvata la versione { $version }. Invia di nuovo il file per averne un altro.
rulebook-is-retired = Il regolamento «{ $text }» è stato ritirato da questo server, e nessun nuovo scontro lo usa. Indicane un altro.
rulebook-has-no-house-rules = Questo regolamento è un file del server: modifica il file e invialo con `/regolamento`.
