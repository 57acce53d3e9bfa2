## Dove il bot o una persona non può scrivere

bot-is-not-here = Questo server ha i miei comandi, ma io non ne faccio parte, quindi qui non posso pubblicare nulla. Chi ha il permesso Gestire il server può [aggiungermi](<{ $url }>).
saved-but-thread-is-private = ⚠️ È tutto salvato, ma non ancora pubblicato: non faccio parte di questo thread privato. Menziona { $bot } in un messaggio qui per farmi entrare, e pubblicherò ciò che è in attesa.
saved-but-thread-is-locked = ⚠️ È tutto salvato, ma non ancora pubblicato: questo thread è bloccato. Lo pubblicherò appena chi modera lo sblocca.
saved-but-posts-wait = 📬 È tutto salvato, ma il mio ultimo messaggio in { $channel } non è passato, quindi potrebbe volerci un po'.
thread-is-private = ⚠️ Non faccio parte di questo thread privato, quindi non posso scriverci. Menzionami in un messaggio qui per farmi entrare.
you-may-not-write = Non hai il permesso di scrivere in quel canale, quindi non posso pubblicarci le tue parole.
card-not-posted = -# Discord non ha accettato questo messaggio. /duello stato mostra lo scontro, e il registro conserva ciò che è stato scritto.

## Chi gestisce il bot

operator-contact = Per contattare chi gestisce questo bot: { $contact }
operator-policy = Informativa sulla privacy: <{ $url }>
config-bad-contact = «contact» dev'essere un testo di 200 caratteri al massimo, tra virgolette.
config-bad-privacy_policy = «privacy_policy» dev'essere un indirizzo web che inizia con https://, di 300 caratteri al massimo, tra virgolette.

## Limiti

too-many-drafts = Hai già { $most } bozze non inviate, il massimo che conservo, quindi questa non è stata salvata. Inviane o eliminane qualcuna da /duello miei, o scaricale tutte con il pulsante.
button-drafts-out = Scarica e svuota le mie bozze
drafts-taken-out = Ecco le tue bozze non inviate ({ $count }). Salva subito il file: io non le conservo più.
no-drafts-left = Non hai bozze da inviare.
too-many-challenges = Hai già { $most } sfide senza risposta, il massimo consentito: { $text }. Ritirane una indicandone il numero a /duello rifiuta, o aspetta una risposta.
too-many-bouts = Hai già { $most } allenamenti in corso, il massimo consentito: { $text }. Chiudine uno indicandone il numero a /duello resa.
too-many-staged = Stai già preparando { $most } scontri, il massimo consentito: { $text }. Prima avviane o annullane uno.
too-many-fights-today = Hai aperto { $most } scontri in 24 ore, il massimo consentito. Riprova più tardi.
too-many-changes-today = Hai modificato i tuoi PG { $most } volte in 24 ore, il massimo consentito. Riprova più tardi.
too-many-asides = In questo duello hai già aggiunto { $most } tra testi, correzioni e modifiche al di fuori delle azioni, il massimo consentito. Le tue azioni possono ancora avere un testo.
too-many-requests = Hai già { $most } richieste di entrare in questo scontro, il massimo consentito. Aspetta una risposta, o ritirale con /duello rifiuta.
too-many-sealed-texts = In questo duello { $most } tuoi testi aspettano di essere rivelati, il massimo che conservo. Fai questa scelta senza testo, e pubblicalo dopo.
too-many-modifiers = { $who } ha già { $most } modificatori, il massimo consentito. Un modificatore 0 li toglie tutti; poi puoi assegnarne uno con la loro somma.
too-many-posts-wait = In questo canale ci sono già { $most } messaggi in attesa. Riprova quando saranno usciti.
export-too-dense = Questo file è molto più fitto di qualunque mia esportazione, quindi non l'ho letto. Scaricane una nuova con /registro esporta.
