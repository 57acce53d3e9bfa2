help-playing =
    Faccio da Fato nei combattimenti che si giocano scrivendo. Tu descrivi un colpo o una difesa; io tiro i dadi, do l'esito e mostro i conti.

    {"**"}1. Crea un PG{"**"} con `/personaggio crea`, o porta il tuo con `/personaggio importa`.
    {"**"}2. Sfida qualcuno{"**"} con `/duello sfida`, o allenati con me con `/duello allenamento`.
    {"**"}3. Quando ti chiamo,{"**"} rispondi al mio messaggio con il tuo post e un tag come `[attacca]`, oppure tocca un pulsante e scrivi nel modulo. `/dichiara` e `/difendi` fanno lo stesso e accettano tag come `[finta]`.

    `/duello stato` mostra lo scontro e `/duello miei` dove tocca a te.
    `/regole` spiega una regola e `/probabilità` confronta le tue scelte.
    `/duello congela` ferma una giocata contestata e chiama un Fato in carne e ossa.
    `/duello tregua` e `/duello resa` la chiudono prima del tempo.
    `/privacy cancella` elimina i tuoi dati.

    Se un'azione viene rifiutata, il tuo testo resta come bozza.
help-moderating =
    `/fato coda` elenca le giocate che ti aspettano. `/fato prendi` ti affida il duello del canale e apre un pannello privato con tutti i comandi.

    `/fato trattieni` trattiene gli esiti, che puoi pubblicare, narrare o cambiare.
    `/fato modificatore`, `/fato condizione` e `/fato prova` ti fanno intervenire.
    `/fato ribalta` cambia un esito e `/fato annulla` annulla uno scambio.
    `/fato png` aggiunge dei PNG e `/fato prepara` allestisce uno scontro senza sfida.
    `/fato agisci`, `/fato rimuovi` e `/fato ammetti` servono per assenti e ritardatari.
    `/fato riprendi` fa ripartire la giocata e `/fato chiudi` la conclude.

    Ogni decisione va motivata, e il motivo viene pubblicato e registrato. Non puoi arbitrare lo scontro di un tuo PG.
help-managing =
    `/configura ruoli` indica chi può fare da Fato e chi può controllare i registri. Fino ad allora fa entrambe le cose chi gestisce il server.
    `/configura lingua` sceglie la lingua dei messaggi e `/configura ritmo` il tempo per ogni azione.
    `/configura canale` indica un canale per conclusioni, congelamenti e decisioni.
    `/configura opzioni` attiva o disattiva probabilità, approvazione delle schede e ferite durature.
    `/regolamento` accoglie le regole della vostra comunità, da un solo file.
    `/configura casa` cambia i valori che i manuali lasciano aperti.

    Lo staff cerca, legge, esporta e verifica gli scontri con `/registro`.
