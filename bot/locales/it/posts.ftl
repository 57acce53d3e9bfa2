## I post nel canale, come mosse

board-reply = 💬 Puoi anche rispondere a questo messaggio con il tuo post e un tag, come [{ $move_name }].
board-post-heard = ✒️ Ho letto il post di { $name }: per giocarlo basta toccare una mossa.
post-link = vai al post
post-claimed = pubblicato come { $text }, rivendicato da { $name }
post-is-public = Per le regole questa scelta è segreta, mentre il tuo post è pubblico. Non l'ho ancora giocato.
post-answers-old-card = Hai risposto a un messaggio precedente. Quel post vale come tua mossa adesso?
post-while-frozen = La giocata è congelata, quindi non ho giocato il tuo post. Potrai farlo alla ripresa.
post-has-a-doubt = Non ho giocato il tuo post: c'è una cosa da chiarire in privato.
post-is-unreadable = Discord non mi fa leggere una risposta che non mi menziona. Se era la tua mossa, dal suo menu scegli *App → Usa come mia azione*.
post-was-not-played = Non ho potuto giocare il tuo post, e non è cambiato nulla. Riprova dal suo menu, con *App → Usa come mia azione*.
post-was-played = Quel post è già stato giocato, alla voce #{ $entry }.
not-your-post = A quella domanda può rispondere solo chi ha scritto il post.
question-settled = { $how ->
    [played] ✅ { $name } ha risposto, e [il post]({ $url }) è stato giocato.
    [edited] ✏️ { $name } ha modificato [il post]({ $url }), e l'ho riletto.
   *[passed] [Il post]({ $url }) di { $name } non è stato giocato così com'era.
}
question-dropped = Qui c'era una domanda a cui non serve più rispondere.
button-as-written = Giocalo così com'è
button-in-secret = Scegli in segreto
button-post-form = Apri nel modulo
button-why = Mostrami
button-add-prose = ✒️ Aggiungi un testo
form-from-post = Dal tuo post. Se lo lasci com'è, metto un link senza ripubblicarlo.
form-details-are-for = Le scelte qui sotto valgono per «{ $move_name }».
part-post = link al post

## I messaggi che hanno avuto risposta

truce-was-offered = 🏳️ **{ $who }** ha proposto una tregua.
truce-agreed = ✅ { $name } ha accettato.
truce-refused = ❌ { $name } ha detto di no.
truce-lapsed = ⌛ La proposta è decaduta: { $why ->
    [ended] il duello è finito.
   *[play] lo scontro è andato avanti.
}
truce-on-offer = 🏳️ C'è una proposta di tregua da parte di { $who }{ $you ->
    [asked] , e aspetta la **tua** risposta.
   *[not] .
}
button-no-truce = Continua a combattere
frozen-waits-for-you = ▶️ { $why ->
    [overdue] Nessun Fato è arrivato: tocca a **te** riprenderla o chiuderla.
   *[yours] Si è fermata per causa tua, quindi puoi riprenderla **tu**.
}
join-agreed = ✅ { $name } è d'accordo. Manca ancora un altro schieramento.
join-granted = ✅ Richiesta accolta da { $name }.
join-refused = ❌ Richiesta respinta da { $name }.
join-withdrawn = ↩️ { $name } ha ritirato la richiesta.
join-lapsed = ⌛ La richiesta è decaduta.
approval-answered = { $verdict ->
    [yes] ✅ Approvata da { $name }.
   *[no] ↩️ { $name } ha chiesto delle modifiche.
}
approval-replaced = ✏️ La scheda è cambiata prima che arrivasse una risposta.
prompt-trace = { $waits ->
    [turn] Duello { $number }: era il turno di { $who }.
    [challenge] La sfida { $number } aspettava una risposta.
    [staging] Il Fato preparava lo scontro { $number }.
    [frozen] Il duello { $number } era congelato.
   *[running] Il duello { $number } aspettava il Fato.
}

## In piccolo

proof-line-open = 🔒 Impronta del segreto dei dadi: `{ $hash }`
proof-line-closed = 🔓 Segreto dei dadi: { $secrets } · Registro #{ $entry }: `{ $hash }`
button-working = 🎲 Calcoli
working-is-gone = Nel registro non ci sono più i calcoli di quel messaggio.
settings-working = Calcoli nei messaggi: { $working_name }
changed-working = Calcoli nei messaggi
board-one-tap = ⚡ Dichiari in un tocco, senza poter più cambiare. Se vuoi un testo, prima rispondi al messaggio.
hint-decision = 🆕 { $kind ->
    [defence] Sta arrivando un attacco. Scegli come rispondere, poi decidono i dadi o le regole:
    [sealed] Tutti scelgono insieme, in segreto. Ecco che cosa puoi fare:
   *[choice] È la prima volta che ti tocca questa scelta. Ecco che cosa puoi fare:
}
