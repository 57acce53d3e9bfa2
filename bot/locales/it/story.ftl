## Il racconto

choice-story = Racconto
choice-story_markdown = Racconto, in Markdown
choice-story_bbcode = Racconto, in BBCode per un forum
button-story = 📖 Il racconto
button-as-story = Come pagina web
button-as-story_markdown = In Markdown
button-as-story_bbcode = In BBCode, per un forum
story-file = racconto-{ $number }
story-is-for-the-channel = Il racconto di un duello è per chi può leggerne il canale. Chiedilo da lì.
story-goes-on = Lo scontro continua…
story-someone = qualcuno

## Il perché dei numeri nel registro

story-house-rules = Regole della casa in vigore
story-key = Legenda
audit-key =
    ‹{ source-book }› viene dal capitolo del gioco, ‹{ source-site }› da un'altra parte delle sue regole pubblicate, ‹{ source-house }› è una scelta di questo bot dove le regole tacciono.
    ‹{ source-changed }› è un valore della casa che questo server aveva cambiato o aggiunto al momento della sfida, o un numero che ne deriva.
    ‹{ source-sheet }› viene dalla scheda di chi combatte. ‹Fato #3› è la decisione alla voce #3: autore e motivo sono subito sotto.
    Prima della «d» c'è il numero dei dadi, dopo quello delle facce. Le parentesi tonde spiegano quel numero di dadi, le quadre mostrano le facce uscite.
    ✓ segna una faccia che vale un successo. In fondo alla riga c'è scritto quali valgono, e perché.
    ! segna una faccia massima, che fa tirare un altro dado.
    «serve» introduce il numero con cui si confronta il totale.
    ? è un numero di una scheda che ti è nascosta, e ≈ è la sua salute arrotondata al quarto superiore.
    Una voce annullata dal Fato resta nel registro, ma non conta più.
why-success = { $compared ->
    [under] è un successo ogni faccia da { $face } in giù
    [equal] è un successo ogni { $face }
   *[over] è un successo ogni faccia da { $face } in su
}
why-health = Salute: { $sum }.
why-training = Colpi che può subire in allenamento: { $sum }.
why-carried = Arriva con { $amount ->
    [one] 1 danno
   *[other] { $amount } danni
} da scontri precedenti, quindi parte da { $left }/{ $full }.
why-health-of = { $who }, salute: { $sum }
why-damage = − { $amount ->
    [one] 1 danno
   *[other] { $amount } danni
}
why-hits = − { $amount ->
    [one] 1 colpo
   *[other] { $amount } colpi
}
why-healing = + { $amount } di guarigione
why-refilled = + { $amount } restituiti dalle regole
why-drained = − { $amount } tolti dalle regole
