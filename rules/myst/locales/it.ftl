ruleset-title = Myst
ruleset-credit = Dal capitolo «Il Combattimento» di Myst (myst.it, Myst Cyclopedia).

## Schede

sheet-dexterity = Destrezza
    .aliases = des, destr
    .hint = Si somma a ogni attacco e a ogni parata.
sheet-agility = Agilità
    .aliases = agi, agilita'
    .hint = Si somma a schivate e fughe.
sheet-constitution = Costituzione
    .aliases = cos, cost
    .hint = Stabilisce quanti danni puoi reggere.
sheet-melee = Mischia
    .aliases = armi da mischia, armi bianche
    .hint = Attaccare e parare con un'arma da mischia.
sheet-shooting = Tiro
    .aliases = armi da tiro, tirare
    .hint = Archi, balestre e fionde.
sheet-throwing = Lancio
    .aliases = armi da lancio, lanciare, lanciare oggetti
sheet-brawling = Corpo a corpo
    .aliases = rissa, lotta
sheet-dodge = Schivare
    .aliases = schivata
sheet-athletics = Atletica
    .hint = Arrampicarsi, correre, raccogliere al volo qualcosa da terra.
sheet-strength_bonus = Bonus di forza
    .aliases = bonus forza, bonus for, bonus al danno, bonus danno
    .hint = Si somma al danno dell'arma primaria.
sheet-weapon = Arma
    .aliases = arma primaria, prima arma
sheet-off_hand = Mano secondaria
    .aliases = scudo, seconda arma, arma secondaria, altra mano
    .hint = Uno scudo o una seconda arma leggera.
sheet-armour = Armatura
sheet-skills = Specializzazioni
    .aliases = abilità, pregi, talenti
sheet-left_handed = Mancinismo
    .aliases = mancino, mancina
    .hint = Reggi lo scudo con il braccio destro.
sheet-carried = Armi di riserva
    .aliases = altre armi, arma di riserva, riserva, armi portate, armi riposte, alla cintura, cintura
    .hint = Armi e scudi che non hai in mano. Estrarne uno costa un'azione.
skills-shields = scudi
    .aliases = scudo
    .hint = Somma il bonus dello scudo a parate e schivate.
skills-two_weapons = due armi
    .aliases = 2 armi, combattere con 2 armi, combattere con due armi
    .hint = Nessun malus all'attacco con la seconda arma.
skills-ambidextrous = ambidestria
    .aliases = ambidestro, ambidestra
    .hint = Nessun malus all'attacco con la seconda arma.

preset-swordsman = Spadaccino
    .aliases = spadaccina
    .hint = Spada e scudo: solidità in attacco e in difesa.
preset-two_weapons = Due armi
    .hint = Spada e daga: colpisce due volte, se prima non deve difendersi.
preset-halberdier = Alabardiere
    .aliases = alabardiera
    .hint = L'allungo maggiore e colpi pesanti, al riparo di un'armatura.
preset-archer = Arciere
    .aliases = arciera
    .hint = Le frecce sono difficili da fermare, ma arrivano per ultime e un arco non para.

## Equipaggiamento

weapon-none = mani nude
    .aliases = nessuna, niente, pugni, pugno, calcio, a mani nude
weapons-none = mani nude
    .aliases = nessuna, pugni
name-knife = coltello
name-dagger = daga
    .aliases = pugnale
name-hatchet = accetta
name-short_sword = spada corta
name-sword = spada
    .aliases = spada lunga
name-axe = ascia
    .aliases = ascia da guerra
name-club = randello
    .aliases = clava
name-mace = mazza
name-war_hammer = martello da guerra
    .aliases = martello
name-spear = lancia
name-staff = bastone
name-greatsword = spadone
    .aliases = spada a due mani
name-halberd = alabarda
name-bow = arco
name-crossbow = balestra
name-sling = fionda
name-throwing_knife = coltello da lancio
    .aliases = pugnale da lancio
name-throwing_axe = accetta da lancio
    .aliases = ascia da lancio
name-javelin = giavellotto
name-improvised = arma di fortuna
    .aliases = armi di fortuna, arma improvvisata
    .hint = Uno sgabello, una bottiglia, un ramo. Si usa con corpo a corpo.
name-stone = pietra
    .aliases = sasso, pietre
name-small_shield = scudo piccolo
    .aliases = brocchiero
