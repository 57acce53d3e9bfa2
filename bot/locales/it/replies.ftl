done = Fatto.
unexpected-error = Qualcosa è andato storto da parte mia. Controlla /duello stato prima di riprovare e, se continua, avvisa chi gestisce il bot.
cannot-save = Non riesco a scrivere nel mio archivio, quindi non è cambiato nulla. Riprova fra poco e, se continua, avvisa chi gestisce il bot.
button-is-old = Quel pulsante non vale più. Trovi quelli attuali con /duello stato.
button-is-not-for-you = Quel pulsante è per la scelta di un altro combattente. /duello stato mostra che cosa puoi fare.
bot-lacks-permissions = Prima mi servono questi permessi in quel canale: { $permission_name }.
saved-but-cannot-post = ⚠️ È tutto salvato e sarà pubblicato appena avrò qui questi permessi: { $permission_name }.
posts-are-waiting = 📬 Alcuni messaggi aspettano di essere pubblicati. Se il loro canale non c'è più, /duello sposta porta qui il duello.
permission-view_channel = Visualizzare i canali
permission-send_messages = Inviare i messaggi
permission-send_messages_in_threads = Inviare messaggi nei thread
permission-embed_links = Incorporare i link

## Personaggi

character-created = La scheda di **{ $name }** è pronta.
character-chosen = D'ora in poi giochi **{ $name }**.
character-deleted = Ho eliminato **{ $name }**.
character-restored = Ho ripristinato **{ $name }**.
character-in-use = in uso
no-characters = Non hai ancora un PG. Creane uno con /personaggio crea.
player-has-no-characters = Quel giocatore non ha PG qui.
no-such-character = Nessun PG si chiama «{ $text }».{ did-you-mean } Trovi i tuoi con /personaggio elenco.
which-character = Potrebbe essere più di un PG: { $name }. Scegline uno dall'elenco.
bad-name = Un nome deve avere da 1 a { $most } caratteri.
character-name-taken = Per questo regolamento c'è già un PG di nome «{ $name }». Scegli un altro nome.
too-many-characters = Qui un giocatore può tenere al massimo { $most } PG. Prima eliminane uno.
character-is-busy = { $name } è già in uno scontro. Aspetta che finisca o usa un altro PG.
character-was-deleted = Il PG { $name } è stato eliminato, e in questo server le ferite restano. Ripristinalo, o usane un altro.
character-is-out = { $name } è fuori da questo scontro e non può rientrarvi. Un Fato può rimediare con /fato annulla.
character-not-approved = La scheda di { $name } aspetta ancora l'approvazione dello staff.
character-has-other-rules = { $name } è un PG per { $text }, mentre questo scontro usa { $near }.
needs-a-character = Quel giocatore non ha ancora un PG per questo regolamento. Può crearlo con /personaggio crea.
preset-offer = Non hai ancora un PG per { $ruleset }. Scegli un modello e combatti con il tuo nome:

## Sfide

challenge-sent = Hai lanciato la sfida.
challenge-accepted = Il duello comincia.
challenge-needs-confirming = Il tuo avversario non aveva visto questa scheda, quindi deve confermarla.
language-hint = Qui i messaggi seguono la lingua del server. Chi lo gestisce può cambiarla con /configura lingua.
cannot-challenge-yourself = Per una sfida serve un'altra persona. Per allenarti usa /duello allenamento.
cannot-challenge-a-bot = Non puoi sfidare un bot. Per allenarti usa /duello allenamento.
channel-is-busy = In questo canale è in corso il duello { $number }. Usa un altro canale o un thread.
already-challenged = La tua sfida { $number } è ancora aperta. Per lanciarne un'altra ritirala con /duello rifiuta.
no-challenge-for-you = In questo canale non hai sfide in attesa.
which-challenge = Qui hai più sfide aperte: { $text }. Usa il pulsante di quella che vuoi o indica il suo numero.
not-your-challenge = Questa sfida riguarda altre due persone.
challenge-awaits-other = Questa sfida aspetta la risposta dell'altra parte.
challenge-is-closed = Quella sfida non è più aperta.
bad-pace = «{ $text }» non è un ritmo. Scrivi per esempio 10 min, 48h o 3 giorni (fino a 30), oppure senza tempo.
join-asked = Hai chiesto di entrare. Serve il consenso dell'altra parte o del Fato.
join-done = Ora è nello scontro.
join-consent-noted = Il tuo schieramento è d'accordo. Ne manca ancora un altro.
request-is-closed = Quella richiesta non è più aperta.
not-yours-to-consent = A questa richiesta possono rispondere solo l'altra parte o il Fato.
one-side-each = Tutti i tuoi combattenti devono stare dalla stessa parte.
fato-cannot-fight = Il Fato di un duello non può farvi combattere un proprio PG.
not-while-sparring = In un allenamento con il bot non si può. Per smettere usa /duello resa.

