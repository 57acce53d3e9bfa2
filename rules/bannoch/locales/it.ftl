ruleset-title = Bannoch (a dadi)
    .aliases = Bannoch dadi, Sistema A/R
ruleset-credit = Il combattimento di Bannoch GDR, edizione a dadi (Sistema A/R), riscritto con parole nostre.

## Modelli

preset-swordsman = Spadaccino
    .hint = Spada e giubba di cuoio: regge in attacco e in difesa, ed è il più semplice da giocare.
    .aliases = spadaccina
preset-duellist = Duellante
    .hint = Striscia e pugnale: due colpi leggeri a round, tre difese e nessuna armatura.
preset-guard = Guardia
    .hint = Mazza, scudo e armatura: difficile da ferire, para con entrambe le mani.
preset-mercenary = Mercenario
    .hint = Spadone e molta forza: pochi colpi chiudono lo scontro, in un senso o nell'altro.
    .aliases = mercenaria
preset-rider = Cavaliere
    .hint = Carica e colpisce dall'alto della sella, ma non schiva e rischia di cadere.
    .aliases = cavaliera
preset-pistoleer = Pistoliere
    .hint = Spada e pistola: mira per un round e spara un colpo che nessuno può parare.
    .aliases = pistoliera

## Schede e termini

name-mastery = maestria
    .hint = I dadi dei tuoi attacchi e delle tue parate.
    .aliases = mae
name-strength = forza
    .hint = La metà, per difetto, si somma ai tuoi danni.
    .aliases = for
name-dexterity = destrezza
    .hint = I dadi delle tue schivate, e la tua tenuta in sella.
    .aliases = des
name-endurance = resistenza
    .hint = Aumenta la tua salute.
    .aliases = res, costituzione, cos
name-aim = mira
    .hint = Un tiro va a segno se il d10 non la supera.
    .aliases = mir
name-perception = percezione
    .hint = Un test riuscito svela un'imboscata.
    .aliases = percezioni
name-weapon = arma
    .aliases = mano primaria, arma primaria, primaria
name-off_hand = mano secondaria
    .aliases = secondaria, arma secondaria, seconda arma
name-armour = armatura
name-mount = cavalcatura
    .aliases = destriero
sheet-skills = abilità
sheet-drawn = armi in pugno
    .hint = Se hai già le armi in mano quando lo scontro comincia.
    .aliases = arma in pugno, estratta, sguainata, impugnata
name-to_hit = successi per colpirlo
    .hint = Un PNG che li ha non tira la difesa. Con 0 si difende come chiunque.
    .aliases = per colpire, soglia per colpire
name-to_defend = successi per difendersi
    .hint = Un PNG che li ha non tira l'attacco. Con 0 attacca come chiunque.
    .aliases = per difendersi, soglia per difendersi
skills-mounted_combat = combattente in arcione
    .hint = Serve per combattere in sella.
    .aliases = combattimento in arcione, arcione
skills-joust_master = maestro della giostra
    .hint = Attacca e si difende in sella senza test di destrezza.
    .aliases = maestra della giostra, giostra
skills-psionic = psionico
    .hint = Può usare i supporti comuni anche in sella.
    .aliases = psionica
option-ambush = imboscata
    .hint = Lo schieramento di chi sfida apre con un attacco improvviso.
    .aliases = agguato, sorpresa
option-distance = distanza
    .hint = I metri fra gli schieramenti all'inizio; 0 è corpo a corpo.

## Equipaggiamento. `wielded-…` è il nome di un'arma dentro una frase.

weapon-none = mani nude
    .aliases = nessuna, nessuno, niente, senz'armi, pugni
wielded-none = le mani nude
name-sword = spada
wielded-sword = la spada
name-axe = ascia
wielded-axe = l'ascia
name-mace = mazza
wielded-mace = la mazza
name-club = randello
    .aliases = clava
wielded-club = il randello
name-rapier = striscia
    .aliases = stocco, spada da lato
wielded-rapier = la striscia
name-dagger = pugnale
    .aliases = daga
wielded-dagger = il pugnale
name-stiletto = stiletto
    .hint = Arma istantanea: si estrae e si usa nello stesso round.
