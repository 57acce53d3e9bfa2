ruleset-title = Runeforged
ruleset-credit = Le regole di combattimento di Runeforged (runeforged.wiki). Dove tacciono, i numeri sono valori della casa.

## Schede e condizioni del duello

name-strength = forza
    .aliases = FOR
    .hint = Per colpire con quasi tutte le armi da mischia, per i loro danni e per pararle.
name-precision = precisione
    .aliases = PRE
    .hint = Per colpire con gli archi. Rende più probabili i critici con ogni arma.
name-dexterity = destrezza
    .aliases = DES
    .hint = Iniziativa, classe armatura e schivate.
name-constitution = costituzione
    .aliases = COS
    .hint = Salute, classe armatura, blocchi, tiri salvezza e tiri morte.
name-movement = movimento
    .aliases = MOV, velocità
    .hint = Metri per ogni azione. Lascialo automatico per farlo calcolare.
name-armour_class = classe armatura
    .aliases = CA, classe di armatura, classe d'armatura
    .hint = Lasciala automatica per ricavarla da attributi e armatura.
name-weapon = arma
    .aliases = arma principale
name-off_hand = mano secondaria
    .aliases = altra mano, seconda mano, mano debole, mano sinistra
    .hint = Uno scudo per bloccare, o una seconda arma per attaccare e parare.
name-spare = arma di riserva
    .aliases = riserva, arma di scorta
    .hint = La porti con te, ma non in mano. Impugnarla costa un'azione.
name-armour = armatura
name-skills = abilità
    .aliases = talenti, capacità, privilegi
name-counterattack = contrattacco
    .aliases = contrattaccare
    .hint = Una reazione in più: rispondi al colpo di chi ti attacca da vicino.
option-distance = distanza
    .hint = I metri fra gli schieramenti all'inizio.
option-to_the_death = all'ultimo sangue
    .aliases = ultimo sangue, a morte, fino alla morte
    .hint = Una ferita mortale non chiude il duello: lo chiude solo la morte.

preset-swordsman = Spadaccino
    .aliases = spadaccina
    .hint = Spada, scudo e cuoio: può schivare, bloccare e parare.
preset-berserker = Berserker
    .aliases = barbaro, barbara
    .hint = Ascia bipenne e niente armatura: fa più danni di tutti, ma è il bersaglio più facile.
preset-duellist = Duellante
    .hint = Spada e cuoio, e sa contrattaccare.
preset-archer = Arciere
    .aliases = arciera
    .hint = Colpisce da lontano e fa spesso colpi critici, ma non ha una lama con cui parare.

## Armeria

name-sword = spada
    .aliases = spada lunga
name-axe = ascia
    .aliases = accetta
name-mace = mazza
name-spear = lancia
    .hint = Arriva più lontano di una spada.
name-dagger = pugnale
    .aliases = daga, coltello
    .hint = Colpisce con la destrezza.
name-rapier = stocco
    .aliases = striscia
    .hint = Colpisce con la destrezza.
name-staff = bastone
name-greatsword = spadone
    .aliases = spada a due mani
name-greataxe = ascia bipenne
    .aliases = bipenne, ascia a due mani
name-halberd = alabarda
name-unarmed = mani nude
    .aliases = pugni
weapon-unarmed = { name-unarmed }
    .aliases = pugni, nessuna, senz'armi
    .hint = Non permettono di parare.
name-javelin = giavellotti
    .aliases = giavellotto
    .hint = Si lanciano, con la forza.
name-bow = arco
    .aliases = arco corto
name-longbow = arco lungo
name-crossbow = balestra
name-shield = scudo
name-tower_shield = scudo a torre
    .aliases = scudo torre, pavese
name-leather = cuoio
    .aliases = armatura di cuoio, pelle
name-mail = cotta di maglia
    .aliases = maglia, cotta
name-plate = piastre
    .aliases = armatura a piastre, armatura di piastre

## Mosse

move-attack = Attacca
    .aliases = attacco, attaccare, colpisci
    .hint = Tira per colpire con un'arma che impugni, o a mani nude. Prima puoi muoverti.
    .caption = Attacco
move-charge = Avanza e attacca
    .aliases = carica, caricare
    .hint = Arriva a portata e attacca, con una sola azione.
    .caption = Avanzata e attacco
move-approach = Avvicinati
    .aliases = avvicinarsi, avanza
    .hint = Corri verso un nemico con tutto il tuo movimento.
    .caption = Avvicinamento