## Azioni

no-duel-here = In questo canale non c'è un duello. Comincia con /duello sfida.
challenge-not-accepted = La sfida in questo canale non è ancora stata accettata. La trovi con /duello stato.
no-such-duel = In questo server non c'è un duello { $number }.
duel-is-elsewhere = Quel duello è in un altro canale. Chiedi da lì.
duel-not-started = Quello scontro non è ancora cominciato.
duel-is-frozen = La giocata è congelata: si prosegue quando viene ripresa.
not-your-duel = Non fai parte di questo duello. Per partecipare usa /duello entra.
not-your-fighter = Non sei tu a giocare { $who }.
not-your-turn = Non tocca a te: il duello aspetta { $who }.
not-your-message = Puoi usare solo un tuo messaggio, o uno inviato con Tupperbox, PluralKit o simili.
which-fighter = Per quale dei tuoi combattenti?
draft-kept = Ho salvato il tuo testo come bozza.
draft-attached = Ecco il tuo testo, così non devi riscriverlo.
prose-is-empty = Non c'è nessun testo.
no-prose-to-correct = Non trovo un tuo testo da correggere.
standing-off = Nessuna: chiedimelo ogni volta
standing-defence-set = D'ora in poi { $who } risponde subito con «{ $move_name }» ogni volta che può. Puoi aggiungere il testo dopo, con /duello scrivi.
standing-defence-off = { $who } non ha una difesa fissa: te la chiederò ogni volta.
no-defences-in-ruleset = Questo regolamento non chiede mai una difesa.

## Chiudere e congelare

truce-already-offered = Hai già proposto una tregua.
no-truce-on-offer = Quella proposta di tregua è decaduta. Fanne una nuova con /duello tregua.
truce-with-npcs = Solo il Fato può accettare una tregua per i PNG, con /fato chiudi.
no-opponent-left = Non resta nessun avversario in campo. Lo scontro si chiude appena l'ultimo esito è deciso.
already-frozen = La giocata è già congelata.
not-frozen = La giocata non è congelata.
no-freezes-left = Hai già congelato questa giocata tutte le volte che potevi ({ $most }). Un Fato può comunque prenderla con /fato prendi.
frozen-no-role = La giocata è congelata. Questo server non ha un ruolo Fato da chiamare: rivolgiti a chi lo gestisce.
fato-has-the-duel = Questa giocata ha un Fato, che decide quando riprende.
only-under-a-fato = Questo scontro può proseguire solo con un Fato.
too-early-to-settle = La giocata sta ancora aspettando un Fato. Il suo messaggio dice da quando possono decidere i giocatori.
you-froze-it = Solo l'altra parte può chiudere un duello congelato per causa tua, a meno che non sia ancora fermo { $when }. Puoi riprenderlo o arrenderti.
duel-is-here = Quel duello è già in questo canale.
mine-none = Ora non sei in nessuno scontro.
mine-owed = { $status ->
    [challenge] ▶️ La sfida aspetta la **tua** risposta.
    [running] ▶️ Tocca a **te**.
   *[other] ▶️ Aspetta **te** come Fato.
}
mine-waiting = { $status ->
    [running] Tocca ad altri.
    [frozen] ❄️ Giocata congelata.
   *[other] Deve ancora cominciare.
}
mine-by = Scade { $when }.
mine-drafts = Le tue bozze:

## Confronti

ruleset-has-no-contests = Quel regolamento non prevede confronti. Li prevede: { $text }.
bad-contestant = In «{ $text }» servono un nome e poi un punteggio, come in Ada 15+20 o Guardia 2: 12.
contest-needs-rivals = Un confronto richiede da 2 a { $most } contendenti, separati da virgole.

## Configurazione

needs-manage-server = Può farlo solo chi ha il permesso di gestire il server.
role-is-everyone = Scegli un ruolo diverso da quello che hanno tutti.
role-cannot-be-pinged = ⚠️ Perché un congelamento possa chiamare quel ruolo, consenti a tutti di menzionarlo nelle sue impostazioni.
settings-title = Fato in questo server
settings-managers = chi gestisce il server
settings-summary =
    Fato: { $fato }
    Staff: { $staff }
    Canale dello staff: { $channel }
    Lingua: { $language_name }
    Ritmo: { $pace }
    Probabilità: { $odds_name }
    Approvazione delle schede: { $approval_name }
    Ferite durature: { $wounds_name }