wielded-stiletto = lo stiletto
name-greatsword = spadone
    .hint = Richiede due mani.
    .aliases = spada a due mani, spadone a due mani
wielded-greatsword = lo spadone
name-halberd = alabarda
    .hint = Richiede due mani.
wielded-halberd = l'alabarda
name-spear = lancia
    .hint = Richiede due mani.
wielded-spear = la lancia
name-staff = bastone
    .hint = Richiede due mani.
wielded-staff = il bastone
name-shield = scudo
    .hint = Para e colpisce dalla mano secondaria senza malus.
wielded-shield = lo scudo
name-throwing_knife = coltello da lancio
    .hint = Arma da getto istantanea: si estrae e si usa nello stesso round.
    .aliases = coltelli da lancio
wielded-throwing_knife = un coltello da lancio
name-javelin = giavellotto
    .hint = Arma da getto, per l'una o l'altra mano.
wielded-javelin = un giavellotto
name-pistol = pistola
    .hint = Spara dall'una o dall'altra mano.
wielded-pistol = la pistola
name-bow = arco
    .hint = Arma da tiro a due mani.
wielded-bow = l'arco
name-crossbow = balestra
    .hint = Arma da tiro a due mani.
wielded-crossbow = la balestra
name-musket = moschetto
    .hint = Arma da tiro a due mani.
    .aliases = archibugio
wielded-musket = il moschetto
name-bracers = bracciali
name-leather = cuoio
    .aliases = armatura di cuoio, pelle
name-cuirass = corazza
    .aliases = pettorale
name-mail = cotta di maglia
    .aliases = maglia, cotta, usbergo
name-plate = piastre
    .aliases = armatura a piastre, armatura di piastre
name-horse = cavallo
name-warhorse = destriero bardato
    .aliases = cavallo da guerra
name-one_handed = manesca
    .aliases = a una mano
name-light = leggera
name-firearm = da fuoco portatile
name-thrown = da getto
name-two_handed = a due mani
    .aliases = due mani
name-cutting = taglio
name-piercing = punta
name-blunt = botta

## Azioni e loro campi

move-attack = Attacca
    .hint = Tiri un d10 per ogni punto di maestria. Servono più successi della difesa.
    .aliases = attacco, attaccare, colpisci, colpo
    .caption = Attacco
move-punch = Pugno o calcio
    .hint = Attacchi a mani nude, lasciando l'arma dov'è.
    .aliases = pugno, calcio
    .caption = Colpo a mani nude
move-grapple = Afferra
    .hint = Si para o schiva come un pugno. Non fa danni, ma chi la subisce attacca peggio e non schiva.
    .aliases = presa, afferrare, afferro, agguanta, immobilizza, lotta
    .caption = Presa
move-break_free = Liberati
    .hint = Usi il round per opporre la tua forza a quella di chi ti trattiene.
    .aliases = liberarsi, divincolati, divincolarsi
    .caption = Tentativo di liberarsi
move-notice = Guardati intorno
    .hint = Usi il round per un test di percezione. Se riesce, non ti colgono alla sprovvista.
    .aliases = percezione, percezioni, osserva
    .caption = Sguardo intorno
move-remount = Rimonta in sella
    .hint = Usi il round per tornare in sella.
    .aliases = rimonta, monta, monta in sella
    .caption = Ritorno in sella
move-dismount = Smonta
    .hint = Usi il round per scendere di sella e combattere a piedi.
    .aliases = smontare, scendi di sella
    .caption = Discesa di sella
move-shoot = Tira
    .hint = Colpisci con un d10 pari o inferiore alla mira, senza difesa. Prima conviene mirare.
    .aliases = tiro, tirare, spara, sparare, scocca, scaglia
    .caption = Tiro
move-aim = Mira
    .hint = Passi il round a mirare, così il prossimo tiro evita un forte malus.
    .aliases = mirare
move-draw = Estrai
    .hint = Usi il round per impugnare le armi.
    .aliases = estrarre, estrazione, sguaina, sfodera, impugna
    .caption = Estrazione