name-medium_shield = scudo medio
name-large_shield = scudo grande
name-huge_shield = scudo enorme
name-padded = imbottita
    .aliases = gambesone
name-leather = cuoio
name-brigandine = brigantina
name-chainmail = cotta di maglia
    .aliases = maglia
name-plate = piastre

## Termini e condizioni

scope-any = attacco, difesa e azioni
    .aliases = attacco e difesa
option-distance = distanza
    .hint = Metri fra gli schieramenti. A 0 sono in mischia.
option-cramped = spazio angusto
    .aliases = angusto, spazio stretto
    .hint = Manca lo spazio di manovra: l'allungo dell'arma diventa un malus.
option-visibility = visibilità
    .hint = Più è bassa, più la distanza ostacola tiri e lanci.
option-crowd = ressa
    .aliases = folla
    .hint = La priorità si tira a ogni round, invece di conquistarla colpendo.
name-good = elevata
    .aliases = buona
name-impaired = compromessa
    .aliases = ridotta
name-poor = scarsa
name-prone = a terra
    .aliases = prono, prona
name-bound = legato
    .aliases = legata, semi-immobilizzato, semi-immobilizzata
name-higher_ground = terreno superiore
    .aliases = su terreno superiore
name-invisible = invisibile
name-unaware = inconsapevole
    .aliases = ignaro, ignara
name-helpless = inerme
    .aliases = immobilizzato, immobilizzata
name-cornered = spalle al muro
name-staggered = barcollante
name-damaged_weapon = arma danneggiata
name-damaged_off_hand = seconda arma danneggiata

## Il corpo

name-head = testa
    .aliases = capo
name-chest = torace
    .aliases = petto
name-belly = ventre
    .aliases = addome, pancia
name-left_arm = braccio sinistro
    .aliases = braccio sx
name-right_arm = braccio destro
    .aliases = braccio dx
name-left_leg = gamba sinistra
    .aliases = gamba sx
name-right_leg = gamba destra
    .aliases = gamba dx
name-trunk = tronco
    .aliases = corpo, busto
name-legs = gambe
name-item = oggetto
    .hint = Qualcosa che il bersaglio indossa. Non ferisce chi lo porta.
aim-none = figura intera
    .aliases = nessuna, ovunque
    .hint = Nessun malus: la locazione la decide un dado.
at-head = alla testa
at-chest = al torace
at-belly = al ventre
at-left_arm = al braccio sinistro
at-right_arm = al braccio destro
at-left_leg = alla gamba sinistra
at-right_leg = alla gamba destra
at-trunk = al tronco
at-legs = alle gambe
at-item = a un oggetto indossato

## Mosse

move-attack = Attacca
    .aliases = attacco, attaccare, colpisci, tira
    .hint = Colpisci o tira, con un'arma o a mani nude. Un colpo a segno ti dà la priorità sul bersaglio.
    .caption = Attacco
move-approach = Avvicinati
    .aliases = avvicinarsi, avanza, avanzare
    .hint = Riduci la distanza da un avversario.
    .caption = Avvicinamento
move-guard = Chiuditi in difesa
    .aliases = chiudersi in difesa, chiusura, guardia
    .hint = +10 a ogni difesa del round, ma non fai altro e perdi la priorità.
    .caption = Chiusura in difesa
move-flee = Fuggi
    .aliases = fuga, fuggire, scappa
    .hint = Prova a lasciare lo scontro. È più facile subito dopo aver rotto la mischia.
    .caption = Fuga
move-other = Altra azione
    .aliases = altro
    .hint = Qualsiasi altra cosa, come accendere una torcia: tiri un'abilità contro la difficoltà del Fato.
move-wait = Aspetta
    .aliases = attendi, attesa, aspettare, passa
    .hint = Non fai nulla e mantieni la tua priorità.
    .caption = Attesa
move-confirm = Conferma
    .aliases = confermo, confermare
    .hint = Mantieni ciò che hai dichiarato.
move-parry = Para
    .aliases = parata, parare, paro
    .hint = Destrezza e abilità dell'arma contro l'attacco. In parità vinci tu.
    .caption = Parata
move-dodge = Schiva
    .aliases = schivata, schivare, schivo
    .hint = Agilità e schivare contro l'attacco. In parità vinci tu.
    .caption = Schivata
