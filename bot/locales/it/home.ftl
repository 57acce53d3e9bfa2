home-title = Fato
home-welcome = Arbitro i combattimenti che si giocano scrivendo: tu descrivi il colpo, io tiro i dadi e do l'esito. Per cominciare allenati con me o sfida qualcuno: non ti serve ancora un PG.
home-character = Stai giocando **{ $name }**.
home-here = { $situation ->
    [due] ▶️ Nel duello { $number }, in questo canale, tocca a **te**. Rispondi al mio ultimo messaggio con il tuo post e un tag, oppure tocca una mossa.
    [fighting] Stai combattendo il duello { $number } in questo canale, e ora tocca a qualcun altro.
    [frozen] ❄️ Il tuo duello { $number }, in questo canale, è congelato.
    [watching] Qui si sta combattendo il duello { $number }. Per cominciarne uno tuo, apri /aiuto in un altro canale o in un thread.
    [challenged] ▶️ La sfida { $number } aspetta la **tua** risposta.
    [waiting] Il tuo scontro { $number } deve ancora cominciare.
    [proposed] Qui lo scontro { $number } deve ancora cominciare.
    [fought] Il tuo duello { $number } è finito, e il canale è libero.
   *[free] Questo canale è libero per un duello.
}
home-elsewhere = I tuoi scontri aperti in questo server: { $count }{ $owed ->
    [0] .
    [one] , e **in uno tocca a te**.
   *[other] , e **in { $owed } tocca a te**.
}
home-needs-roles = ⚙️ Questo server non ha ancora un ruolo Fato, quindi ne fa le veci chi lo gestisce. Indicane uno con /configura ruoli.
home-which-rules = Con quale regolamento?

## Pulsanti

door-home = 🏠 Inizio
door-move = ▶️ Fai la tua mossa
door-status = Mostra lo scontro
door-answer = Rispondi alla sfida
door-odds = Probabilità
door-write = Aggiungi un testo
door-correct = Correggi un testo
door-standing = Difesa fissa
door-truce = Proponi una tregua
door-freeze = Chiama un Fato
door-surrender = Arrenditi
door-challenge = ⚔️ Sfida qualcuno
door-spar = Allenati con il bot
door-join = Chiedi di entrare
door-story = Scarica il racconto
door-mine = I miei duelli e le bozze
door-rules = Regole
door-tournament = 🏆 Torneo
door-ladder = Classifica
door-roll = Tira i dadi
door-characters = I miei PG
door-create = Crea un PG
door-import = Importa una scheda
door-show = Mostra una scheda
door-edit = Modifica
door-use = Scegli chi giocare
door-export = Esporta
door-delete = Elimina
door-erase = Cancella i miei dati
door-queue = ⚖️ Giocate in attesa
door-panel = ⚖️ Pannello del Fato
door-stage = ⚖️ Prepara uno scontro
door-review = Schede da approvare
door-search = Cerca nei registri
door-settings = Impostazioni del server
door-guide = Come si gioca
door-playing = Come si gioca
door-moderating = Come si arbitra
door-managing = Come si configura

## Moduli

door-ask-opponent = Chi sfidi
door-ask-ruleset = Regolamento
    .hint = Se non lo scegli, vale quello del tuo PG.
door-ask-terms = Condizioni
    .hint = Per esempio allenamento, primo sangue o 10 metri.
door-ask-pace = Tempo per ogni azione
    .hint = Per esempio 10 min, 48h o senza tempo. Se è vuoto, vale quello del server.
door-ask-level = Il tuo avversario
door-ask-side = Dalla parte di
door-ask-defence = Difesa da usare in automatico
door-ask-reason = Motivo
    .hint = Lo vedranno tutti.
door-ask-text = Il tuo testo (facoltativo)
    .hint = Inviando il modulo ti arrendi.
door-ask-query = Che cosa cerchi
    .hint = Lascia vuoto per l'elenco degli argomenti.
door-ask-dice = Dadi
    .hint = Per esempio 2d6+3 o 1d20+forza.
door-ask-name = Nome
door-ask-preset = Modello
    .hint = La scheda da cui partire. Dopo potrai modificarla.