move-run = Corri
    .aliases = correre, corsa, muoviti, movimento
    .hint = Spendi un'azione per avanzare o arretrare. Se non indichi i metri, usi tutto il movimento.
    .caption = Corsa
move-stand = Rialzati
    .aliases = alzati, alzarsi, rialzarsi
    .hint = Torna in piedi. Poi puoi muoverti.
    .caption = Di nuovo in piedi
move-equip = Cambia arma
    .aliases = equipaggia, equipaggiare, cambiare arma, impugna, estrai
    .hint = Impugna un'altra delle tue armi. Puoi anche muoverti.
    .caption = Cambio d'arma
move-end_turn = Chiudi il turno
    .aliases = fine turno, termina turno, passa, passo, attendi
    .hint = Tieni per le reazioni le azioni che ti restano.
    .caption = Fine del turno
move-dodge = Schiva
    .aliases = schivare, schivata, schivo
    .hint = Un'azione: togli la tua destrezza dal tiro per colpire.
    .caption = Schivata
move-block = Blocca
    .aliases = bloccare, blocco
    .hint = Un'azione: con lo scudo, togli la tua costituzione dal tiro per colpire.
    .caption = Blocco
move-resist = Resisti
    .aliases = resistere, resisto, resistenza
    .hint = Un'azione: metà danni e vantaggio al tiro salvezza.
    .caption = Resistenza
move-parry = Para
    .aliases = parare, parata, paro
    .hint = Un'azione: se vinci il tiro il suo turno finisce, se lo perdi subisci un critico.
    .caption = Parata
move-counter = Contrattacca
    .aliases = contrattacco, contrattaccare
    .hint = Un'azione: affidati alla classe armatura, poi rispondi al colpo.
    .caption = Contrattacco
move-take = Non reagire
    .aliases = incassa, incassare, subisci, subire, nessuna reazione
    .hint = Non costa nulla: affidati alla classe armatura e conserva le azioni.
    .caption = Nessuna reazione

field-aim = mira
    .aliases = colpo preciso, parte, zona, punto
    .hint = Un colpo preciso è più difficile, ma aggiunge un effetto.
field-metres = metri
    .aliases = m
    .hint = Verso il bersaglio, o indietro se negativi.
aim-none = nessuna mira
    .aliases = nessuna, nessuno, niente
name-torso = torso
    .aliases = busto, petto, torace, tronco
    .hint = Può far sanguinare.
name-arm = braccio
    .aliases = braccia
    .hint = Può indebolire: meno movimento e svantaggio in mischia.
name-leg = gamba
    .aliases = gambe
    .hint = Può immobilizzare: niente movimento né schivate.
name-head = testa
    .aliases = capo
    .hint = Può stordire: meno azioni e svantaggio a distanza.

## Condizioni

name-bleeding = sanguinamento
    .aliases = sanguinante, sanguina, emorragia
name-stunned = stordimento
    .aliases = stordito, stordita
name-weakened = indebolimento
    .aliases = indebolito, indebolita, debolezza
name-immobilised = immobilità
    .aliases = immobile, immobilizzato, immobilizzata
name-prone = a terra
    .aliases = prono, prona
name-wounded = ferite
    .aliases = ferita, ferito
name-mortally_wounded = ferita mortale
    .aliases = ferito a morte, ferita a morte, ferito mortalmente

## Dadi e calcoli

name-initiative = iniziativa
name-save = tiro salvezza
    .aliases = salvezza, TS
name-death = tiro morte
    .aliases = morte
roll-tie_break = spareggio
roll-to_hit = tiro per colpire
roll-parry = parata
roll-threshold = soglia di morte
roll-wounds = dadi delle ferite
roll-blood = sanguinamento
term-base = base
term-from_sheet = da scheda
term-dexterity_again = destrezza, contata due volte
term-dodge = schivata
term-block = blocco
term-resist = resistenza
term-critical = critico

## Richieste

actions-left = { $actions ->
    [one] un'azione
   *[other] { $actions } azioni
}
prompt-act = { $footing ->
    [near] Hai { actions-left }. Ciò che non spendi ti resta per reagire.
    [charge] Hai { actions-left }. { $other } è a { $gap_name } m: ne basta una per avanzare e attaccare.
   *[far] Hai { actions-left }. { $other } è a { $gap_name } m, fuori dalla tua portata.
}
prompt-react = { $other } ti attacca ({ $weapon_name }){ $aim ->
    [none] {""}
   *[other] {" "}mirando{ on-the-part }
}. Reagire costa un'azione, e ne hai { $actions }.
prompt-react-counter = { $other } contrattacca ({ $weapon_name }){ $aim ->
    [none] {""}
   *[other] {" "}mirando{ on-the-part }
}. Reagire costa un'azione, e ne hai { $actions }.

