## Ferite durature escluse, ed equipaggiamento che un mondo non ha

option-no_wounds = senza ferite durature
    .aliases = senza ferite, niente ferite, nessuna ferita, no ferite, senza ferite persistenti, ferite escluse, a piena salute, in piena salute
    .hint = Nessuno porta ferite dai duelli precedenti, e questo non ne lascia.
value-hidden = equipaggiamento nascosto
    .aliases = nascosti, nascoste, nascosto, nascondi
gear-is-hidden = Nel mondo di questo server non esiste: { $gear_name }. Scegli altro.
cannot-be-hidden = «{ $text }» non si può nascondere. Si nasconde solo l'equipaggiamento pubblicato: una riga aggiunta dal server va tolta.
hiding-leaves-no-preset = Tutti i modelli avrebbero equipaggiamento nascosto. Prima aggiungine uno che ne sia privo, o cambiane uno.
