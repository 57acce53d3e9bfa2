## Nel canale

npc-unnamed = Sconosciuto
scene-by = Narrazione di { $name }
joins-beside = { $who } combatte al fianco di { $other }.
joins-alone = { $who } combatte per conto proprio.
join-with-others = **{ $name }** chiede di entrare nello scontro al fianco di { $text }.
staging-sides = **Schieramenti:** { $sides }
staging-against = contro
staging-opens = La prima mossa va a { $who }.
pause-offer = 🌙 **{ $who }** propone di fermare il tempo per { $count ->
    [one] un'ora
   *[other] { $count } ore
}. Serve il sì di tutti i giocatori.
button-pause = Accetta la pausa
button-propose-pause = Pausa per la notte
pause-was-offered = 🌙 È stata proposta una pausa di { $count } h.
pause-agreed = ✅ Hanno accettato tutti, con il sì di { $name }.
pause-lapsed = ⌛ La proposta è decaduta.
pause-was-just-offered = Hai appena proposto una pausa. Lascia agli altri un minuto per rispondere.
duel-paused = 🌙 I giocatori si accordano per una pausa fino a { $when }. Prima di allora non scade nulla, e chi vuole può comunque muovere.
pause-ends-early = I giocatori chiudono la pausa: il tempo riprende a scorrere.
board-paused = 🌙 Il tempo è fermo fino a { $when }.
entry-paused = I giocatori si accordano per fermare il tempo.

## Risposte

pause-offered = Hai proposto una pausa. Ora serve il sì degli altri giocatori.
pause-waits-for-others = Hai accettato. Manca ancora qualcuno.
pause-ends-when-all-agree = Segnato. La pausa finisce in anticipo quando tutti i giocatori hanno usato /duello riprendi. Intanto puoi muovere.
scene-goes-with-the-fight = Aprirà il registro dello scontro { $number }.
scene-is-by-itself = Fatto. Qui non c'è uno scontro in vista, quindi non finisce in nessun registro.
npc-kept = 📖 **{ $name }** è nel tuo bestiario{ $replaced ->
    [0] .
   *[other] , al posto della versione precedente.
}
encounter-kept = ⚔️ L'incontro **{ $name }** è salvato{ $replaced ->
    [0] .
   *[other] , al posto della versione precedente.
} Per riproporlo usa l'opzione `incontro` di /fato prepara.
kept-forgotten = Non più nel tuo bestiario: { $name }.
character-is-now-hidden = Gli altri non possono più consultare la scheda di { $name }. Con /personaggio usa torna pubblica.
troop-not-due = Nessuna mossa per { $who }: a quel punto non c'era nulla da decidere.
troop-text-is-only-prose = Le parentesi quadre nel tuo testo sono uscite come prosa e non hanno cambiato nessuna mossa.

## Il pannello

panel-npcs = PNG…
panel-troop = Muovi i PNG
panel-publish-troop = Pubblica e muovi i PNG
panel-switch = Automatici e nascosti
panel-sides = Schieramenti e apertura
panel-keep = Metti nel bestiario
panel-save = Salva l'incontro
panel-forget = Elimina…
npcs-title = PNG
npc-line = { $player ->
    [easy] 🤖 al bot, facile
    [hard] 🤖 al bot, difficile
    [defends] 🛡️ muovi tu, difende il bot
   *[by_hand] ✋ fai tutto tu
} · { $hidden ->
    [yes] 🎭 scheda nascosta
   *[no] 👁️ scheda visibile
}
bestiary-title = Il tuo bestiario per questo regolamento
bestiary-is-empty = Ancora vuoto. Ciò che ci metti lo vedi solo tu.
ask-base = A partire da
ask-names = Nome, e quanti sono
    .hint = Per esempio «Scheletro x3».
ask-sheet = Modifiche alla scheda
    .hint = Per esempio [salute 80], o una caratteristica con il suo valore: fino al triplo di un PG.
ask-npcs = PNG
ask-player = Chi li gioca
ask-hiding = Le loro schede
ask-moved = Sposta questi combattenti…
ask-moved-to = …dalla parte di
ask-opens = Chi apre lo scontro
ask-keep-as = Con il nome
    .hint = Vuoto per lasciare il suo.
ask-encounter = Nome dell'incontro
ask-forget = Che cosa eliminare
ask-orders = Le loro mosse
    .hint = Una riga a testa. Cambia mossa, bersaglio o tag, o cancella la riga di chi muoverai dopo.
ask-details = Tag (facoltativi)
troop-details-hint = Una riga a testa, come «{ $who }: […]».
troop-later = Non ora
troop-text-hint = { $about ->
    [publishes] Esce subito, prima degli esiti trattenuti e di queste mosse.
    [sealed] Resta segreto finché non si svela la scelta del primo PNG.
   *[plain] Un solo testo per tutti.
}
opens-by-the-rules = Lo decide il regolamento
opens-players = I giocatori
opens-side = Lo schieramento di { $who }
hiding-hidden = Nascoste ai giocatori
hiding-open = Visibili a tutti

## Rifiuti

no-pause-on-offer = Quella proposta di pausa non vale più. Fanne un'altra con /duello pausa.
no-such-encounter = Non hai salvato nessun incontro chiamato «{ $text }».{ did-you-mean } Per salvarne uno usa «PNG…» nel pannello di uno scontro.
no-longer-kept = Non è più nel tuo bestiario, oppure è per un altro regolamento.
nothing-to-forget = Non hai scelto nulla dal tuo bestiario.
bestiary-is-full = Il bestiario tiene al massimo { $most } voci per regolamento. Prima eliminane una.
one-name-for-one-npc = Un nome può andare a un solo tipo di PNG. Lascialo vuoto per salvarne più d'uno.
encounter-comes-as-it-is = Un incontro ha già i suoi nomi, le sue schede e i suoi schieramenti: lascia vuoti quei campi.
nothing-to-switch = Scegli chi li gioca, se sono nascosti, o entrambe le cose.
fight-has-begun = A scontro iniziato gli schieramenti e l'apertura non cambiano più.
sides-need-both = Per cambiare schieramento scegli sia i combattenti sia dove vanno.
no-npc-is-due = Nessun PNG aspetta da te quella mossa.
order-needs-an-npc = «{ $text }» deve cominciare con il nome di un PNG e i due punti: { $who }.
troop-order-refused = Non è stato fatto nulla, per via della mossa di { $who }:
too-many-prologues = Prima di uno scontro ci stanno al massimo { $most } narrazioni. Fallo cominciare per continuare.
fight-keeps-older-rules = «{ $name }» è una novità delle regole della casa, e questo scontro tiene quelle con cui è nato. Ci sarà nel prossimo.