## Eventi

initiative-order = { $who } ha l'iniziativa e agisce prima di { $other }.
initiative-late = { $when ->
    [now] { $who } agirà già in questo round.
   *[next] { $who } agirà dal prossimo round.
}
closes-in = { $gap ->
    [0] { $who } arriva faccia a faccia con { $target }.
   *[other] { $who } avanza fino a { $gap_name } m da { $target }.
}
backs-away = { $who } arretra fino a { $gap_name } m da { $target }.
is-cornered = { $who } non ha più spazio per arretrare.
holds-ground = { $who } resta alla stessa distanza da { $target }.
stands-up = { $who } si rialza.
changes-weapon = { $who } cambia arma: { $weapon_name }.
ends-turn = { $who } attende e tiene da parte { actions-left }.
loses-turn = { $who } barcolla e perde il turno.
counters = { $who } risponde al colpo di { $target }.

on-the-part = { $aim ->
    [none] {""}
    [torso] {" "}al torso
    [arm] {" "}al braccio
    [leg] {" "}alla gamba
    [head] {" "}alla testa
   *[other] {" "}in un punto preciso ({ $aim_name })
}
outcome-blow = { $who } colpisce { $target }{ on-the-part }{ $damage ->
    [0] {" "}senza fare danni.
    [one] : 1 danno.
   *[other] : { $damage } danni.
}
    .way1 = { $who } raggiunge { $target }{ on-the-part }{ for-harm }.
    .way2 = L'attacco di { $who } coglie { $target }{ on-the-part }{ for-harm }.
outcome-critical = Critico! { outcome-blow }
    .way1 = Critico! { outcome-blow.way1 }
    .way2 = Critico! { outcome-blow.way2 }
outcome-parried = { $target } para il colpo di { $who }.
    .way1 = Il colpo di { $who } si ferma sulla parata di { $target }.
    .way2 = { $target } intercetta l'attacco di { $who }.
reason-hit = { $how ->
    [dodge] La schivata arriva tardi.
    [block] Il colpo aggira lo scudo.
    [resist] { $target } stringe i denti e dimezza il danno.
    [parry] La parata pareggia soltanto, e il colpo trova un varco.
    [counter] { $target } lo lascia arrivare, per contrattaccare.
    [spent] { $target } non ha più azioni per reagire.
   *[take] Il colpo trova un varco.
}
reason-miss = { $how ->
    [dodge] { $target } schiva appena in tempo.
    [block] { $target } ferma il colpo con lo scudo.
    [parry] La parata pareggia soltanto, ma il colpo non raggiunge la classe armatura.
   *[other] Il colpo non raggiunge la classe armatura.
}
reason-parried = { $how ->
    [ends_turn] { $who } perde l'equilibrio e deve chiudere il turno.
    [shot] Il tiro viene deviato e { $who } deve chiudere il turno.
   *[off_turn] Il contrattacco viene deviato.
}
reason-parry_lost = La parata fallisce e lascia { $target } senza difese.

effect-saved = { $effect ->
    [bleeding] Il taglio è superficiale: { $who } non sanguina.
    [stunned] { $who } non perde lucidità.
    [weakened] { $who } non perde vigore.
   *[other] { $who } si regge bene sulle gambe.
}
effect-suffered = { $effect ->
    [bleeding] { $who } sanguina.
    [stunned] Il colpo stordisce { $who } per un turno.
    [weakened] Il colpo indebolisce { $who } per un turno.
    [immobilised] Per un turno { $who } non può muoversi né schivare.
   *[prone] { $who } finisce a terra.
}
bleeds = { $who } perde sangue: { $damage ->
    [one] 1 danno.
   *[other] { $damage } danni.
}
death-roll-wound = { $who } subisce { $wounds ->
    [1] una ferita
    [2] una seconda ferita
    [3] una terza ferita
   *[other] la ferita numero { $wounds }
}{ $fate ->
    [mortal] , ed è mortale.
    [dies] {" "}e muore.
   *[holds] , ma trova la forza di continuare.
}
death-roll-turn = { $fate ->
    [dies] { $who } muore per la ferita mortale.
   *[holds] { $who } si aggrappa alla vita.
}

## La scena