move-cover = Protezione attiva
    .aliases = copri, copriti, coprire, attiva
    .hint = Scegli cosa copre lo scudo: un dardo che arriva lì viene fermato.
move-shield = Protezione passiva
    .aliases = scudo, passiva
    .hint = Un dado percentuale dice se il dardo colpisce lo scudo.
move-take = Incassa
    .aliases = incassare, incasso, subisci, nessuna difesa
    .hint = Non ti difendi. Il colpo va a segno, ma conservi la tua azione.
    .caption = Nessuna difesa
move-void_round = Nulla di fatto
    .hint = Il round passa senza che accada nulla.
move-play_on = Si prosegue
    .hint = Le dichiarazioni restano e il round va avanti.
shortcut-final_attack = ⚡ Attacca subito
shortcut-final_bare = ⚡ Attacca subito a mani nude
shortcut-final_throw = ⚡ Lancia subito
shortcut-final_double = ⚡ Attacca subito con due armi
shortcut-final_approach = ⚡ Avvicinati subito
shortcut-final_guard = ⚡ Difenditi subito

field-aim = mira
    .aliases = colpo mirato, mirato
    .hint = −10 a tronco o gambe, −20 a un punto preciso. La mira di un tiro resta segreta.
field-touch = tocco
    .aliases = toccare, tocca
    .hint = +10, ma il colpo tocca soltanto e non fa danni.
field-second_weapon = seconda arma
    .aliases = doppio attacco, doppio, due armi, 2 armi
    .hint = Colpisci con entrambe le armi, rinunciando al +5 in difesa della seconda.
field-cede = cedi la priorità
    .aliases = cedi, cedo, cedere, cedo la priorità, cedere la priorità
    .hint = Agisci a fine round e senza allungo, ma difenderti non annulla l'attacco.
field-final = definitiva
    .aliases = definitivo, finale
    .hint = Non dovrai confermare, qualunque cosa dichiarino gli altri.
field-disengage = rompi la mischia
    .aliases = rompere la mischia, rompo la mischia, rompi, disimpegno
    .hint = Se nessuno ti colpisce esci dalla mischia: il tuo prossimo scambio sarà un primo round.
field-protect = proteggi gli alleati
    .aliases = proteggi, proteggere
    .hint = Potrai coprire con lo scudo un alleato vicino, se gli tirano contro.
field-rounds = round
    .aliases = durata
    .hint = Quanti round richiede. Va dichiarata di nuovo in ciascuno.
field-save_best = anticipa il malus
    .aliases = anticipa, anticipo, anticipa la penalità
    .hint = Prendi ora il −20 e tieni la difesa migliore per un attacco successivo.
field-forgo = rinuncia
    .aliases = rinuncio, rinunciare, rinuncia all'azione
    .hint = Rinunci all'azione dichiarata per questo round.
field-locations = locazioni
    .hint = Il braccio dello scudo, più locazioni confinanti tra loro.

## Richieste

prompt-first-round = Dichiara la tua azione. La priorità è da conquistare: agisce prima il tiro più alto, e chi si difende prima di agire perde l'azione.
prompt-ahead = Dichiara la tua azione. Hai la priorità: agisci prima degli altri.
prompt-behind = Dichiara la tua azione. C'è chi agisce prima di te: colpisci per strappare la priorità.
prompt-partly-open = Dichiara la tua azione. Contro { $other }, fuori dalla mischia, si attacca come in un primo round.
prompt-missile = Dichiara la tua azione. Tiri e lanci arrivano a fine round.
prompt-too-far = Dichiara la tua azione. Con ciò che hai in mano non arrivi a nessun avversario.
prompt-continue = Alla tua azione { $rounds ->
    [one] manca un round
   *[other] mancano { $rounds } round
}: scegli «Altra azione» per continuarla, o qualsiasi altra mossa per abbandonarla.
prompt-confirm = Qualcuno ha dichiarato dopo di te: conferma la tua azione o cambiala.
prompt-stalled = { $why ->
    [ceding] Tutti cedono la priorità.
   *[wavering] Tutti continuano a cambiare idea.
} Il round finisce con un nulla di fatto?
defence-cost = { $cost ->
    [action] {" "}Parare o schivare annulla l'azione che hai già tirato.
   *[nothing] {""}
}
prompt-defend = { $blows ->
    [one] { $other } ti attacca: per difenderti devi fare almeno { $needs }.
   *[other] { $other } colpisce due volte: una sola difesa vale per entrambi i colpi, e per fermarli devi fare almeno { $needs }.
}{ defence-cost }
prompt-unstoppable = { $other } ti attacca con un triplo 9: lo ferma solo un triplo 8, 9 o 10.{ defence-cost }
prompt-shot = { $other } tira contro di te, e non sai dove mira. { $safe ->
    [shield] Lo scudo può fermare il colpo, mentre una schivata deve superarlo
   *[dodge] Una schivata deve superare il colpo
} di { $margin }.{ $cost ->
    [action] {" "}Schivare annulla il tuo tiro.
   *[nothing] {""}
}
prompt-protect = { $other } tira contro { $target }: scegli quali sue locazioni coprire con lo scudo.

