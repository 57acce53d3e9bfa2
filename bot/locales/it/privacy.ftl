cmd-privacy = privacy: Che cosa il bot conserva su di te.
cmd-privacy-erase = cancella: Cancella i tuoi dati da questo server. Ti verrà chiesta conferma.
    .person = persona: Per lo staff: un'altra persona. Se ha lasciato il server, incolla il suo id.

erasing-others-is-for-staff = Solo lo staff di questo server può cancellare i dati di un'altra persona.
erasure-question =
    Cancello tutto ciò che conservo su { $person } in questo server? **Non si può tornare indietro.**

    PG da eliminare: { $characters }. Duelli da cui togliere nome e testi: { $duels }.{ $open ->
        [0] {""}
       *[other] {" "}Uscirà dagli scontri ancora aperti ({ $open }), che potranno essere vinti da chi resta.
    }
    Spariscono anche le bozze, lo storico delle schede e i messaggi non ancora pubblicati.

    Azioni e dadi restano in ogni registro, senza nome. Restano anche i messaggi già nei canali, i file già esportati e i backup di chi ospita il bot.
button-erase = Cancella per sempre
erasure-done = I dati sono stati cancellati.
erasure-notice = I dati di una persona di questo duello sono stati cancellati.
orphans-will-leave = Nessuno gioca più { $who }: alla ripresa del duello, chi non ha un giocatore ne esce.
erasure-cancels = Lo scontro { $number } è annullato: i dati di una persona coinvolta sono stati cancellati.
erasure-dropped-cards = Una cancellazione ha tolto { $count ->
    [one] un messaggio
   *[other] { $count } messaggi
} ancora da pubblicare. Il registro conserva ciò che è successo.
erased-fighter = Senza nome { $number }
erased-person = persona cancellata
erased-text = testo cancellato
erasure-is-old = Quella conferma è scaduta, e nulla è stato cancellato. Usa di nuovo /privacy cancella.
erasure-done-but-log = I dati sono stati cancellati. Qualcosa, per esempio un backup, sta leggendo il database: le ultime tracce spariranno dal disco quando avrà finito.
the-operator = chi gestisce il bot