move-stand = Rialzati
    .hint = Ti rimetti in piedi.
    .aliases = rialzarsi, alzati, alzarsi
    .caption = Di nuovo in piedi
move-move = Muoviti
    .hint = Usi il round per avvicinarti o allontanarti.
    .aliases = muovi, muoversi, movimento
    .caption = Movimento
move-pass = Passa
    .hint = Non fai nulla in questo round. Puoi comunque difenderti.
    .aliases = passo, passare, attendi, aspetta
    .caption = Attesa
move-parry = Para
    .hint = Tiri la maestria con la mano primaria, una volta a round. In parità vinci tu.
    .aliases = parata, parare, paro
    .caption = Parata
move-parry_off = Para di secondaria
    .hint = Tiri la maestria con la mano secondaria, una volta a round. Lo scudo non ha malus.
    .aliases = parata secondaria, para secondaria, parata di scudo, para con lo scudo
    .caption = Parata di secondaria
move-dodge = Schiva
    .hint = Tiri la destrezza, una volta a round. In parità vinci tu.
    .aliases = schivata, schivare, schivo
    .caption = Schivata
move-take = Incassa
    .hint = Nessuna difesa: basta un successo per colpirti. Tieni le difese per un altro colpo.
    .aliases = incassare, subisci, subire
    .caption = Nessuna difesa
field-posta = posta
    .hint = La tua guardia. Vale fino al tuo prossimo round di attacco.
    .aliases = guardia
field-support = supporto
    .hint = Vale solo per il colpo della mano primaria.
field-off_hand = mano secondaria
    .hint = Usi anche l'arma secondaria, sullo stesso bersaglio: un secondo colpo, o un tiro.
    .aliases = secondaria, due armi, seconda arma
field-off_hand_only = solo secondaria
    .hint = Tiri con l'arma secondaria e non con la primaria.
field-main_only = solo primaria
    .hint = Tieni nascosta l'arma istantanea della mano secondaria.
field-at_mount = alla cavalcatura
    .hint = Colpisci la cavalcatura: una ferita può disarcionare chi la monta.
    .aliases = cavalcatura, cavallo, al cavallo, destriero, al destriero
field-direction = direzione
field-metres = metri
    .hint = Il passo normale, se non ne chiedi di più o di meno.
direction-towards = avanti
    .aliases = avanza, verso, avvicinati
direction-away = indietro
    .aliases = arretra, via, allontanati
name-neutral = neutra
    .hint = Equilibrata in attacco e in difesa.
    .aliases = posta neutra, neutrale
name-high = alta
    .hint = Più audace in attacco, più debole in difesa.
    .aliases = posta alta, guardia alta
name-low = bassa
    .hint = Più sicura in difesa, più debole in attacco.
    .aliases = posta bassa, guardia bassa
support-none = nessun supporto
    .aliases = nessuno, nessuna
name-feint = finta
    .hint = Più difficile da contrastare, ma più leggera.
name-power = colpo potente
    .hint = Più pesante, ma va a segno più di rado.
    .aliases = potenza, potente, poderoso
name-charge = carica
    .hint = Lo slancio della cavalcatura aiuta il colpo ad andare a segno.

## Condizioni

condition-unaware = alla sprovvista
    .hint = Subisce attacchi improvvisi: fino al primo colpo dello scontro, o per un round nemico.
    .aliases = sorpreso, sorpresa, ignaro, ignara
condition-prone = a terra
    .hint = Deve rialzarsi prima di fare altro che difendersi.
    .aliases = prono, prona
condition-unhorsed = giù di sella
    .hint = Combatte a piedi. Togli la condizione per rimettere in sella il combattente.
    .aliases = disarcionato, disarcionata
condition-disarmed = senz'armi
    .hint = Ha solo le mani nude finché la condizione resta.
    .aliases = disarmato, disarmata
name-held = in presa
    .hint = Attacca peggio e non può schivare, muoversi, mirare o estrarre finché non si libera.
    .aliases = afferrato, afferrata, trattenuto, trattenuta
name-cover = copertura
    .hint = Il livello si sottrae alla mira dei tiri che riceve.
    .aliases = riparo
