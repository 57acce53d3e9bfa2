## Comandi

cmd-character-edit = modifica: Cambia la scheda, il nome, il ritratto o la descrizione di un PG.
    .name = nome: Quale. Se non lo indichi, quello in uso.
    .changes = modifiche: Senza passare dai moduli: forza 5, arma spada.
cmd-character-import = importa: Importa una scheda da un file o da un forum. Se mancano entrambi, si apre un modulo.
    .file = file: Testo, Excel, CSV, TOML o JSON.
    .text = testo: La scheda su una riga: forza 5, destrezza 3, arma spada.
    .ruleset = regolamento: Se la scheda non lo dice. Se non lo indichi, quello in uso.
    .name = nome: Come si chiama, se la scheda non lo dice.
    .player = giocatore: Per lo staff: chi lo giocherà.
cmd-character-export = esporta: Scarica una scheda in un file che si può reimportare.
    .name = nome: Quale. Se non lo indichi, quello in uso.
    .format = formato: Se non lo indichi, TOML.
    .roster = tutti: Per lo staff: tutti i PG del server con questo regolamento.
cmd-character-review = approva: Per lo staff: approva le schede in attesa, o chiedi modifiche.
cmd-character-heal = cura: Per staff, Fati e guaritori: cura le ferite durature di un PG.
    .player = giocatore: Di chi è il PG.
    .name = nome: Quale. Se non lo indichi, quello in uso.
    .amount = danni: Quanti danni curare. Se non li indichi, tutti.
choice-forum = Testo per un forum
choice-toml = TOML

## Lettura

sheet-is-empty = Non ho trovato nessuna scheda. Scrivi un campo per riga, come «Forza: 5».
sheet-too-many = Un file può contenere al massimo { $most } PG.
sheet-layout-unclear = Non capisco se i campi sono nella prima riga o nella prima colonna. Aggiungi un altro campo, oppure scrivili come «Forza: 5».
sheet-cell-has-no-heading = «{ $text }» è in una colonna senza intestazione. Se è il resto di un elenco o di un numero decimale, metti tutto fra virgolette.
sheet-needs-a-name = Questo PG non ha un nome. Aggiungi il campo «nome».
sheet-needs-text = { $label_name }: serve un semplice testo, non «{ $text }».
sheet-bad-player = «{ $text }» non indica chi gioca. Scrivi il suo id Discord come <@id>, così un foglio di calcolo non lo arrotonda.
sheet-has-other-rules = Questa scheda è per { $text }, ma la sto leggendo come { $near }.
sheet-which-rules = Il file non dice il regolamento. Indicalo con --ruleset.
bad-portrait = «{ $text }» non è un ritratto. Serve un link https a un'immagine, di al massimo { $most } caratteri.
portrait-expires = Quell'immagine è in una risposta privata e sparirà. Pubblicala in un canale e copia il link da lì.

## Importare ed esportare

import-form = Importa una scheda
import-form-text = La scheda
import-form-text-hint = Incollala com'è: «Forza: 5», «DES 3», in italiano o in inglese.
import-form-name = Nome, se la scheda non lo dice
import-one-source = Indica un file oppure un testo, non entrambi.
import-needs-a-name = La scheda non dice come si chiama il PG. Aggiungi una riga «Nome: …», o indica il nome nel comando.
import-name-is-for-one = Il nome si può indicare solo se il file contiene un solo PG.
import-only-staff = Solo lo staff può importare PG per altre persone.
edit-needs-the-value = Indica per intero il nuovo valore di «{ $text }», come in «forza 6» o «armatura nessuna».
import-needs-a-player = Questo PG non ha un giocatore, mentre altri nel file lo hanno. Aggiungilo, o indica un giocatore nel comando.
import-two-players = Il file e il comando indicano persone diverse.
import-not-a-member = Nessuno che giochi in questo server ha l'id { $text }.
import-preview = Ecco che cosa ho capito, con il regolamento { $ruleset }. Non salvo nulla finché non confermi.
import-replaces = Sostituisce la scheda con lo stesso nome:
import-defaulted = Non indicati, quindi al valore predefinito: { $sheet_name }.
import-more = …e altri { $count }, tutti nel file allegato.
import-done = { $count ->
    [one] Ho salvato un PG.
   *[other] Ho salvato { $count } PG.
}
import-cancelled = Non ho salvato nulla.
import-is-spent = Quell'importazione è già stata salvata o annullata.
button-import-save = Salva
button-import-cancel = Annulla
button-sheet-again = Correggi
export-done = { $count ->
    [one] Ecco la scheda.
   *[other] Ecco { $count } schede.
} Puoi reimportare il file con /personaggio importa.
export-none = In questo server non ci sono PG con quel regolamento.