## Eventi

declared-guard = { $count ->
    [one] { $who } si chiude in difesa.
   *[other] { $who } si chiudono in difesa.
}
declared-wait = { $count ->
    [one] { $who } aspetta.
   *[other] { $who } aspettano.
}
round-void = { $why ->
    [ceding] Ognuno lascia agli altri la prima mossa, e il round passa.
   *[wavering] I contendenti si studiano e nessuno si decide: il round passa.
}
priority-won = { $how ->
    [tie] I tiri sono pari, e allo spareggio { $who } ha la priorità su { $other }.
   *[clear] { $who } anticipa { $other } e conquista la priorità.
}
priority-passes = { $who } prende la priorità.
volley = Partono i colpi a distanza: { $who } anticipa { $other }.
attack-manner = { $at ->
    [none] {""}
   *[other] , mirando { $at_name }
}{ $manner ->
    [touch] , solo per toccare
   *[blow] {""}
}
attacks = { $kind ->
    [shot] { $who } tira contro { $target }
    [thrown] { $who } scaglia la sua arma contro { $target }
    [unarmed] { $who } attacca { $target } a mani nude
    [double] { $who } attacca { $target } con { $weapon_name } e { $off_hand_name }
   *[melee] { $who } sferra un colpo di { $weapon_name } contro { $target }
}{ attack-manner }.
aim-revealed = { $who } mirava { $at_name }.
covers-ally = { $who } copre { $target } con lo scudo.
second-blow-lost = Dopo la difesa, { $who } non riesce a usare la seconda arma.
action-cancelled = Per difendersi, { $who } perde la propria azione.
action-lapses = { $target } non è più a tiro, e l'azione di { $who } va a vuoto.
attack-broken-off = L'attacco di { $who } si interrompe.
forgoes = { $who } rinuncia all'azione di questo round.
triple = { $who } tira un triplo { $face }{ $effect ->
    [fails] : fallimento certo.
    [succeeds] : un colpo di fortuna.
   *[total] , che vale il suo totale.
}
weapon-is-damaged = L'arma di { $who } ({ $weapon_name }) si danneggia.
breaks-off = { $who } arretra e rompe la mischia: la priorità nei suoi confronti è di nuovo da conquistare.
cannot-break-off = { $why ->
    [hit] { $who } ha subito un colpo e non riesce a rompere la mischia.
   *[cornered] { $who } non ha spazio per rompere la mischia.
}
approaches = { $metres ->
    [0] { $who } arriva in mischia con { $target }.
   *[other] { $who } si porta a { $metres } m da { $target }.
}
flight-succeeds = { $who } trova un varco.
flight-fails = { $who } cerca una via di fuga, ma non la trova.
task-goes-on = { $who } porta avanti la sua azione: { $rounds ->
    [one] manca un round.
   *[other] mancano { $rounds } round.
}
task-succeeds = L'azione di { $who } riesce.
task-fails = L'azione di { $who } fallisce.
task-dropped = { $who } lascia a metà quel che stava facendo.

## Esiti

which-blow = { $blow ->
    [second] Con la seconda arma, { $who }
   *[main] { $who }
}
outcome-misses = { which-blow } non colpisce { $target }.
    .way1 = { which-blow } non riesce a raggiungere { $target }.
    .way2 = { which-blow } attacca invano { $target }.