condition-rough_ground = terreno difficile
    .hint = Il livello si sottrae ai suoi test in sella.
condition-steady_mount = cavalcatura docile
    .hint = Il livello si somma ai suoi test in sella.

## Richieste

prompt-attack = { $count ->
    [one] È il tuo round di attacco: { $target } è a portata.
   *[other] È il tuo round di attacco: scegli uno dei { $count } nemici a portata.
}
prompt-ambush = { $target } non se lo aspetta: in questo round il tuo attacco è improvviso.
prompt-sheathed = Non hai l'arma in pugno: usa il round per estrarla, o attacca a mani nude.
prompt-aimed = Hai { $target } sotto tiro: tira adesso, o fai altro e perdi la mira.
prompt-shooter = { $target } ti è addosso: mira, tira, o attacca a mani nude.
prompt-far = { $target } è a { $metres } m, fuori dalla portata di un colpo. Che cosa fai?
prompt-stalking = { $target } è a { $metres } m e non sospetta nulla: il tuo primo attacco sarà improvviso.
prompt-unaware = Finora non hai notato nulla. Guardati intorno, o continua come se niente fosse.
prompt-held = Ti stanno trattenendo: liberati, o continua a combattere in svantaggio.
prompt-defend-grapple = { $other } tenta di afferrarti{ $sudden ->
    [1] {" "}all'improvviso
   *[0] {""}
}. { defend-question }
prompt-prone = Sei a terra: devi rialzarti prima di poter attaccare.
with-weapon = { $wielded ->
    [none] a mani nude
   *[other] con { $wielded_name }
}
prompt-defend = { $other } { $at_mount ->
    [1] attacca la tua cavalcatura
   *[0] ti attacca
}{ $sudden ->
    [1] {" "}all'improvviso
   *[0] {""}
} { with-weapon }{ $hand ->
    [off] {" "}nella mano secondaria
   *[main] {""}
}{ $support ->
    [none] {""}
   *[other] {" "}({ $support_name })
}. { defend-question }
defend-question = { $later ->
    [0] Come ti difendi?
    [one] Segue un altro colpo, e ogni difesa vale una volta sola. Come rispondi a questo?
   *[other] Seguono altri { $later } colpi, e ogni difesa vale una volta sola. Come rispondi a questo?
}

## Eventi

passes = { $who } prende tempo.
aims = { $who } prende di mira { $target }.
draws = { $count ->
    [one] { $who } impugna { $wielded_name }.
   *[other] { $who } impugna { $wielded_name } e { $second_name }.
}
draws-instantly = { $who } estrae di scatto { $wielded_name }.
stands = { $who } si rimette in piedi.
moves = { $direction ->
    [away] { $who } arretra fino a { $metres } m da { $target }.
   *[towards] { $metres ->
        [0] { $who } arriva al corpo a corpo con { $target }.
       *[other] { $who } avanza fino a { $metres } m da { $target }.
    }
}
remounts = { $who } rimonta in sella.
dismounts = { $who } smonta di sella.
lets-go = { $who } perde la presa su { $target }.
break_free-succeeds = { $who } si libera dalla presa.
break_free-fails = { $who } non riesce a liberarsi.
notice-succeeds = { $who } si accorge della minaccia, e non si farà cogliere alla sprovvista.
notice-fails = { $who } non si accorge di nulla.
on-guard = { $who } ora sta in guardia.
outcome-seized = { $who } blocca { $target } in una presa{ $damage ->
    [0] {""}
    [one] : 1 danno
   *[other] : { $damage } danni
}.
outcome-not-seized = { $who } non riesce ad afferrare { $target }.
keeps-saddle = La cavalcatura s'impenna, ma { $who } resta in sella.
loses-saddle = La cavalcatura s'impenna e getta a terra { $who }.
mount-falls = La cavalcatura crolla e trascina a terra { $who }.
struck = { $at_mount ->
    [1] la cavalcatura di { $target }
   *[0] { $target }
}
outcome-lands = { $damage ->
    [0] { $who } colpisce { struck } { with-weapon }, senza fare danni.
    [one] { $who } colpisce { struck } { with-weapon }: 1 danno.
   *[other] { $who } colpisce { struck } { with-weapon }: { $damage } danni.
}
    .way1 = { $who } raggiunge { struck } { with-weapon }{ for-harm }.
    .way2 = { $who } trova il varco e coglie { struck } { with-weapon }{ for-harm }.