note-gap = Distanza { $gap_name } m
note-to-the-death = All'ultimo sangue
mark-actions = { $actions ->
    [0] nessuna azione
    [one] 1 azione
   *[other] { $actions } azioni
}
mark-wounded = { $level ->
    [one] 1 ferita
   *[other] { $level } ferite
}
mark-mortally_wounded = ferita mortale
mark-bleeding = sanguinamento { $level }
mark-stunned = stordimento { $level }
mark-weakened = indebolimento { $level }
mark-immobilised = immobile
mark-prone = a terra
mark-gap = nemico a { $gap_name } m
detail-weapon = In mano: { $weapon_name } ({ $text }, { $reach_name } m)
detail-armour-class = Classe armatura { $total }
detail-movement = Movimento { $metres_name } m
detail-initiative = Iniziativa { $total }

## Rifiuti

too-big-for-off-hand = La mano secondaria non può reggere un'arma a due mani ({ $weapon_name }). Portala come arma di riserva.
needs-both-hands = Un'arma a due mani ({ $weapon_name }) impegna anche la secondaria, che non può reggere altro ({ $item_name }). Libera quella mano, o porta l'arma come riserva.
react-first = { $other } ti sta attaccando: prima scegli una reazione.
nothing-to-react-to = «{ $move_name }» è una reazione, e nessuno ti sta attaccando.
no-action-to-react = Reagire costa un'azione, e non ne hai più.
no-reaction-to-counter = In questo server non si può reagire a un contrattacco.
dodge-needs-movement = Con movimento 0 non puoi schivare.
block-needs-shield = Per bloccare serve uno scudo nella mano secondaria.
parry-only-melee = In questo server si parano solo gli attacchi in mischia, non quelli a distanza.
parry-needs-weapon = Per parare serve un'arma da mischia in mano.
counter-needs-skill = Il contrattacco è un'abilità da apprendere, e non è sulla tua scheda.
counter-too-far = Un contrattacco arriva a { $reach_name } m, e { $target } è oltre.
already-standing = Sei già in piedi: non serve rialzarsi.
no-other-weapon = Non hai altre armi da impugnare. La scheda può indicare un'arma di riserva.
already-in-hand = Hai già in mano quell'arma ({ $weapon_name }).
not-equipped = Puoi attaccare solo con un'arma che hai in mano, e quella ({ $weapon_name }) è riposta. Impugnarla costa un'azione.
not-carried = Non hai con te quell'arma ({ $weapon_name }).
no-movement = Il tuo movimento è 0: non puoi correre né spostarti.
beyond-movement = Con un'azione non puoi superare il tuo movimento: { $most_name } m. Per andare oltre, corri con un'altra azione.
not-an-enemy = { $target } è dalla tua parte: il bersaglio dev'essere un nemico.
close-enough = { $target } è già a breve distanza: scegli «{ $move_name }».
out-of-reach = A { $gap_name } m di distanza, { $target } è fuori dalla portata del tuo attacco ({ $weapon_name }, { $reach_name } m). { $way ->
    [stay] Arretra di meno.
    [charge] Scegli «{ move-charge }», o indica abbastanza metri.
    [metres] Indica di quanti metri ti avvicini prima del colpo.
    [approach] Prima avvicinati.
   *[stuck] Senza movimento non puoi avvicinarti.
}

## Valori

value-die = facce del dado
value-critical_over = oltre questo, dado + precisione è un critico
value-critical_times = un critico moltiplica i danni per
value-resist_divides = resistere divide i danni per
value-actions = azioni per turno
value-base_health = salute prima della costituzione
value-death_die = facce dei dadi del tiro morte
value-threshold_dice = dadi della soglia oltre la costituzione
value-mortal_actions = azioni per turno con una ferita mortale
value-stun_per_action = livelli di stordimento che costano un'azione
value-weakened_metres = metri persi per livello di indebolimento
value-counter_reach = portata del contrattacco
value-base_armour_class = classe armatura di base
value-base_movement = movimento di base
    .aliases = movimento
value-room = metri di spazio per arretrare
value-save_difficulty = difficoltà dei tiri salvezza
value-test_difficulty = difficoltà abituale di una prova
value-effects_stack = gli effetti ripetuti sommano i livelli
value-react_to_counters = si può reagire a un contrattacco
value-parry_missiles = si possono parare gli attacchi a distanza
value-counter_needs_skill = il contrattacco va appreso
value-body_parts = parti del corpo
value-weapons = armi
value-shields = scudi
value-armours = armature
value-modifier = modificatore
value-effect = effetto
value-level = livello
value-attribute = attributo
value-reach = portata
    .aliases = gittata
value-ranged = a distanza
    .aliases = a gittata
