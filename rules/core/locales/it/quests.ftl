## PNG

name-own_health = salute
    .aliases = pv, pf, ps, vita, punti vita, punti ferita
side-opens = { $count ->
    [one] Per scelta del Fato, apre lo scontro { $who }.
   *[other] Per scelta del Fato, aprono lo scontro { $who }.
}
outcome-veiled = { $who } colpisce { $target }.
working-ruled = Al posto di questo conto vale la decisione del Fato: { $result ->
    [success] riesce
    [failure] fallisce
    [miss] colpo a vuoto
    [damage] colpo a segno, danni: { $damage }
   *[hit] colpo a segno
}

## Le condizioni inventate dal Fato

name-affliction = condizione
afflicted = { $who } ha la condizione «{ $other }» { $count ->
    [0] finché il Fato non la toglie.
    [one] per un round.
   *[other] per { $count } round.
}
affliction-modifier = ↳ { $scope_name }: { $amount }
affliction-damage = ↳ danni all'inizio di ogni round: { $amount }
affliction-healing = ↳ salute recuperata all'inizio di ogni round: { $amount }
affliction-deals-damage = { $who } subisce { $amount ->
    [one] un danno
   *[other] { $amount } danni
} ({ $other }).
affliction-deals-healing = { $who } recupera { $amount } di salute ({ $other }).
affliction-ends = { $who } non ha più la condizione «{ $other }».
mark-affliction = { $other }{ $count ->
    [0] {""}
    [one] {" "}(ultimo round)
   *[other] {" "}({ $count } round)
}
not-afflicted = { $who } non ha la condizione «{ $other }».
affliction-has-other-effects = Una condizione tua può avere solo modificatori, danni e cure, per esempio «-1 attacco, 2 danni».
affliction-in-training = In allenamento nessuno si ferisce: qui una condizione tua può avere solo modificatori.
too-many-afflictions = { $who } ha già { $most } condizioni tue. Prima togline una.
