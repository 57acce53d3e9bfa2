## Comandi

cmd-setup-house = casa: Mostra, cambia, azzera, esporta o importa le regole della casa di questo server.
    .ruleset = regolamento: Se non lo indichi, quello in uso.
    .setting = voce: Un valore, una riga o una tabella. Per una riga nuova: armi.Katana
    .value = valore: Il nuovo valore. Per una riga: danno 5, categoria leggera. Per «ripristina»: una versione.
    .action = azione: Solo per aggiungere una riga vuota, azzerare, nascondere, esportare, ripristinare o per lo storico.
    .file = file: Regole della casa in TOML o JSON, al posto di quelle di questo server.
cmd-rules = regole: Cerca una regola o un valore, così come si gioca in questo server.
    .query = cerca: Un argomento, un'arma, un valore o qualche parola.
    .ruleset = regolamento: Se non lo indichi, quello in uso qui.
choice-show = Mostra
choice-set = Cambia o aggiungi
choice-reset = Azzera o rimuovi
choice-hide = Nascondi equipaggiamento
choice-unhide = Mostra di nuovo equipaggiamento
choice-export = Esporta
choice-import = Importa
choice-history = Storico
choice-restore = Ripristina una versione

## Regole della casa

house-title = Regole della casa: { $ruleset }
house-version = { $version ->
    [0] In questo server si gioca con le regole pubblicate.
   *[other] Le regole della casa di questo server sono alla versione { $version }.
}
house-unchanged = Ogni valore è quello predefinito.
house-how =
    Per cambiare un valore, indica `voce` e `valore`. Per aggiungere un'arma o un'altra riga, scrivi il nome dopo la tabella, come `{ $table }.Katana`.
    Per molte modifiche, esporta il file, cambialo e importalo.
house-open-tables = Tabelle che accettano nuove righe: { $value_name }.
house-saved = Salvato come versione { $version }. I duelli già proposti o iniziati mantengono le regole che avevano.
house-same = Non è cambiato nulla: sono già i valori di questo server.
house-row-added = nuova voce
house-row-removed = voce rimossa
house-breaks-sheets = { $count ->
    [one] Un PG non rispetta più queste regole e non può combattere finché non viene modificato: { $name }.
   *[other] { $count } PG non rispettano più queste regole e non possono combattere finché non vengono modificati: { $name }.
}
house-needs-a-setting = Indica la voce: scegline una dall'elenco.
house-hidden = Nascosti, perché in questo mondo non esistono: { $gear_name }.{ $count ->
    [0] {""}
   *[other] {" "}Lo sono anche i modelli che li usano: { $preset_name }.
}
house-now-hidden = Nascosti: { $gear_name }
house-now-unhidden = Non più nascosti: { $gear_name }
house-presets-withdrawn = Modelli non più offerti, perché hanno equipaggiamento nascosto: { $preset_name }.
house-needs-gear = Indica che cosa, per esempio «pistola, moschetto».
house-needs-a-value = Indica anche il nuovo valore.
house-needs-a-file = Allega il file da importare.
house-options-clash = Queste opzioni non vanno insieme. Indica solo un file, una voce con o senza valore, oppure un'azione con ciò che le serve.
house-has-other-rules = Questo file è per { $text }, non per { $near }.
house-file-is-empty = Nel file non ci sono regole della casa. Per tornare ai valori predefiniti usa l'azione «Azzera o rimuovi».
house-no-such-version = Indica come valore una versione da 0 a { $version }. Le trovi nello storico.
house-undo-is-late = Nel frattempo le regole della casa sono cambiate ancora. Usa l'azione «Ripristina una versione».
house-history-line = Versione { $version }: { $when }, { $user }
house-exported = Ecco tutti i valori della casa. Modifica il file e reimportalo con l'opzione `file`.
house-file-heading =
    Regole della casa per { $ruleset }. Importare questo file sostituisce tutte le modifiche di un server.
    Un valore omesso torna quello predefinito. I valori del manuale o del sito non si cambiano e non sono elencati.
house-range = da { $low } a { $high }
house-default = predefinito: { $value }
button-house-undo = Annulla

## Consultare le regole

rules-legend = ‹manuale› è nel capitolo del gioco, ‹sito› è altrove nelle sue regole pubblicate, ‹della casa› è una scelta di questo bot dove le regole tacciono, ‹cambiato qui› è di questo server.
rules-topics = Cerca un argomento con `/regole cerca`: { $topics }.
rules-presets = Modelli
rules-not-found = Le regole di { $ruleset } non parlano di «{ $text }».{ did-you-mean } /regole da solo elenca gli argomenti.
rules-see-also = Vedi anche: { $topics }.
