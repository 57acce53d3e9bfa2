## Le mosse rare, e i modi di fare una mossa

button-more = Altro…
no-more-moves = Ora non hai altre mosse.
more-with-no-fato = { $how ->
    [sparring] In allenamento non c'è un Fato, quindi un'azione libera non avrà effetti.
   *[duel] Ora non c'è un Fato, quindi un'azione libera non avrà effetti. Se vuoi che sia giudicata, prima chiamane uno con /duello congela.
}
form-describe = Che cosa fai?
way-odds = { $kind ->
    [defence] La percentuale è quella di non subire il colpo di { $target }.
   *[attack] La percentuale è quella di colpire { $target } contro la sua difesa più prudente.
}

## Giudicare un tentativo

panel-judge = Giudica l'azione
ask-verdict = Giudizio
ask-test-difficulty = Difficoltà, se c'è una prova
ask-success = Effetti se riesce
ask-failure = Effetti se fallisce
judge-asked = { $who } · { $move_caption }
judge-success = Riesce
judge-failure = Fallisce
judge-outright = Senza prova
judge-own-test = La prova prevista dalle regole
judge-test = Prova di { $sheet_name }
judge-usual = { $difficulty ->
    [usual] Se è vuota, vale la solita.
   *[any] Se è vuota, vale { $difficulty }.
}
judge-example-success = Uno per riga, come «{ $who }: 1d6 danni, -1 attacco» o «alleati: cura 3».
judge-example-failure = Per esempio «{ $who }: 2 danni», una condizione, «distanza 5» o «fuori».
held-attempt = Il tentativo di { $who } ({ $move_caption }) { $hit ->
    [yes] riuscirebbe.
   *[no] fallirebbe.
}
verdict-overrule-attempt = L'esito del tentativo cambia: { $hit ->
    [yes] riesce.
   *[no] fallisce.
}
verdict-undo-judgement = Il giudizio è annullato con tutto ciò che è seguito, e l'azione aspetta di essere giudicata di nuovo.
