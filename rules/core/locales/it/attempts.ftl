## La fuga, e tutto ciò che un giocatore descrive

move-flee = Fuggi
    .aliases = fuga, fuggire, fuggo, fugge, scappa, scappo, scappare
    .hint = Usa il turno per provare a lasciare lo scontro. Può fallire. Regola della casa.
    .caption = Fuga
move-other = Altra azione
    .aliases = altro, azione libera
    .hint = Un incantesimo, una cura, una corda tagliata: ha effetto se un Fato la giudica. Regola della casa.
move-let_be = Lascia decidere alle regole
    .hint = Solo la prova prevista dalle regole, se c'è, e nessun altro effetto.
    .caption = Decidono le regole
roll-flee = fuga
name-healing = guarigione

prompt-judge = { $move ->
    [other] Giudica l'azione di { $who }.
    [flee] Giudica la fuga di { $who }.
   *[any] Giudica il tentativo di { $who }: { $move_caption }.
}
flee-succeeds = { $who } trova un varco.
flee-fails = { $who } tenta la fuga, ma non riesce ad allontanarsi.
other-succeeds = L'azione di { $who } riesce.
other-fails = L'azione di { $who } fallisce.
reason-attempt = { $move ->
    [flee] { $passed ->
        [yes] Nessuno fa in tempo a sbarrare la strada.
       *[no] Il turno va perduto.
    }
   *[any] { $passed ->
        [yes] La prova è superata.
       *[no] La prova non è superata.
    }
}
other-as-written = { $chair ->
    [taken] Il Fato lascia l'azione di { $who } così com'è scritta, senza effetti sullo scontro.
   *[empty] L'azione di { $who } resta com'è scritta. Senza un Fato che la giudichi, non ha effetti sullo scontro.
}
judged-outright = { $move ->
    [flee] La fuga di { $who }
   *[any] L'azione di { $who }
} { $verdict ->
    [success] riesce,
   *[failure] fallisce,
} senza bisogno di prove.
judged-by-test = { $who } deve superare { $sheet ->
    [none] la prova prevista dalle regole
   *[any] una prova di { $sheet_name }
}{ $difficulty ->
    [usual] .
   *[any] , con difficoltà { $difficulty }.
}
stake = { $when ->
    [success] Se riesce,
   *[failure] Se fallisce,
}
stake-damage = { stake } { $who } subisce { $amount ->
    [1] 1 danno.
   *[other] { $amount } danni.
}
stake-healing = { stake } { $who } recupera { $amount ->
    [1] 1 punto
   *[other] { $amount } punti
} di salute.
stake-condition = { stake } { $who } { $amount ->
    [0] perde la condizione «{ $condition_name }».
    [1] ha la condizione «{ $condition_name }».
   *[other] ha la condizione «{ $condition_name }» al livello { $amount }.
}
stake-modifier = { stake } { $who } riceve un modificatore di { $amount } ({ $scope_name }), { $span ->
    [lasting] finché il Fato non lo toglie.
   *[once] per un tiro.
}
stake-distance = { stake } { $who } finisce a { $amount_name } m dall'avversario più vicino.
stake-out = { stake } { $who } è fuori combattimento.
difficulty-counts = Più è alta, più è difficile.
other-unjudged = Senza un Fato che la giudichi, resta com'è scritta e non ha altri effetti sullo scontro.
effect-rolled = { $kind ->
    [healing] I dadi dicono quanto recupera { $who }.
   *[damage] I dadi dicono quanti danni subisce { $who }.
}
effect-touches = Vale come un colpo a segno su { $who }.
effect-lapses = { $who } è già fuori dallo scontro, quindi l'effetto non si applica.

nothing-to-judge = Nessuna azione aspetta un giudizio.
difficulty-needs-a-test = La difficoltà serve solo con una prova. Scegli su che cosa farla, oppure lascia vuota la difficoltà.
effects-never-apply = { $verdict ->
    [success] L'azione riesce senza prova, quindi gli effetti del fallimento non si applicherebbero mai. Toglili, oppure chiedi una prova.
   *[failure] L'azione fallisce senza prova, quindi gli effetti del successo non si applicherebbero mai. Toglili, oppure chiedi una prova.
}
attempt-deals-no-damage = Questo esito non è un colpo: può solo riuscire o fallire. I danni si assegnano con una decisione a parte.

