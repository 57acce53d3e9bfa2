## Rialzarsi, allontanarsi, fasciare e rinunciare

move-stand = Rialzati
    .aliases = rialzarsi, alzati, alzarsi, mi rialzo, mi alzo
    .hint = Ti rimetti in piedi, e non hai più il −20 di chi è a terra. Costa l'azione.
    .caption = Di nuovo in piedi
move-retreat = Allontanati
    .aliases = allontanarsi, indietreggia, indietreggiare, arretra, arretrare
    .hint = Aumenti la distanza dall'avversario più vicino. Devi essere fuori dalla mischia.
    .caption = Allontanamento
move-bandage = Fascia una ferita
    .aliases = fascia, fasciare, fasciati, fasciarsi, fasciatura, benda, bendare
    .hint = Un tiro di destrezza cura parte dei danni recenti, tuoi o di un alleato che ti sta accanto.
    .caption = Fasciatura
move-forgo = Rinuncia
    .aliases = rinuncio, rinunciare, rinuncia all'azione
    .hint = Rinunci all'azione dichiarata. La tua priorità non cambia.
move-go_ahead = Procedi
    .aliases = procedo
    .hint = Fai ciò che hai dichiarato.
    .caption = Azione confermata
field-ask_first = chiedimi prima
    .aliases = chiedimi
    .hint = Al tuo turno potrai procedere o rinunciare, se non hai già tirato per la priorità.
field-ability = abilità
    .hint = Un'abilità secondaria si tira insieme alla sua primaria. Il Fato può indicarne un'altra.
ability-dexterity = destrezza
    .aliases = des
ability-agility = agilità
ability-constitution = costituzione
ability-shooting = tiro
ability-throwing = lancio
    .aliases = lanciare oggetti
ability-brawling = corpo a corpo
ability-athletics = atletica

prompt-last-call = È il tuo turno: procedi con l'azione dichiarata, oppure rinuncia.
prompt-helpless = Non puoi muoverti: puoi solo aspettare, o tentare un'altra azione.

stands-up = { $who } si rialza.
retreats = { $who } indietreggia fino a { $metres } m da { $target }.
bandage-succeeds = { $who } stringe una fasciatura.
bandage-fails = { $who } tenta una fasciatura, che non tiene.
bandaged = Grazie alla fasciatura, { $who } recupera { $amount ->
    [one] 1 punto
   *[other] { $amount } punti
} di salute.
cannot-act = { $who } non può muoversi e perde l'azione.
action-is-void = Ciò che { $who } voleva fare non è più possibile.
roll-bandage = fasciatura

mark-stand = si rialza
mark-retreat = si allontana
mark-bandage = fascia { $target }
mark-ability = con { $term_name }

already-standing = Non sei a terra.
bound-cannot-stand = Rialzarti non scioglie i legacci. Prova con «Altra azione», che sarà il Fato a giudicare.
no-room-to-retreat = Hai le spalle al muro e non puoi allontanarti.
break-off-to-retreat = Sei in mischia. Per uscirne chiuditi in difesa e rompi la mischia; poi potrai allontanarti.
nothing-to-bandage = Né tu né un alleato che ti sta accanto avete ferite di questo scontro ancora da fasciare.
cannot-bandage = Non puoi fasciare { $target }: puoi curare solo te o un alleato che ti sta accanto, se c'è una ferita non ancora fasciata.
helpless-cannot-act = Non puoi muoverti. Puoi solo aspettare, o tentare un'altra azione.
action-cannot-change = Le dichiarazioni di questo round sono confermate e non si cambiano. Procedi, o rinuncia all'azione.