outcome-touches = { $who } tocca { struck } { with-weapon }, senza ferire.
    .way1 = { $who } raggiunge { struck } { with-weapon }, ma trattiene il colpo.
    .way2 = { $who } coglie { struck } { with-weapon }: è solo un tocco.
outcome-stopped = { $defence ->
    [parry] { $target } para il colpo di { $who }.
    [parry_off] { $target } devia il colpo di { $who } con la mano secondaria.
    [dodge] { $target } schiva il colpo di { $who }.
   *[other] Il colpo di { $who } manca { $target }.
}
    .way1 = { $defence ->
        [parry] Il colpo di { $who } si ferma sulla parata di { $target }.
        [parry_off] La mano secondaria di { $target } ferma il colpo di { $who }.
        [dodge] { $target } si scansa, e il colpo di { $who } fende l'aria.
       *[other] { $who } attacca { $target }, ma il colpo va a vuoto.
    }
    .way2 = { $defence ->
        [parry] { $target } intercetta l'attacco di { $who } e lo devia.
        [parry_off] { $target } oppone la mano secondaria all'attacco di { $who }.
        [dodge] { $target } si sottrae all'attacco di { $who }.
       *[other] L'attacco di { $who } non raggiunge { $target }.
    }
outcome-shot-lands = { $damage ->
    [0] Il tiro di { $who } raggiunge { struck }, senza fare danni.
    [one] Il tiro di { $who } raggiunge { struck }: 1 danno.
   *[other] Il tiro di { $who } raggiunge { struck }: { $damage } danni.
}
    .way1 = { $who } tira e centra { struck }{ for-harm }.
    .way2 = Il tiro di { $who } coglie { struck }{ for-harm }.
outcome-shot-wide = Il tiro di { $who } manca { $target }.
    .way1 = { $who } tira contro { $target }, ma sbaglia.
    .way2 = Il tiro di { $who } passa accanto a { $target }.

## Motivi

unsteady-riders = { $riders ->
    [0] {""}
    [one] {" "}{ $other } ha perso successi per governare la cavalcatura.
   *[other] {" "}{ $other } hanno perso successi per governare le cavalcature.
}
defence-parry = parata
defence-parry_off = parata
defence-dodge = schivata
reason-beaten = L'attacco supera la { $defence_name } per { $attack ->
    [one] 1 successo
   *[other] { $attack } successi
} a { $against }.{ unsteady-riders }
reason-held = La { $defence_name } vince per { $against ->
    [one] 1 successo
   *[other] { $against } successi
} a { $attack }.{ unsteady-riders }
reason-tie = { $attack ->
    [0] Nessun successo da una parte né dall'altra
    [one] Un successo a testa
   *[other] { $attack } successi a testa
}, e il pareggio va alla difesa.{ unsteady-riders }
reason-undefended = Contro chi non si difende basta un successo.{ unsteady-riders }
reason-no-success = Anche contro chi non si difende serve almeno un successo.{ unsteady-riders }
reason-threshold-met = L'attacco raggiunge i successi richiesti.{ unsteady-riders }
reason-threshold-missed = L'attacco non raggiunge i successi richiesti.{ unsteady-riders }
reason-defence-enough = La difesa raggiunge i successi richiesti.{ unsteady-riders }
reason-defence-short = La difesa non raggiunge i successi richiesti.{ unsteady-riders }
reason-shot-hit = { $face ->
    [1] Un 1 va sempre a segno.
   *[other] La mira è buona, e contro un tiro non c'è difesa.
}
reason-shot-sudden = { $target } non lo vede arrivare: bastano i successi automatici dell'attacco improvviso.
reason-shot-unsteady = La mira è buona, ma { $who } perde il successo per governare la cavalcatura.
reason-shot-miss = { $face ->
    [10] Un 10 manca sempre.
   *[other] Il dado è troppo alto per la mira.
}