outcome-touch = { which-blow } tocca { $target } senza ferire.
outcome-item = { which-blow } colpisce un oggetto che { $target } ha indosso.
outcome-wound = { which-blow } colpisce { $target } { $at_name }{ $damage ->
    [0] , ma senza fare danni.
    [one] : 1 danno.
   *[other] : { $damage } danni.
}
    .way1 = { which-blow } raggiunge { $target } { $at_name }{ for-harm }.
    .way2 = { which-blow } va a segno e coglie { $target } { $at_name }{ for-harm }.
reply-parry = parata
reply-dodge = schivata
reason-short = L'attacco non raggiunge la difficoltà di base.
reason-fumble = Con quel triplo si fallisce, qualunque sia il totale.
reason-taken = { $target } non si difende.
reason-unaware = { $target } non vede arrivare il colpo.
reason-helpless = { $target } non può muoversi per difendersi.
reason-held = La { $reply_name } riesce.
reason-tied = I totali sono pari, e in parità vince la { $reply_name }.
reason-perfect = Una { $reply_name } con un triplo 9 non può fallire.
reason-answered = Solo una { $reply_name } così rara poteva fermare un triplo 9.
reason-beaten = La { $reply_name } non basta.
reason-too_slow = Contro questo proiettile la { $reply_name } deve vincere di { $margin }.
reason-fumbled = La { $reply_name } fallisce malamente.
reason-unstoppable = Una normale { $reply_name } non ferma un triplo 9.
reason-on-shield = Il colpo finisce sullo scudo di { $other }.
reason-past-shield = Il colpo passa oltre lo scudo.
reason-covered = Il colpo arriva { $at_name }, dove trova lo scudo di { $other }.
reason-uncovered = Lo scudo copre un altro punto.

## Confronti

contest-round = { $margin ->
    [0] Dopo il round { $round }, { $who } sono alla pari.
   *[other] Dopo il round { $round }, { $who } è in testa di { $margin }.
}
contest-won = { $width ->
    [narrow] Si lotta fino all'ultimo, ma vince { $who }
    [wide] Non c'è partita: vince { $who }
   *[clear] Vince { $who }
} con { $total } e uno scarto di { $margin }.
contest-tied = { $who } chiudono alla pari con { $total }.
contest-order = Nell'ordine: { $who }.

## La scena

note-priority-open = priorità da tirare
note-priority-order = in ordine di priorità
note-distance = a { $metres } m di distanza
note-cramped = spazio angusto
note-visibility = visibilità { $visibility_name }
mark-undeclared = deve dichiarare
mark-unconfirmed = deve confermare
mark-confirmed = ha confermato
mark-final = scelta definitiva
mark-attack = attacca { $target }{ $at ->
    [none] {""}
   *[other] {" "}{ $at_name }
}
mark-shot = tira contro { $target }
mark-approach = va verso { $target }
mark-guard = in difesa (+10)
mark-flee = tenta la fuga
mark-other = altra azione{ $rounds ->
    [one] {""}
   *[other] {" "}({ $rounds } round)
}
mark-wait = aspetta
mark-second_weapon = due colpi
mark-touch = tocco
mark-cede = cede la priorità
mark-disengage = arretra
mark-protect = copre gli alleati
mark-distance = a { $metres } m
mark-clear = fuori dalla mischia
mark-noticed = ha notato { $other }
mark-term = { $term_name } { $amount }
mark-condition = { $condition_name }
detail-gear = { $weapon_name }
detail-wound = { $damage ->
    [one] 1 danno
   *[other] { $damage } danni
} { $at_name }
detail-other-wounds = { $damage ->
    [one] 1 danno
   *[other] { $damage } danni
} senza locazione
detail-modifier = { $term_name } { $amount } { $rolls ->
    [attack] in attacco
    [defence] in difesa
    [weapon] ai tiri con l'arma
    [second] al secondo colpo
   *[all] in attacco e difesa
}

## Calcoli

name-location = locazione
name-shield = scudo
name-action = azione
roll-second_attack = secondo attacco
roll-difficulty = difficoltà di base
roll-parry = parata
roll-dodge = schivata
roll-flee = fuga
roll-other = azione
roll-contest = confronto
name-dodge = schivare
term-dexterity = destrezza
term-agility = agilità
term-constitution = costituzione
name-melee = mischia
term-shooting = tiro
term-athletics = atletica
term-throwing = lancio
term-brawling = corpo a corpo
term-strength_bonus = forza
term-weapon = arma
term-armour = armatura
term-off_hand = seconda arma
term-second_weapon = seconda arma
term-base = azione normale
name-reach = allungo
    .aliases = reach, estensione, portata