## Modificare

edit-choose = Scegli che cosa cambiare.
edit-saved = Salvato.
edit-unchanged = Non è cambiato nulla.
edit-identity = Nome, ritratto, descrizione
edit-description-hint = Età, aspetto, storia: tutto ciò che le regole non usano.
edit-portrait-hint = Un link https a un'immagine. Se è tua, pubblicala in un canale e copia il link.
edit-type-a-name = Scrivi il nome. Trovi l'elenco completo con /regole.
edit-automatic = Lascia vuoto per farlo calcolare.
character-is-gone = Quel PG non esiste più.
sheet-no-longer-fits = La scheda di { $name } non rispetta più le regole di questo server. Sistemala con /personaggio modifica:
sheet-no-difference = Nessun campo cambia.

## Approvazione e ferite

sheets-need-staff = Può farlo solo chi ha il ruolo staff di questo server.
approval-first = In questo server lo staff approva ogni scheda. Crea un PG con /personaggio crea, e combatti dopo l'approvazione.
approval-asked = Ora serve l'approvazione dello staff.
approval-heading = { $what ->
    [change] { $player } ha cambiato la scheda di **{ $name }**.
   *[sheet] { $player } ha un nuovo PG, **{ $name }**.
}
approval-none = Non ci sono schede in attesa.
approval-more = Schede ancora in attesa: { $count }. Dopo queste, usa di nuovo /personaggio approva.
approval-is-settled = Quella scheda non è più in attesa.
approval-has-changed = ⚠️ Nel frattempo la scheda è cambiata. Ora è così:
approval-given = { $player }, lo staff ha approvato la scheda di **{ $name }**.
approval-refused = { $player }, lo staff chiede modifiche alla scheda di **{ $name }**.
approval-done = { $verdict ->
    [yes] La scheda di **{ $name }** è approvata.
   *[no] La scheda di **{ $name }** torna al giocatore per le modifiche.
}
approval-reason = Che cosa va cambiato?
approval-needs-a-reason = Scrivi che cosa va cambiato.
sheet-sent-back = ↩️ Lo staff ha rimandato { $what ->
    [change] questa modifica
   *[sheet] questa scheda
}: «{ $text }». Correggila con /personaggio modifica per ripresentarla.
sheet-is-not-approved = Questa scheda non è approvata.
character-was-sent-back = Lo staff ha rimandato la scheda di { $name }, che potrà combattere quando sarà corretta con /personaggio modifica e approvata.
reason-is-private = Possono leggerlo solo chi gioca questo PG e lo staff.
button-see-why = Leggi il motivo
button-sheet-approve = Approva
button-sheet-send-back = Chiedi modifiche
heal-needs-a-role = Può curare un PG solo lo staff, un Fato o chi ha il ruolo di guaritore.
heal-is-off = In questo server le ferite non durano: non c'è nulla da curare.
sheet-heals = Ne recupera { $amount } al giorno.
heal-nothing = { $name } non ha ferite.
heal-in-a-fight = { $name } è in uno scontro. Può pensarci il Fato della giocata, oppure tu quando sarà finita.
heal-done = **{ $name }** recupera { $amount } { $amount ->
    [one] punto
   *[other] punti
} di salute, e { $left ->
    [0] non ha più ferite.
    [one] ha ancora 1 danno da curare.
   *[other] ha ancora { $left } danni da curare.
}
