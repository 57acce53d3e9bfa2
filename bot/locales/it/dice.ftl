cmd-roll = tira: Tira i dadi davanti a tutti.
    .dice = dadi: Per esempio 2d6+3, 4d6kh3, 5d10>=7, 6x 3d6, 1d20+forza, o solo un punteggio.
    .reason = motivo: A che cosa serve il tiro.
    .private = privato: Mostralo solo a te.
    .character = personaggio: Di chi sono i punteggi. Se non lo indichi, di quello che stai giocando.
dice-rolled = 🎲 { $user } tira `{ $expression }`
dice-tested = 🎲 { $user } fa una prova di { $sheet_name }
dice-met = successo
dice-missed = fallimento
dice-capped = I dadi hanno smesso di esplodere al limite di { $most } dadi in più.
dice-unreadable = Non capisco questi dadi da «{ $text }». Scrivi per esempio 2d6+3, 4d6kh3, 1d20! o 5d10>=7.
dice-too-long = Un'espressione ha al massimo { $most } caratteri e { $depth } livelli di parentesi.
dice-too-many = Un tiro ha in tutto da 1 a { $most } dadi.
dice-bad-sides = Un dado ha da 1 a { $most } facce.
dice-number-too-big = In un tiro un numero arriva al massimo a { $most }.
dice-explode-for-ever = «{ $text }» esploderebbe con ogni faccia, senza mai fermarsi.
dice-bad-keep = «{ $text }» deve tenere almeno un dado, e non più di quelli che tira.
dice-are-missing = In «{ $text }» non c'è nessun dado. Scrivi per esempio 1d20+3.
dice-pool-or-total = «{ $text }» potrebbe contare i successi o confrontare il totale. Per confrontare il totale, metti la somma fra parentesi: (1d20+1d6)>=5.
dice-divides-by-zero = Il tiro divide per zero.
dice-too-often = Un tiro si può ripetere da 1 a { $most } volte.
dice-times-or-product = Sono { $count } tiri, o uno solo moltiplicato per { $count }? Nel primo caso scrivi «{ $count }x { $text }», nel secondo «({ $text })*{ $count }».
dice-advantage = «{ $text }» non cambierebbe questi dadi. Scrivi 2d20kh1 per tenere il migliore dei due, 2d20kl1 per il peggiore.
dice-unknown-name = «{ $text }» non è un dado né un punteggio. Scrivi per esempio 2d6+3 o 1d20+forza.
dice-scores = I punteggi di { $name } sono: { $sheet_name }.
dice-no-scores = Per tirare un punteggio serve un personaggio che lo abbia: vedi /personaggio crea.