value-two_handed = a due mani
value-natural = arma naturale
value-bonus = bonus alla classe armatura
value-burden = metri di movimento persi

## Le pagine di /regole

topic-turns = Turni e azioni
    .text = L'iniziativa è d20 + destrezza e si tira una volta sola; a pari risultato vince la destrezza più alta, poi si ritira. Le azioni si ricaricano all'inizio del tuo turno. Attaccare, correre, rialzarsi e cambiare arma ne costano una. Le reazioni si pagano con le stesse azioni: se le spendi tutte in attacco, non potrai difenderti fino al turno dopo. Il turno finisce quando lo chiudi o quando le azioni sono esaurite.
topic-attacks = Attacchi e critici
    .text = Tira un d20 e somma l'attributo della tua arma: colpisci se arrivi alla classe armatura del bersaglio, che è una base più destrezza, costituzione e armatura, a meno che non la dia la scheda. I danni sono i dadi dell'arma, più la forza per le armi di forza. Un colpo a segno è critico quando il d20 naturale più la tua precisione supera 20, e i suoi danni valgono doppio.
topic-reactions = Reazioni
    .text = Prima del tiro per colpire, il bersaglio può spendere un'azione per una reazione.
        Schivare: togli dal tiro la tua destrezza. Non con movimento 0.
        Bloccare: togli dal tiro la tua costituzione. Serve uno scudo.
        Resistere: metà danni, per difetto e dopo l'eventuale raddoppio, e vantaggio al tiro salvezza.
        Parare: con un'arma da mischia, anche contro un attacco a distanza, tira un d20 più il tuo punteggio nell'attributo dell'arma avversaria. Se fai di più fermi il colpo e chiudi il turno di chi attacca. Se fai di meno subisci un critico, qualunque sia la tua classe armatura. Se pareggi decide la classe armatura.
        Contrattaccare: è un'abilità da apprendere. Dopo il colpo, se sei ancora in piedi, attacchi a tua volta chi ti ha attaccato da vicino, e puoi mirare come con ogni altro colpo.
topic-precise_strikes = Colpi precisi
    .text = Puoi mirare a una parte del corpo. La destrezza del bersaglio conta allora doppio nella sua classe armatura, e la parte aggiunge il proprio modificatore. Se colpisci, il bersaglio fa un tiro salvezza con d20 più costituzione e, se lo fallisce, subisce l'effetto di quella parte.
topic-conditions = Condizioni
    .text = Il sanguinamento infligge il suo livello in danni all'inizio del tuo turno, e cala di uno alla fine.
        Stordimento: meno azioni, e svantaggio agli attacchi a distanza.
        Indebolimento: meno movimento, e svantaggio agli attacchi in mischia.
        Immobilità: movimento 0, quindi niente schivate.
        Queste tre passano alla fine del tuo prossimo turno.
        A terra: movimento 0 finché non ti rialzi.
        Con il vantaggio si tiene il migliore di due d20, con lo svantaggio il peggiore.
topic-wounds = Ferite e morte
    .text = Quando la tua salute scende sotto 0 subisci una ferita, fai un tiro morte e aggiungi la tua salute piena, finché resta negativa. Tira costituzione + 1 d6 come soglia, poi un d6 per ogni ferita: sopra la soglia, la ferita è mortale. Sei fuori combattimento, a meno che il duello non sia all'ultimo sangue. In quel caso continui con un'azione per turno, ogni danno che subisci è critico, fai un tiro morte alla fine di ogni tuo turno e muori se ne fallisci uno.
topic-movement = Movimento e portata
    .text = Ogni azione nel tuo turno ti permette anche di spostarti, fino al tuo movimento: verso un nemico o, con metri negativi, all'indietro. Ti muovi prima di attaccare, e a quel punto il bersaglio dev'essere a portata della tua arma. Le armature pesanti rallentano, a meno che il movimento non lo dia la scheda. Lo spazio per arretrare non è infinito.
topic-weapons = Armi
    .text = Attacchi con l'arma della mano principale, oppure, se lo indichi, con quella della mano secondaria o a mani nude. Puoi parare anche con un'arma da mischia nella mano secondaria. Impugnare l'arma di riserva costa un'azione. Con un'arma a due mani la mano secondaria non si può usare.
topic-armour = Armature e scudi
    .text = L'armatura si somma alla classe armatura e può costare movimento. Lo scudo permette di bloccare.
topic-tests = Prove
    .text = Il Fato può chiedere una prova su un attributo: un d20 più il punteggio deve raggiungere la difficoltà.
