cmd-roll = tira: Tira i dadi davanti a tutti.
    .dice = dadi: Per esempio 2d6+3, 4d6kh3, 1d20! o 5d10>=7.
    .reason = motivo: A che cosa serve il tiro.
    .private = privato: Mostralo solo a te.
dice-rolled = 🎲 { $user } tira `{ $expression }`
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
dice-pool-or-total = «{ $text }» potrebbe contare i successi o confrontare il totale. Per confrontare il totale, metti la somma fra parentesi: (1d20+1d4)>=15.
dice-divides-by-zero = Il tiro divide per zero.