term-cramped = spazio angusto
term-aim = mira
term-touch = tocco
term-guard = chiusura in difesa
term-further = difesa successiva
term-save_best = malus anticipato
term-wounds = ferite
name-encumbrance = ingombro
term-primary = primaria
term-secondary = secondaria
term-modifier = modificatore
term-lead = vantaggio

## Rifiuti

needs-both-hands = «{ $weapon_name }» richiede due mani, quindi la mano secondaria non può reggere «{ $off_hand_name }». Liberala, o scegli un'arma a una mano.
needs-a-main-weapon = Per avere una seconda arma serve un'arma primaria. Metti «{ $off_hand_name }» come arma, o scegline un'altra.
second-weapon-not-light = «{ $off_hand_name }» non può stare nella mano secondaria: la seconda arma dev'essere leggera e da mischia ({ $weapon_name }).
only-the-fato = Solo il Fato decide se un round in stallo finisce con un nulla di fatto.
nothing-to-answer = Non c'è nessun attacco in arrivo: la difesa non si dichiara prima, si sceglie quando arriva il colpo.
declarations-are-closed = Le dichiarazioni di questo round sono confermate e non si cambiano. Rispondi all'attacco.
nothing-to-confirm = Non c'è nulla da confermare finché non dichiari un'azione.
task-under-way = La durata di un'azione si fissa quando comincia.
no-room-to-disengage = Hai le spalle al muro e non puoi rompere la mischia. Puoi comunque chiuderti in difesa.
no-melee-to-leave = Non puoi rompere la mischia: nessun avversario è in mischia con te.
no-second-weapon = Per attaccare con la seconda arma servono un'arma da mischia e un'arma leggera nella mano secondaria.
cannot-protect = Per proteggere un alleato servono uno scudo e un alleato nello scontro.
not-an-enemy = Il bersaglio dev'essere un avversario ancora nello scontro, e { $target } non lo è.
already-in-melee = Non puoi avvicinarti a { $target }: siete già in mischia.
a-step-away = { $target } è a un passo da te: puoi attaccare subito, senza avvicinarti.
out-of-reach = { $target } è fuori portata, a { $metres } m. Avvicinati prima di attaccare in mischia.
out-of-range = { $target } è fuori gittata, a { $metres } m: la tua arma ({ $weapon_name }) colpisce da { $low } a { $high } m.
only-cover-an-ally = Il tiro è diretto a chi ti sta accanto: puoi solo offrire la protezione attiva.
cannot-parry-a-shot = Un'arma da tiro non si para. Schiva, o opponi uno scudo.
cannot-parry = Con «{ $weapon_name }» non puoi parare questo colpo: parano solo le armi da mischia, e le mani nude contro le mani nude.
cover-needs-a-shield = Per la protezione attiva o passiva serve uno scudo.
cover-needs-a-shot = La protezione dello scudo vale solo contro le armi da tiro. Contro il resto, lo scudo aiuta parata e schivata.
cover-needs-shield-arm = Fra le locazioni coperte dev'esserci il braccio che regge lo scudo: il { $locations_name }.
cover-too-wide = Troppe locazioni: oltre al braccio che lo regge, il tuo scudo ({ $off_hand_name }) ne copre { $most }.
cover-not-adjoining = Le locazioni coperte devono confinare tra loro, e queste non confinano: { $locations_name }.
nothing-to-forgo = In questo round non ti resta un'azione a cui rinunciare.
cannot-forgo-a-roll = Non puoi rinunciare a un'azione già tirata per la priorità. La annulla solo una difesa.
best-already-spent = Non puoi anticipare il malus: hai già usato l'unica difesa senza penalità del round.

## Valori

