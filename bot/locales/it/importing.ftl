## Ciò che un file può dire oltre ai campi della scheda

column-name = nome
    .aliases = personaggio, nome pg, nome del pg, nome personaggio, nome del personaggio, pg, si chiama
column-player = giocatore
    .aliases = giocatrice, utente, id giocatore, id discord
column-ruleset = regolamento
    .aliases = regole, sistema
column-preset = modello
column-portrait = ritratto
    .aliases = immagine, foto
column-description = descrizione

## Elenchi delle parole usate nelle schede, che nessuno vede. I nomi di un regolamento hanno la precedenza.

column-characters = personaggi
    .aliases = combattenti, schede
column-heading = scheda
    .aliases = statistiche, caratteristiche, attributi, punteggi, parametri, scheda pg, scheda personaggio, scheda del personaggio, combattimento, primarie, secondarie, caratteristiche primarie, caratteristiche secondarie, anagrafica, generalità, dati, dati anagrafici, dati generali, informazioni
column-gear = equipaggiamento
    .aliases = equip, armi, armamento, armamenti, inventario, oggetti, dotazione, averi, armature, protezioni, armi e armatura, armi e armature, armi e equipaggiamento, armi ed equipaggiamento
# Dopo una di queste viene della prosa.
column-story = storia
    .aliases = bg, biografia, passato, carattere, personalità, aspetto, aspetto fisico, descrizione fisica, descrizione caratteriale, psicologia, nota, curiosità, famiglia, relazioni, legami, citazione, punti di forza, punti deboli, debolezze, difetti, obiettivi
column-other = età
    .aliases = razza, specie, classe, livello, liv, px, esperienza, cognome, soprannome, titolo, sesso, genere, pronomi, altezza, peso, occhi, colore occhi, capelli, colore capelli, segni particolari, luogo di nascita, data di nascita, provenienza, origine, mestiere, professione, ruolo, allineamento, religione, fazione, gilda, casata, grado, lingue, denaro, monete, oro, prestavolto, fama, fortuna, magia, forma, ira, carisma, car, intelligenza, saggezza, sag, volontà, vol, nome giocatore, nome utente
column-unkept = informazioni cronologiche
    .aliases = marca temporale, data e ora, indirizzo email, posta elettronica, ora di inizio, ora di completamento
# Un'etichetta vuol dire lo stesso anche senza queste.
column-idle = il
    .aliases = lo, la, l, le, di, del, della, dell, tuo, tua, qual, quale, come, e, pg, personaggio, completo, cognome, principale, primaria, preferita, fisica, totale, iniziale, punteggio, valore, punti, livello, statistiche, caratteristiche, attributi, indossata, equipaggiata, usata, tipo
column-field = campo
    .aliases = chiave, voce, caratteristica, attributo, statistica
column-total = totale
    .aliases = totali, totale complessivo, somma, media
column-value = valore
    .aliases = punteggio
column-unit = punti
    .aliases = punto, mt, metri, metro, pallini
column-article = un
    .aliases = una, uno, il, lo, la, l, sua, suo
# Con queste comincia ciò che si dice di un oggetto dopo il suo nome.
column-whose = suo
    .aliases = sua, mio, mia, del, della, dello, famiglia, nome, chiamata, chiamato, detta, detto, ereditata, ereditato
column-shield = scudo
    .aliases = brocchiero, pavese
column-no = nessuno
    .aliases = nessuna, niente, nulla, falso
column-accepted = sì
    .aliases = letto, lette, accetto, accettato, accettate, letto e accettato, vero

## Ciò che si dice a chi importa

left-out = { $why ->
    [title] Ho preso «{ $text }» per un titolo, e l'ho tralasciato.
    [struck] Ho tralasciato «{ $text }», che è barrato.
    [private] Ho tralasciato «{ $text }», che è un dato del modulo o un indirizzo.
    [total] Ho tralasciato «{ $text }», che è una riga di totali.
    [page] Ho tralasciato il foglio «{ $text }», che è nascosto o non ha un PG suo.
    [image] Ho tralasciato l'immagine «{ $text }»: un PG ha un solo ritratto, con un link https.
   *[row] Ho tralasciato «{ $text }», che non è di nessun PG.
}
title-is-the-name = Ho preso come nome il titolo «{ $name }».
read-as-field = Ho inteso «{ $text }» come { $sheet_name }.
read-as-figure = Di «{ $text }» ho tenuto solo: { $sheet_name } { $figure }.
read-as-gear = Ho inteso «{ $text }» come: { $gear_name }.
not-read-as = «{ $text }» resta nella descrizione, e non vale come { $sheet_name }.
not-in-the-list = In questo regolamento «{ $text }» non c'è alla voce { $sheet_name }. Resta nella descrizione.
listed-once = «{ $text }» compare più volte, ma alla voce { $sheet_name } conta una volta sola.
list-is-too-long = Oltre i { $most } oggetti, l'equipaggiamento resta nella descrizione.
gear-is-unknown = In questo regolamento non esiste «{ $text }». Resta nella descrizione.{ $count ->
    [0] {""}
   *[other] {" "}Esistono invece: { $gear_name }.
}
gear-has-no-place = { $count ->
    [0] Nella scheda non c'è posto per «{ $text }» insieme al resto.
   *[other] Di «{ $text }» nella scheda c'è posto solo per { $count }.
} Resta nella descrizione.
gear-as-a-label = «{ $text }» resta nella descrizione. Perché conti, elencalo nell'equipaggiamento.
description-is-cut = Una descrizione contiene { $most } caratteri, quindi ne ho tralasciati { $count }, a partire da «{ $text }».
import-description = Tenuto come descrizione:
    { $text }
import-description-below = Il resto diventa la descrizione:
import-portrait = Ritratto: { $text }
import-replaces-description = Viene sostituita anche la descrizione.
workbook-too-big = Decompressa, la cartella di lavoro supera il limite di { $most } MiB. Copia le schede in una nuova, o salvale come CSV.
workbook-too-many-pages = La cartella di lavoro ha più di { $most } fogli.
workbook-unreadable = Non riesco ad aprirlo come file di Excel. Salvalo come .xlsx senza password, o come CSV.
