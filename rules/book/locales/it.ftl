## Ciò che ogni file di regolamento ha

move-pass = Passa
    .aliases = aspetta, attendi, fine turno
    .hint = Non fai altro in questo turno.
move-take = Incassa
    .aliases = subisci, nessuna difesa
    .hint = Non ti difendi, e non spendi nulla.
move-lands = Va a segno
    .hint = Il colpo arriva, e se ne calcola il danno.
move-misses = Va a vuoto
    .hint = Il colpo non arriva.
field-targets = bersagli
name-the_rules = il regolamento
name-plain_luck = fortuna
purpose-initiative = iniziativa
purpose-soak = assorbimento
purpose-effect = effetto
topic-rounds = Round e turni
    .text = In un round ognuno ha un turno. La durata di una condizione conta i turni di chi la porta, escluso quello in cui la riceve. Se per troppi round nessuno subisce danni, lo scontro finisce in parità.

## I conti

name-base = base
name-dice = dadi
name-factor = fattore
name-fudge = dadi Fudge
name-rounding = arrotondamento
name-subtotal = parziale
name-calculated = da formula
name-soak = assorbimento
name-damage_left = danno rimasto
name-order = iniziativa
name-difficulty = difficoltà
name-duration = durata
name-intensity = intensità
name-blows = colpi
name-regain = recupero

## Richieste e tabellone

book-prompt-turn = Tocca a te.
book-prompt-actions = { $count ->
    [one] Ti resta un'azione.
   *[other] Ti restano { $count } azioni.
}
book-prompt-defend = { $other } ti attacca ({ $move_name }{ $count ->
    [1] {""}
   *[other] , colpo { $blow } di { $count }
}). Come rispondi?
book-prompt-verdict = La mossa di { $other } ({ $move_name }) va a segno su { $target }?
book-note-round = Round { $round } di { $most }
book-set-to = { $label_name }: { $setting_name }
book-mark = { $condition_name }{ $level ->
    [0] {""}
   *[other] {" "}{ $level }
}{ $count ->
    [0] {""}
    [one] {" "}(ultimo turno)
   *[other] {" "}({ $count } turni)
}
book-detail-used = { $move_name }: { $count ->
    [one] un uso, nel round { $round }
   *[other] { $count } usi, l'ultimo nel round { $round }
}

## Eventi