## La scena

note-apart = { $metres } m di distanza
mark-posta = { $term_name }
mark-riding = { $damage ->
    [0] in sella
   *[other] in sella (cavalcatura −{ $damage })
}
mark-sheathed = arma nel fodero
mark-condition = { $level ->
    [1] { $condition_name }
   *[other] { $condition_name } { $level }
}
mark-far = a { $metres } m
mark-aiming = mira a { $target }
mark-grappling = tenta una presa su { $target }
mark-attacking = attacca { $target } ({ $weapon_name }{ $support ->
    [none] {""}
   *[other] ; { $support_name }
})
detail-scores = Maestria { $mastery }, forza { $strength }, destrezza { $dexterity }, resistenza { $endurance }, mira { $aim }, percezione { $perception }
detail-gear = Equipaggiamento: { $weapon_name }
detail-mount = Cavalcatura: { $mount_name }, { $left }/{ $full }
detail-skills = Abilità: { $skills_name }
detail-to-hit = Successi richiesti per colpire: { $count }
detail-to-defend = Successi richiesti per difendersi: { $count }

## Calcoli

name-shot = tiro
roll-parry = parata
roll-parry_off = parata di secondaria
roll-dodge = schivata
roll-threshold = successi richiesti
roll-score = valore da non superare
roll-saddle_test = test in sella
roll-struggle = lotta
roll-successes = successi
term-on_the_mark = a segno
roll-cutting = danno da taglio
roll-piercing = danno da punta
roll-blunt = danno da botta
term-neutral = posta neutra
term-high = posta alta
term-low = posta bassa
term-to_hit = soglia
term-to_defend = soglia
term-strength_bonus = bonus forza
term-covered_arms = braccia protette
term-unsteady = test in sella fallito
term-mount_wound = ferita della cavalcatura
term-difficulty = difficoltà
term-beyond_range = oltre la gittata
name-sudden = attacco improvviso
name-mounted = dalla sella
name-moving = in movimento
name-unaimed = senza mirare
name-in_melee = bersaglio in mischia

## Rifiuti

not-for-the-off-hand = Un'arma a due mani ({ $weapon_name }) non può stare nella mano secondaria, che regge solo armi manesche o leggere, scudi, armi da fuoco portatili e armi da getto.
no-hand-to-spare = Un'arma a due mani ({ $weapon_name }) impegna anche la secondaria, che non può reggere altro ({ $off_hand_name }). Libera la secondaria, o scegli un'arma a una mano.
rider-needs-the-skill = Per combattere in sella serve l'abilità combattente in arcione. Aggiungila alle abilità, o rinuncia alla cavalcatura ({ $mount_name }).
no-second-dodge = Un round di difesa concede una sola schivata, e l'hai già usata contro un altro colpo.
no-second-parry = Ogni mano para una volta a round, e questa è già impegnata contro un altro colpo.
no-dodge-in-saddle = Chi combatte in sella non può schivare.
no-dodge-held = Finché ti trattengono non puoi schivare.
break-free-first = Ti stanno trattenendo: prima devi liberarti.
not-held = Nessuno ti trattiene.
already-holding = Stai già trattenendo quel nemico: attacca, oppure passa per mantenere la presa.
no-hand-to-grapple = Una presa si fa a mani nude, e nella primaria impugni un'arma.
nothing-to-remount = Per rimontare devi essere a piedi, con una cavalcatura che si regga ancora.
not-riding = Non sei in sella.
nothing-to-notice = Guardarsi intorno serve a chi è alla sprovvista, prima del primo colpo dello scontro.
no-off-hand-parry = Per parare con la mano secondaria devi avere in quella mano uno scudo o un'arma da mischia.
no-sudden-parry = Un attacco improvviso si para solo con un'arma da mischia già in pugno.
no-bare-parry = A mani nude si parano solo le mani nude, e nella primaria non hai un'arma da mischia.
nothing-to-defend = È il tuo round di attacco: non c'è un colpo da cui difendersi.
defend-first = È il tuo round di difesa: prima rispondi al colpo.
stand-first = Sei a terra: prima devi rialzarti.
not-prone = Non sei a terra, quindi non serve rialzarsi.
draw-first = Quell'arma non è in pugno: prima devi estrarla, e ci vuole un round.
nothing-to-draw = Non hai armi da estrarre.
nothing-to-shoot = Per mirare o tirare serve un'arma da tiro o da getto.
out-of-reach = Un attacco raggiunge solo chi è in corpo a corpo con te: prima devi avvicinarti.
locked-in-melee = Non puoi uscire dalla mischia, a meno che il Fato non fissi una nuova distanza.
no-common-support = In sella, solo chi è psionico può usare un supporto comune ({ $support_name }). Scegli un supporto in arcione, o nessuno.
no-saddle-support = Un supporto in arcione ({ $support_name }) è solo per chi è in sella. Scegli un supporto comune, o nessuno.
no-off-hand-attack = Per attaccare con la mano secondaria serve uno scudo o un'arma. Attacca con la sola primaria.
no-off-hand-shot = Nella mano secondaria non hai un'arma da tiro o da getto pronta.
no-mount-to-strike = Il tuo bersaglio è a piedi: non c'è una cavalcatura da colpire.

