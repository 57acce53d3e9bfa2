value-flight = fuga
name-clear = fuori dalla mischia
name-riding = a cavallo
topic-flight = La fuga
    .text = Regola della casa. Al posto del tuo round di attacco puoi tentare la fuga, purché tu non sia a terra. Fai un test di destrezza, con un bonus se non hai avversari in mischia e se sei a cavallo. Se lo superi lasci lo scontro; altrimenti perdi il round, ma puoi ancora difenderti.
difficulty-counts = Si toglie dal punteggio: 2 è difficile, -2 è facile.