book-order = L'ordine dei turni: { $who }.
book-has-actions = In questo turno { $who } { $count ->
    [0] non ha azioni
    [one] ha un'azione
   *[other] ha { $count } azioni
}.
book-passes = { $who } passa.
book-cannot-act = { $who } perde il turno ({ $cause_name }).
book-uses = { $on ->
    [self] { $who } usa { $move_name }.
   *[other] { $who } usa { $move_name } su { $target }.
}
book-prepares = { $count ->
    [0] { $who } non ha colpi da portare ({ $move_name }).
    [one] { $who } prepara { $move_name }.
   *[other] { $who } prepara { $move_name }: { $count } colpi.
}
book-rolls = { $who } fa { $total } ({ $move_name }).
book-follows-up = { $who } incalza: { $move_name }.
book-succeeds = { $who } ci riesce ({ $move_name }).
book-fails = { $who } non ci riesce ({ $move_name }).
book-hits = { $who } colpisce { $target } ({ $move_name }){ $amount ->
    [0] {" "}senza fare danni.
   *[other] : { $amount ->
        [one] 1 danno
       *[other] { $amount } danni
    }{ $pool ->
        [none] {"."}
       *[other] {" "}a { $pool_name }.
    }
}
book-lands = La mossa di { $who } ({ $move_name }) ha effetto su { $target }.
book-misses = { $who } non colpisce { $target } ({ $move_name }).
book-reason = { $why ->
    [critical] Un critico!
    [fumble] Un fallimento critico!
    [critical_defence] Una difesa perfetta ({ $defence_name })!
    [fumble_defence] La difesa ({ $defence_name }) fallisce di netto!
    [beats] L'attacco batte la difesa ({ $defence_name }).
    [held] La difesa ({ $defence_name }) batte l'attacco.
    [stopped] La difesa ({ $defence_name }) ferma il colpo.
    [passed] La difesa ({ $defence_name }) non ferma il colpo.
    [tie_attack] A pari vince l'attacco.
    [tie_defence] A pari vince la difesa.
    [lands] L'attacco basta.
    [fails] L'attacco non basta.
    [judged] Così giudica il Fato.
    [unjudged] Senza un Fato a giudicarlo, il colpo va a segno.
   *[unopposed] { $met ->
        [met] La difesa ({ $defence_name }) non può evitare il colpo.
        [taken] Nessuna difesa.
       *[none] Non può mancare.
    }
}
book-some = { $amount ->
    [-1] un po' di { $pool_name }
   *[other] { $amount } di { $pool_name }
}
book-pays = { $who } spende { book-some }.
book-regains = { $who } recupera { book-some }.
book-loses = { $who } perde { book-some }.
book-suffers = { $who } perde { book-some } ({ $cause_name }).
book-heals = { $amount ->
    [0] { $who } non recupera { $pool_name } ({ $cause_name }).
   *[other] { $who } recupera { book-some } ({ $cause_name }).
}
book-absorbs = { $who } ne assorbe { $amount ->
    [-1] una parte
   *[other] { $amount }
} ({ $pool_name }).
book-overflows = Il resto passa oltre: { $who } perde { book-some }.
book-turns = { $count ->
    [0] {""}
    [one] {" "}per il suo prossimo turno
   *[other] {" "}per i suoi prossimi { $count } turni
}
book-gains = { $who } ha la condizione «{ $condition_name }»{ $level ->
    [0] {""}
   *[other] {" "}a { $level }
}{ book-turns }.
book-lasts = La condizione «{ $condition_name }» di { $who } dura{ book-turns }.
book-condition-ends = { $who } non ha più la condizione «{ $condition_name }».
book-condition-weakens = La condizione «{ $condition_name }» di { $who } scende a { $level }.
book-condition-stays = { $who } ha ancora la condizione «{ $condition_name }».
book-nothing-comes = Il tiro di { $who } non ha conseguenze.
book-too-many-follow-ups = Gli effetti possono innescare al massimo { $most } mosse in un turno: una in più è tralasciata.
book-mishap-zero = Il regolamento divide per zero alla riga { $at }: quel prodotto vale 0.
book-mishap-huge = Il regolamento supera il miliardo alla riga { $at }: quel numero vale un miliardo.
book-mishap-dice = Il regolamento chiede troppi dadi o troppe facce alla riga { $at }: si tirano al massimo 100 dadi da 1000 facce.
book-runs-on = Il regolamento ha fatto più di { $most } passi senza che nessuno scegliesse nulla, e il duello si ferma qui. Un Fato può riportarlo indietro.

## Rifiuti

book-forbidden = «{ $cause_name }» impedisce «{ $move_name }».
book-used-up = «{ $move_name }» si può usare { $count ->
    [one] una volta
   *[other] { $count } volte
} per scontro.
book-used-up-this-round = «{ $move_name }» si può usare { $count ->
    [one] una volta
   *[other] { $count } volte
} per round.
book-cooling = «{ $move_name }» si potrà usare di nuovo nel round { $round }.
book-cannot-pay = «{ $move_name }» costa { $amount } di { $pool_name }, e con { $left } non si può pagare.
book-requires = «{ $move_name }» richiede: { $text }.
book-not-known = «{ $move_name }» non è sulla scheda di { $who }.
book-too-few-actions = «{ $move_name }» richiede { $count } azioni; in questo turno ne restano: { $left }.
book-nothing-to-pick = «{ $move_name }» richiede qualcosa che sulla scheda non c'è.
book-no-target = «{ $move_name }» non ha nessun bersaglio possibile.
book-cannot-meet = «{ $move_name }» non è una difesa contro «{ $attack_name }».
book-how-many-targets = «{ $move_name }» vuole da 1 a { $count } bersagli.
book-too-many-moves = Questa scheda avrebbe { $count } mosse, e in una richiesta ne stanno al massimo { $most }.
book-over-budget = Questa scheda costa { $amount } punti, e il regolamento ne concede { $most }.
book-holds-too-many = Alla voce «{ $sheet_name }» una scheda può averne al massimo { $most }.
book-prerequisite = «{ $cause_name }» richiede: { $text }.
book-sheet-requires = Una scheda deve soddisfare: { $text }.