## Valori

value-success = faccia minima per un successo
value-base_health = salute di base
value-health_per_endurance = salute per punto di resistenza
value-covered_arms = danno a mani nude con braccia protette
value-held_dice = dadi di attacco di chi è in presa
value-walk = metri a passo normale
value-brisk = metri a passo svelto
value-movement_points = punti movimento (PM) a turno
value-break_away = si può uscire dalla mischia
value-saddle = in arcione
value-lost_successes = successi persi con un test fallito
value-damage_to_foot = danni in più a chi è a piedi
value-points_to_stand = PM per rialzarsi
value-successes = successi automatici
value-beyond_range = ogni tratto oltre la gittata utile
value-range_step = metri di un tratto di gittata
value-off_hands = categorie della mano secondaria
value-poste = poste
value-supports = supporti
value-weapons = armi
value-armours = armature
value-mounts = cavalcature
value-category = categoria
value-damage_type = tipo di danno
value-range = gittata utile in metri
    .aliases = gittata
value-instant = istantanea
value-adds_strength = somma il bonus forza
value-protection = protezione
value-covers_arms = copre le braccia
value-health = salute
value-attack_dice = dadi di attacco
value-defence_dice = dadi di difesa
value-enemy_dice = dadi della difesa avversaria
value-success_shift = modifica alla faccia di successo
value-in_saddle = supporto in arcione

## Le pagine di /regole

topic-rounds = Round e dadi
    .text = Chi sfida attacca e l'altro si difende; poi i ruoli si invertono. Entrambi dichiarano prima che si tiri un solo dado. Ogni azione tira dei d10, mai meno di uno, e ogni faccia alta è un successo. L'attacco colpisce se ha più successi della difesa: il pareggio va alla difesa. Senza Fato, l'esito lo narra chi attacca subito dopo, e una giocata contestata si congela finché non arriva un Fato.
topic-poste = Poste e supporti
    .text = Nel tuo round di attacco scegli una posta, che fino al successivo sposta dadi fra i tuoi attacchi e le tue difese; in un tiro modifica la mira. A un attacco puoi aggiungere un supporto, che cambia solo il colpo della mano primaria.
topic-defences = Difese
    .text = In ogni round di difesa hai una parata per mano armata e una schivata, e a ogni colpo puoi opporne una sola. La parata tira la maestria, la schivata la destrezza. Anche se non ti difendi, per colpirti serve almeno un successo.
topic-damage = Danni, armature e salute
    .text = Un colpo a segno infligge il danno dell'arma più il tuo bonus forza (metà della forza, per difetto), meno l'armatura del bersaglio, e mai meno di zero. I successi in più non aggiungono nulla. Sei fuori combattimento quando i danni raggiungono la tua salute. Le armature pesanti riducono la destrezza, nelle schivate come nei test.
