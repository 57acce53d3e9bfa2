## Nomi comuni a tutti i regolamenti

name-and = e
name-yes = sì
name-no = no
name-nothing = niente
    .aliases = nessuna, nessuno, nulla
name-none = nessuna
    .aliases = nessuno, niente, nulla
name-automatic = automatico
    .aliases = automatica
name-fato = Fato
name-training = allenamento
    .hint = Armi smussate: i colpi non fanno danni e ne bastano pochi per chiudere l'incontro.
name-target = bersaglio
name-distance = distanza
name-attack = attacco
name-defence = difesa
name-damage = danno
    .aliases = danni
name-test = prova
name-npc = PNG
scope-any = attacco e difesa
    .aliases = tutto
value-quiet_rounds = round senza colpi prima del pareggio
value-training_hits = colpi che chiudono un allenamento
value-presets = modelli
source-book = manuale
source-site = sito
source-house = della casa
source-sheet = scheda
source-fato = Fato
source-changed = cambiato qui

## Eventi

for-harm = { $damage ->
    [0] , ma senza fare danni
    [one] : 1 danno
   *[other] : { $damage } danni
}
outcome-hit = { $damage ->
    [0] { $who } colpisce { $target } senza fare danni.
    [one] { $who } colpisce { $target }: 1 danno.
   *[other] { $who } colpisce { $target }: { $damage } danni.
}
    .way1 = L'attacco di { $who } raggiunge { $target }{ for-harm }.
    .way2 = { $who } va a segno su { $target }{ for-harm }.
outcome-training-hit = { $who } tocca { $target } con l'arma smussata.
    .way1 = { $who } mette a segno un tocco su { $target }.
    .way2 = L'arma smussata di { $who } raggiunge { $target }.
outcome-miss = { $who } non colpisce { $target }.
    .way1 = L'attacco di { $who } contro { $target } non va a segno.
    .way2 = { $target } esce indenne dall'attacco di { $who }.
reason-overruled = Così decide il Fato.
fighter-joins = { $who } entra nello scontro.
fighter-out = { $why ->
    [surrendered] { $who } si arrende.
    [fled] { $who } fugge.
    [removed] { $who } lascia lo scontro.
    [forfeited] { $who } perde per assenza.
    [bloodied] Primo sangue: { $who } è fuori dallo scontro.
   *[defeated] { $who } è fuori combattimento.
}
duel-won = { $count ->
    [one] { $who } vince il duello.
   *[other] { $who } vincono lo scontro.
}
duel-not-won = { $why ->
    [all_out] Nessuno resta in piedi: il duello finisce in parità.
    [stalemate] Troppi round senza un colpo a segno: il duello finisce in parità.
    [rounds] Nessuno ha avuto la meglio: il duello finisce in parità.
    [truce] Le armi si abbassano: il duello finisce con una tregua.
    [annulled] Il duello è annullato.
    [abandoned] Il duello è chiuso per abbandono.
   *[other] Il duello finisce in parità.
}
ruled-modifier = { $who } riceve un modificatore di { $amount } ({ $scope_name }), { $span ->
    [lasting] finché il Fato non lo toglie.
   *[once] per un tiro.
}
ruled-lift = { $who } non ha più modificatori del Fato.
ruled-condition = { $level ->
    [0] { $who } perde la condizione «{ $condition_name }».
    [1] { $who } ora ha la condizione «{ $condition_name }».
   *[other] { $who } ha la condizione «{ $condition_name }» al livello { $level }.
}
ruled-circumstance = D'ora in poi, { $option_name }: { $setting_name }.
ruled-circumstance-for = D'ora in poi per { $who }, { $option_name }: { $setting_name }.
ruled-damage = { $who } subisce { $amount ->
    [one] 1 danno.
   *[other] { $amount } danni.
}
ruled-healing = { $who } recupera { $amount ->
    [one] 1 punto
   *[other] { $amount } punti
} di salute.
trial-passed = { $who } supera la prova di { $sheet_name }.
trial-failed = { $who } fallisce la prova di { $sheet_name }.
mark-modifier = Fato { $amount } { $scope_name }{ $span ->
    [lasting] {""}
   *[once] {" "}(un tiro)
}
note-round = Round { $round }

## Calcoli

working-successes = { $count ->
    [one] 1 successo
   *[other] { $count } successi
}
working-needs = serve { $needs }
working-under = serve { $needs } o meno
working-best = il migliore
working-worst = il peggiore
working-best-few = i { $count } migliori
working-worst-few = i { $count } peggiori

## Rifiuti