value-extra_dice = dadi che i 10 possono aggiungere
value-triples = tripli
value-breaks = fallisce e danneggia l'arma
value-fails = fallisce
value-succeeds = riesce
value-answers_from = minimo che ferma un triplo vincente
value-damaged_penalty = tiri con un'arma danneggiata
value-changes_to_void = cambi di tutti che annullano il round
value-changes_to_final = cambi che rendono definitiva l'azione
value-guard_bonus = chiudersi in difesa
value-margin_takes_priority = un'ampia difesa dà la priorità
value-priority_margin = scarto di difesa che dà la priorità
value-base_difficulty = difficoltà di base
value-aims = colpi mirati
value-touch_bonus = colpo per toccare
value-conditions = modificatori globali
value-further_defence = ogni difesa successiva
value-off_hand_defence = seconda arma in difesa
value-second_attack = attacco della seconda arma
value-per_metre = difficoltà per metro
value-missile_margins = scarto richiesto contro i proiettili
name-shot = da tiro
name-thrown = da lancio
kind-unarmed = a mani nude
value-approach_metres = metri percorsi in un round
value-retreat_metres = metri ceduti in un round
value-bandage_difficulty = difficoltà di una fasciatura
value-bandage_heals = danni massimi curati da una fasciatura
value-flee_in_melee = difficoltà della fuga dalla mischia
value-flee_when_clear = difficoltà della fuga fuori mischia
value-other_difficulty = difficoltà delle altre azioni
value-locations = locazioni
value-low = da
value-high = a
value-faces = facce
faces-all = tutte
faces-even = pari
faces-odd = dispari
value-borders = confina con
value-damage_per_penalty = danni per ogni −1
value-health_per_constitution = salute per punto di costituzione
value-strength_by_margin = la forza dipende dallo scarto
value-margin_per_strength = scarto per ogni punto di forza
value-contest_carry = vantaggio conservato, su 100
value-narrow_margin = massimo scarto di misura
value-wide_margin = minimo scarto schiacciante
value-weapons = armi
value-shields = scudi
value-armours = armature
value-kind = tipo
value-damage_type = tipo di danno
name-cut = taglio
name-blunt = botta
    .aliases = impatto, contundente
name-pierce = punta
    .aliases = perforante
value-two_handed = a due mani
value-light = leggera
value-min_range = gittata minima
value-max_range = gittata massima
value-throw_range = gittata se lanciata
value-improvised = si trova ovunque
value-covers = locazioni coperte
value-passive = protezione passiva, su 100

## Il regolamento, pagina per pagina

topic-rolls = I tiri
    .text = Ogni tiro è abilità primaria + secondaria + 3d10, e ogni 10 aggiunge un dado. Eguagliare la difficoltà basta. I tripli si leggono sui primi tre dadi: 2-2-2 fallisce e danneggia l'arma, 5-5-5 fallisce, 9-9-9 riesce. In attacco, 9-9-9 batte ogni difesa tranne 8-8-8, 9-9-9 e 10-10-10. Gli altri tripli valgono il loro totale.
topic-declaring = La dichiarazione
    .text = Il round ha tre fasi: dichiarazione, priorità e azione. Si dichiara a carte scoperte. Se qualcuno dichiara dopo di te confermi o cambi, a meno che la tua non fosse definitiva. Se tutti cambiano due volte, o tutti cedono, è un nulla di fatto. Chi si chiude in difesa ha +10 a ogni difesa, non agisce e finisce in fondo all'ordine. Se non subisce colpi può rompere la mischia: ne esce di un passo, e il suo prossimo scambio è di nuovo un primo round. Chiunque può rinunciare alla propria azione finché non l'ha tirata.
topic-priority = La priorità
    .text = Nel primo round tutti tirano insieme la propria azione, chi attacca somma l'allungo (reach), e il tiro più alto agisce subito con quel risultato. Se pari o schivi prima del tuo turno perdi l'azione; se incassi la conservi. Poi chi colpisce conquista la priorità sulla sua vittima, e su nessun altro, così l'ultimo colpo a segno apre il round seguente. Puoi cedere: agisci in fondo e senza allungo, ma difenderti non ti costa nulla. Tiri e lanci arrivano a fine round, e chi entra a scontro iniziato parte dal fondo.
topic-attacking = L'attacco
    .text = Tira destrezza + abilità dell'arma. Sotto la difficoltà di base il colpo va a vuoto e non serve difendersi. Puoi mirare con un malus, o toccare soltanto con un bonus. I modificatori globali valgono per attacchi e difese di chi li ha, e spostano anche la difficoltà per colpire quel PG. In uno spazio angusto l'allungo è un malus a ogni tiro che usa l'arma.