## Gli effetti, come li scrive un Fato

name-modifier = modificatore
group-self = sé
    .aliases = se stesso, se stessa, chi agisce
group-everyone = tutti
group-enemies = nemici
    .aliases = i nemici, tutti i nemici, avversari, gli avversari, tutti gli avversari
group-allies = alleati
    .aliases = gli alleati, tutti gli alleati
effect-damage = danni
    .aliases = danno, perde, perdono
effect-healing = cura
    .aliases = cure, curato, curata, curati, guarisce, guariscono, guarigione, recupera, recuperano
effect-health = salute
    .aliases = pv, pf, ps, vita
effect-distance = distanza
    .aliases = metri, metro, a m, a metri, distanza m, distanza metri, a metri distanza
effect-out = fuori
    .aliases = fuori combattimento, sconfitto, sconfitta
effect-cleared = non
    .aliases = non più, senza, niente, via
effect-lasting = duraturo
    .aliases = duratura, fisso, fissa, permanente
effect-needs-a-name = Non capisco a chi si riferisca «{ $text }».{ did-you-mean } Comincia ogni riga con un nome e i due punti: { $other }, oppure «tutti», «nemici» o «alleati».
effect-is-missing = Manca che cosa succede a { $who }.
group-is-empty = Nello scontro nessuno rientra in «{ $text }».
effect-is-unknown = Non conosco l'effetto «{ $text }».{ did-you-mean } Scrivi «5 danni», «1d6 danni», «cura 3», «-2 attacco», «+1 difesa duraturo», «distanza 5», «fuori», oppure una condizione, preceduta da «non» per toglierla: { $condition_name }.
damage-or-modifier = «{ $text }» può essere una ferita o un modificatore. Scrivi «5 danni» per una ferita, «cura 5» per una cura, «+2 ai danni» per un modificatore.
too-many-effects = Un giudizio ammette al massimo { $most } effetti per il successo, e altrettanti per il fallimento.

topic-other = Altre azioni
    .text = Regola della casa. Nel tuo turno, al posto della tua azione, puoi descrivere qualcosa che le regole non prevedono: un incantesimo, una cura, una corda da tagliare. Se c'è un Fato, la giudica: riesce, fallisce o richiede una prova, e può ferire, curare, spostare, aiutare od ostacolare chiunque. Senza un Fato resta com'è scritta e non ha effetti sullo scontro.

## Termini

option-first_blood = primo sangue
    .aliases = al primo sangue, fino al primo sangue, 1° sangue
    .hint = Chi subisce anche un solo danno è fuori. Regola della casa.
option-rounds = turni
    .aliases = turno, round, riprese
    .hint = Dopo tanti turni a testa vince chi ha più salute, in proporzione. Regola della casa.
rounds-automatic = senza limite
note-first-blood = Al primo sangue
note-turns-left = { $count ->
    [one] Ultimo turno
   *[other] Turni rimasti: { $count } su { $most }
}
rounds-are-up = { $count ->
    [one] Il turno concordato è finito.
   *[other] I { $count } turni concordati sono finiti.
} Per regola della casa vince chi ha conservato più salute, in proporzione.
health-left = { $who }: { $left } su { $full } ({ $percent }%).

topic-terms = Primo sangue e numero di turni
    .text = Due condizioni che si possono concordare in una sfida, per regola della casa. Con [primo sangue] è fuori chi subisce anche un solo danno, o un colpo in allenamento; non contano né un colpo fermato dall'armatura né le vecchie ferite. Con [5 turni] lo scontro finisce quando tutti hanno avuto cinque turni, e vince lo schieramento che ha conservato più salute in proporzione a quella piena. Chi è fuori non conta, e in caso di parità non vince nessuno.
