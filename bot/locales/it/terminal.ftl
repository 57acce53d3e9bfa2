play-waiting = Tocca a { $who }: { $move_name }.
play-damage = Danni finora: { $text }.

## I giocatori della demo

demo-ada-0 = *Ada gira verso sinistra,* poi scatta senza una parola.
demo-ada-1 = «Sei ancora in tempo per arrenderti» dice, e non aspetta la risposta.
demo-ada-2 = Sente il selciato cedere sotto lo stivale e va **fino in fondo** lo stesso.
demo-bruno-0 = *Bruno cede mezzo passo,* gli occhi fissi sul polso di lei.
demo-bruno-1 = Grugnisce, abbassa la spalla e si muove.
demo-bruno-2 = «Mia nonna picchia più forte» dice, col fiato un po' corto.
demo-cup = Coppa del Duca
demo-other = *Un respiro, e l'acciaio torna a cantare.*
demo-topic = Con «Viewing as» giochi Ada, Bruno o Clio, il Fato. Scrivi / per i comandi.