topic-defending = La difesa
    .text = Si para con destrezza + abilità dell'arma, si schiva con agilità + schivare. Il pareggio va alla difesa. Parano solo le armi da mischia, e le mani nude contro le mani nude. Ogni difesa dopo la prima del round ha lo stesso malus, che puoi anticipare per tenere la migliore per dopo. Un'arma para solo se era in mano dall'inizio del round. Non si difende chi è immobilizzato, né chi è inconsapevole dell'avversario, finché uno dei due non ha attaccato l'altro.
topic-two_weapons = Due armi
    .text = Una seconda arma leggera aiuta ogni parata e schivata. Se la dichiari con l'attacco sferra invece un secondo colpo, senza bonus di forza e con un malus, salvo ambidestria o specializzazione. Perdi quel colpo se ti difendi prima di agire. Un solo tiro di difesa risponde a entrambi i colpi.
topic-missiles = Attacchi a distanza
    .text = La difficoltà di base cresce con la distanza, e più in fretta se si vede male. I proiettili arrivano a fine round, dal tiro più alto in giù. Un'arma da lancio si para o si schiva, una da tiro si può solo schivare, sempre con un ampio scarto. La mira di un'arma da tiro resta segreta finché il bersaglio non risponde.
topic-shields = Gli scudi
    .text = Con l'abilità scudi, lo scudo si somma a ogni parata e schivata. Contro le armi da tiro chiunque può usarlo come protezione, che non è una difesa e non annulla nulla. Quella attiva copre il braccio dello scudo e alcune locazioni confinanti, tue o di un alleato. Quella passiva è un dado percentuale, ed è la sola che resta a chi è inconsapevole.
topic-drawing = Cambiare arma
    .text = Puoi attaccare con l'arma dell'una o dell'altra mano, oppure a mani nude con corpo a corpo, qualunque cosa impugni. Estrarre un'arma o uno scudo di riserva costa l'azione, e ripone ciò che era d'intralcio. Coltello, daga e accetta si possono lanciare, e restano a terra accanto al bersaglio. Raccoglierli è un tiro di agilità + atletica, come afferrare una pietra o un'arma di fortuna. Fuori dalla mischia chiunque può lanciare subito una pietra.
topic-moving = Muoversi
    .text = Avvicinarsi riduce la distanza da un avversario. Allontanarsi la aumenta, una volta fuori dalla mischia. Rialzarsi toglie il malus di chi è a terra. Ognuna di queste mosse costa l'azione e non richiede tiri.
topic-actions = Altre azioni
    .text = Un'azione non offensiva riesce se il tiro raggiunge la difficoltà decisa dal Fato, o quella della casa se il Fato non c'è. La fuga è agilità + schivare, ed è più facile fuori dalla mischia. Fasciare è destrezza, e cura metà dei danni subiti dall'ultima fasciatura, fino a un limite: i tuoi o quelli di un alleato che ti sta accanto. Per tutto il resto scegli tu l'abilità, e l'azione ha effetto solo se glielo dà un Fato. Se richiede più round va dichiarata in ciascuno, e si tira nell'ultimo.
topic-wounds = Danni e ferite
    .text = Un d20 dice dove arriva un colpo non mirato. Il danno è dadi dell'arma + bonus di forza − valore dell'armatura contro taglio, botta o punta. Le ferite si contano per locazione, e il loro totale penalizza ogni tiro non ancora fatto.
topic-ending = La fine dello scontro
    .text = Per tregua, resa, fuga o sconfitta. Si è fuori combattimento quando i danni raggiungono la salute, che dipende dalla costituzione. Troppi round senza ferite chiudono il duello in parità.
topic-contests = I confronti
    .text = In una gara o in un inseguimento tutti tirano primaria + secondaria + 3d10. Vince il più alto, e lo scarto dice quanto nettamente. Su più round i totali si sommano; oppure ogni round dà a ciascuno, come bonus al successivo, parte del suo vantaggio sull'ultimo, e decide il round finale.
topic-weapons = Le armi
    .text = L'allungo (reach) è un bonus nel primo round e un malus negli spazi angusti. Un'arma a due mani occupa anche la mano secondaria, e come seconda arma vale solo un'arma leggera da mischia. Le gittate contano per tiro e lancio, anche di un coltello o di un'accetta.
topic-armour = Le armature
    .text = L'armatura toglie al danno il suo valore contro quel tipo di colpo. Il suo ingombro penalizza ogni tiro di destrezza o di agilità.