topic-weapons = Armi
    .text = Estrarre un'arma richiede un round, a meno che non sia istantanea. Un'arma a due mani non lascia libera la secondaria. Un'arma che ha una gittata si usa per tirare: in mischia non colpisce e non para.
topic-two_weapons = Due armi e scudi
    .text = La mano secondaria può reggere un'arma manesca o leggera, uno scudo, un'arma da fuoco portatile o un'arma da getto. Può aggiungere un secondo colpo sullo stesso bersaglio e parare un colpo diverso da quello della primaria, sempre con il malus alla maestria della sua categoria. Una pistola o un'arma da getto aggiunge invece un tiro, con i consueti malus alla mira. La secondaria risente della posta, ma non del supporto.
topic-bare_hands = Mani nude
    .text = Senza un'arma da mischia in pugno attacchi come al solito, con un danno da botta pari al tuo bonus forza, e qualcosa in più se l'armatura ti copre le braccia. A mani nude si parano solo le mani nude. Puoi anche tentare una presa, che si contrasta come un pugno e non fa danni. Chi è in presa attacca con meno dadi e non può schivare, muoversi, mirare, estrarre né fuggire. La presa finisce quando vince una prova contrapposta di forza, o quando chi la tiene subisce una ferita o passa ad altro.
topic-training = Allenamento
    .text = Con le armi smussate lo scontro procede come sempre, ma i colpi non fanno danni. Chi ne riceve abbastanza perde l'incontro.
topic-several = Più avversari
    .text = Uno scontro fra più di due prosegue solo con un Fato; senza, la giocata si congela. Uno schieramento attacca tutto insieme, ognuno su un solo bersaglio. Chi riceve gli attacchi li vede tutti e vi distribuisce le proprie difese; chi non ne riceve salta il round.
topic-mounted = Combattimento in arcione
    .text = Chi è in sella deve avere l'abilità combattente in arcione, non può schivare e usa solo i supporti in arcione, salvo gli psionici. Ogni colpo, tiro o parata richiede un test di destrezza (un d10 pari o inferiore), tranne che a un maestro della giostra; basta un fallimento per perdere successi su tutte le azioni del round, e quindi per sbagliare un tiro. Colpi e tiri dalla sella fanno più danni a chi è a piedi. La cavalcatura è difesa solo da chi la monta. Ogni sua ferita richiede un test, meno i danni: chi lo fallisce cade, e deve spendere punti movimento per rialzarsi. Rimontare e smontare richiedono un round.
topic-sudden = Attacchi improvvisi
    .text = Il primo attacco di un'imboscata è improvviso, anche dopo essersi avvicinati o tirando da lontano, a meno che il bersaglio non abbia superato un test di percezione o attaccato per primo. Lo è anche l'attacco a chi non ha armi in pugno, se è il primo dello scontro ed è portato con un'arma, o se si estrae sul momento un'arma istantanea. Per quel round chi attacca ha dei successi automatici, che mandano a segno un tiro qualunque sia il dado. Chi si difende tira meno dadi e può solo schivare o parare con un'arma già in pugno.
topic-movement = Distanza e movimento
    .text = I colpi si portano solo in corpo a corpo, a distanza zero. Muoversi occupa il round di attacco, al massimo a passo svelto; una cavalcatura ha le sue andature. Una volta in mischia ci resti, a meno che il Fato non fissi una nuova distanza o il server non permetta di uscirne. Se ti rialzi e ti restano punti movimento, puoi ancora agire.
topic-shooting = Tiro
    .text = Un tiro non ammette difesa. Va a segno con un d10 pari o inferiore alla tua mira: un 1 colpisce sempre e un 10 manca sempre. La mira cala oltre la gittata utile, se tu o il bersaglio vi siete appena mossi, se non hai passato l'ultimo round a mirare a quel bersaglio, dalla sella, e se il bersaglio è in mischia. La copertura la decide il Fato.
topic-npcs = PNG
    .text = Il Fato può dare a un PNG i successi richiesti per colpirlo e per difendersi dai suoi colpi. Un PNG così non tira né attacco né difesa, e basta eguagliare la sua soglia. Un PNG senza soglie combatte come un PG.