did-you-mean = { $has_near ->
    [yes] {" "}Intendevi «{ $near }»?
   *[no] {""}
}
at-line = Riga { $line }: { $problem }
unknown-ruleset = Il regolamento «{ $text }» non esiste.{ did-you-mean } I regolamenti sono: { $valid }.
unknown-key = Non riconosco «{ $text }».{ did-you-mean }
more-problems = …e almeno altri { $count } problemi.
missing-key = Manca «{ $text }».
repeated-key = «{ $label_name }» compare più di una volta.
ambiguous-name = «{ $text }» può voler dire più cose: { $name }.
dash-or-minus = Il trattino prima di «{ $text }» potrebbe essere un segno meno. Scrivi «: { $text }» oppure «: -{ $text }».
ambiguous-number = { $label_name }: «{ $text }» può indicare migliaia o decimali. Scrivilo senza separatore o con meno decimali.
bad-whole = { $label_name }: serve un numero intero da { $low } a { $high }, non «{ $text }».
bad-number = { $label_name }: serve un numero da { $low } a { $high }, non «{ $text }».
bad-flag = { $label_name }: serve sì o no, non «{ $text }».
bad-dice = { $label_name }: servono dei dadi come 1d8 o 2d6+1, non «{ $text }».
bad-choice = { $label_name } non può essere «{ $text }».{ did-you-mean } Le scelte sono: { $valid_name }.
bad-fighter = Qui nessuno si chiama «{ $text }».{ did-you-mean } Combattono { $other }.
bad-condition-level = Il livello di «{ $condition_name }» va da 0 a { $high }.
npc-only = Solo un PNG del Fato può avere «{ $sheet_name }».
needs-a-table = «{ $text }» dev'essere una tabella di chiavi e valori.
needs-tables = «{ $text }» dev'essere un elenco di tabelle, ognuna aperta da [[{ $text }]].
bad-house-values = Questi valori della casa non sono completi: { $text }
bad-row-name = «{ $text }» non va bene come nome: inizia con una lettera, usa al massimo { $most } caratteri ed evita virgole, punti e virgola, barre verticali e parentesi quadre.
row-name-is-near = «{ $text }» non esiste. Intendevi «{ $near }»? Per aggiungere una voce con questo nome, indicane tutti i valori.
row-name-taken = In questo regolamento «{ $text }» è già il nome di qualcos'altro.
too-many-rows = Una tabella ha al massimo { $most } righe.
not-a-house-value = «{ $text }» viene dal { $source_name } del gioco, quindi un server non può cambiarlo.
preset-would-break = Il modello «{ $preset_name }» non sarebbe valido:
move-not-offered = Ora { $who } non può scegliere «{ $move_name }». Può scegliere: { $offered_name }.
field-not-offered = Ora «{ $move_name }» non ammette «{ $field_name }».
target-not-offered = { $target } non può essere il bersaglio di quest'azione. Scegli fra { $other }.
not-due = Ora { $who } non ha nulla da decidere. Si attende { $other }.
outcome-is-held = L'esito è in attesa del Fato.
duel-is-over = Il duello è finito.
not-in-the-fight = { $who } non è nello scontro.
already-in-the-fight = { $who } è già nello scontro.
too-many-fighters = Uno scontro ammette al massimo { $most } combattenti.
needs-two-sides = Per uno scontro servono almeno due schieramenti.
no-such-side = Nessuno combatte in quello schieramento.
option-is-fixed = «{ $option_name }» non può cambiare a scontro iniziato.
option-is-for-everyone = «{ $option_name }» vale per tutto lo scontro: non indicare un combattente.
not-testable = Si può chiedere una prova di: { $sheet_name }.
no-outcome-waits = Nessun esito è in attesa.
damage-needs-a-hit = I danni si assegnano solo a un colpo a segno, non possono essere negativi e in allenamento non si infliggono.
state-is-newer = Questo duello è stato salvato da una versione più recente di Fato.
name-is-taken = C'è già qualcuno che si chiama «{ $name }».

## File di scenario

scenario-ruleset = regolamento
scenario-seed = seme
scenario-options = opzioni
scenario-house = casa
scenario-fighters = combattenti
scenario-steps = passi
    .aliases = mosse
scenario-name = nome
scenario-side = schieramento
    .aliases = fazione, lato, parte
scenario-conditions = condizioni
scenario-dice = dadi
scenario-npc = PNG
scenario-preset = modello
scenario-who = chi
scenario-move = mossa
    .aliases = azione
scenario-in-sheet = Nella scheda di { $who }:
scenario-in-step = Al passo { $step }:
scenario-in-step-of = Al passo { $step }, di { $who }:
bad-face = Fra i dadi di { $purpose_name } di { $who } c'è un { $face }, che un d{ $sides } non può dare.
bad-dice-list = I dadi devono essere un elenco di numeri interi, non «{ $text }».

## Tag

tag-is-ambiguous = [{ $text }] può indicare più cose ({ $label_name }). Fallo precedere dal nome di quella che intendi.
tags-conflict = «{ $label_name }» ha due valori diversi. Tienine uno.
