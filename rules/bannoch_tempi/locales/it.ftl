ruleset-title = Bannoch senza dadi
    .aliases = bannoch a tempi, senza dadi
ruleset-credit = Dalle Regole Avanzate del corpo a corpo di Bannoch GDR (bannoch.it). I valori «della casa» sono di questo bot.

## La scheda

name-strength = forza
    .aliases = for, frz
name-dexterity = destrezza
    .aliases = des
name-endurance = resistenza
    .aliases = res
name-aim = mira
    .aliases = mir
name-weapon = arma
    .aliases = armi, arma principale, mano primaria
name-off_hand = mano secondaria
    .aliases = seconda mano, mano debole, arma secondaria, secondaria
name-armour = armatura
    .aliases = armature
name-combat = combattimento
name-untrained = senza addestramento
    .aliases = non addestrato, non addestrata, abilità mancanti
    .hint = Le abilità che mancano al PG. Ognuna rallenta molto le azioni che la richiedono.
option-distance = distanza
    .hint = I metri fra i due schieramenti.

preset-swordsman = Spadaccino
    .aliases = spadaccina
    .hint = Spada e cuoio: nessun punto debole e una risposta a tutto.
preset-spearman = Lanciere
    .aliases = lanciera
    .hint = Tiene il nemico sulla punta e contrattacca chi avanza. Soffre da vicino.
preset-knight = Cavaliere
    .aliases = cavaliera
    .hint = Spada, scudo e maglia: difficile da superare, ma lento nel colpire.
preset-champion = Campione
    .aliases = campionessa
    .hint = Uno spadone e nessuna armatura: grande portata e colpi pesanti, ma si stanca presto.
preset-cutthroat = Tagliagole
    .hint = Un pugnale: deve farsi sotto, poi batte tutti sul tempo. Schiva più che parare.

## L'armeria

weapon-none = mani nude
    .aliases = nessuna, nessuno, niente, disarmato, disarmata, pugni
name-sword = spada
    .aliases = spada lunga
name-dagger = pugnale
    .aliases = daga, coltello
    .hint = Rapido e corto, para male.
name-greatsword = spadone
    .aliases = spada a due mani
    .hint = A due mani. Lento e pesante.
name-spear = lancia
    .hint = A due mani. Lunga, e d'impaccio da vicino.
name-short_sword = spada corta
    .hint = Non è mai d'impaccio.
name-rapier = stocco
    .hint = Rapido e leggero.
name-axe = ascia
    .aliases = accetta
    .hint = Colpisce forte, para male e stanca il braccio.
name-mace = mazza
    .hint = Il peso si somma alla forza. Para male.
name-war_hammer = martello da guerra
    .aliases = martello, maglio
    .hint = A due mani. Il peso si somma alla forza, e stanca presto.
name-halberd = alabarda
    .hint = A due mani. Lunga come una lancia, più pesante e più lenta.
name-staff = bastone
    .hint = A due mani. Para bene e fa pochi danni.
name-bow = arco
    .aliases = arco corto
    .hint = Il tiro più rapido da preparare.
name-longbow = arco lungo
    .hint = Arriva più lontano di tutti.
name-crossbow = balestra
    .hint = Il tiro più lento da preparare, e il più forte.
name-buckler = brocchiero
    .aliases = brocchiere
name-shield = scudo
    .hint = Aiuta ogni parata e stanca il braccio.
name-tower_shield = scudo a torre
    .aliases = pavese, scudo torre
    .hint = La parata migliore, a spese di destrezza e resistenza.
name-leather = cuoio
    .aliases = armatura di cuoio, pelle
name-scrap = armatura scadente
    .aliases = scadente
    .hint = Mal costruita: rallenta e protegge poco.
name-mail = cotta di maglia
    .aliases = maglia, cotta, usbergo
name-plate = piastre
    .aliases = armatura a piastre, armatura di piastre

## Le azioni

move-attack = Attacca
    .aliases = attacco, attaccare, colpisci
    .hint = Scegli il colpo e dove mirare. Fai i passi che servono, e ognuno rallenta il colpo.
    .caption = Attacco
move-shoot = Tira
    .aliases = tiro, tirare, scocca, spara
    .hint = Scegli una parte del corpo e tira sulla mira. Un tiro non ammette difesa.
    .caption = Tiro
move-ready = Prepara il tiro
    .aliases = prepara, carica, ricarica, incocca
    .hint = Usi il turno per preparare il tiro. Se ti colpiscono, ricominci.
    .caption = Preparazione del tiro
move-advance = Avanza
    .aliases = avanzare, avanzata, avanzamento, avanzo
    .hint = Accorci la distanza senza colpire. Conservi la difesa.
    .caption = Avanzata
move-retreat = Arretra
    .aliases = arretrare, arretramento, arretro, indietreggia
    .hint = Allunghi la distanza senza colpire. Conservi la difesa.
    .caption = Arretramento
move-reposition = Riposizionati
    .aliases = riposizionamento, riposiziona, riposizionarsi, cambia guardia
    .hint = Cambi guardia, con o senza passi. Un attacco più rapido ti coglie senza difesa.
    .caption = Riposizionamento
move-wait = Resta in guardia
    .aliases = attendi, aspetta, passa, rifiata
    .hint = Cedi l'attacco e riprendi fiato. Conservi la difesa.
    .caption = Attesa in guardia
move-parry = Para
    .aliases = parata, parare, paro
    .hint = Rende meglio dove la guardia ti copre. Se regge, sbilancia chi attacca.
    .caption = Parata
move-dodge = Schiva
    .aliases = schivata, schivare, schivo
    .hint = Vale con ogni guardia, soprattutto contro un affondo. Stanca presto.
    .caption = Schivata
move-parry_counter = Para e contrattacca
    .aliases = parata e contrattacco, parata e risposta, parata con contrattacco
    .hint = Un solo movimento, più lento di una parata. Se regge, va a segno anche il tuo colpo.
    .caption = Parata e contrattacco
move-dodge_counter = Schiva e contrattacca
    .aliases = schivata e contrattacco, schivata e risposta, schivata con contrattacco
    .hint = Un solo movimento, più lento di una schivata. Se riesce, va a segno anche il tuo colpo.
    .caption = Schivata e contrattacco
move-counter = Contrattacca
    .aliases = contrattacco, contrattaccare, contro-attacco, controattacco, contro-attacca
    .hint = Rinunci alla difesa e colpisci durante l'attacco. Se arrivi tardi, lo prendi in pieno.
    .caption = Contrattacco
move-take = Incassa
    .aliases = incassare, incasso, subisci
    .hint = Non ti difendi: il colpo arriva pieno.
    .caption = Nessuna difesa

field-blow = colpo
field-aim = parte del corpo
    .aliases = mira, parte, zona
field-guard = guardia
    .aliases = posizione, posta
    .hint = Cambiare guardia è un riposizionamento: un attacco più rapido ti coglie senza difesa.
field-steps = passi
    .aliases = passo
    .hint = Ogni passo richiede un tempo. Nel riposizionamento, un numero negativo va all'indietro.
name-retreating = arretrando
    .aliases = indietreggiando, in ritirata
    .hint = Colpisci con un passo indietro: più lento, ma l'arma più lunga conta e guadagni spazio.
name-cut = taglio
    .aliases = tondo, sgualembro, di taglio
    .hint = Il colpo per ogni occasione, difficile da schivare.
name-thrust = affondo
    .aliases = stoccata, punta, di punta
    .hint = Rapido, quindi difficile da contrattaccare, ma facile da schivare.
name-overhead = colpo dall'alto
    .aliases = dall'alto, fendente, calante
    .hint = Lento e faticoso, ma difficile da parare. Con un'arma a due mani raddoppia la forza.
name-torso = busto
    .aliases = torace, tronco, petto, fianco, addome
name-head = testa
    .aliases = capo, volto
    .hint = Più difficile da raggiungere, e fa più male.
name-arms = braccia
    .aliases = braccio
    .hint = Meno danni, ma un colpo pieno rallenta colpi e parate.
name-legs = gambe
    .aliases = gamba
    .hint = Meno danni, ma un colpo pieno rallenta schivate e passi.
name-high = alta
    .aliases = guardia alta
    .hint = Copre in alto e prepara il colpo dall'alto.
name-middle = media
    .aliases = guardia media, mediana, centrale
    .hint = Copre al centro e prepara l'affondo.
name-low = bassa
    .aliases = guardia bassa
    .hint = Copre in basso e prepara il taglio.

name-fatigue = fatica
    .aliases = stanchezza
name-off_balance = fuori equilibrio
    .aliases = sbilanciato, sbilanciata, sbilanciamento
name-wounded_arm = braccio ferito
name-wounded_leg = gamba ferita
name-shot = tiro

## Pezzi di frase

step-count = { $steps ->
    [1] un passo
    [2] due passi
    [3] tre passi
   *[other] { $steps } passi
}
tempo-count = { $tempi ->
    [1] un tempo
    [2] due tempi
    [3] tre tempi
   *[other] { $tempi } tempi
}
tempi-against = { $tempi ->
    [1] Un tempo
    [2] Due tempi
    [3] Tre tempi
   *[other] { $tempi } tempi
} contro { $against ->
    [1] uno
    [2] due
    [3] tre
   *[other] { $against }
}
a-blow = un { $blow_name }
the-blow = { $blow ->
    [thrust] L'affondo
    [counter] Il contrattacco
    [counter_thrust] Il contrattacco in affondo
    [counter_overhead] Il contrattacco dall'alto
   *[other] Il { $blow_name }
}
for-damage = { $damage ->
    [0] nessun danno
    [one] 1 danno
   *[other] { $damage } danni
}
now-apart = { $metres ->
    [0] corpo a corpo con { $target }
   *[other] a { $metres_name } m da { $target }
}
the-part = { $part ->
    [head] la testa
    [arms] le braccia
    [legs] le gambe
   *[torso] il busto
}
at-the-part = { $part ->
    [head] alla testa
    [arms] alle braccia
    [legs] alle gambe
   *[torso] al busto
}

## Richieste

prompt-turn = { $target } è { $steps ->
    [0] alla tua portata
   *[other] a { step-count } dalla tua portata
}, in guardia { $guard_name } (copre { $aim_name }). Che cosa fai?
prompt-far = Da qui non arrivi a colpire { $target }. Che cosa fai?
prompt-race = { $target } impiega { tempo-count } a cambiare guardia ed è { $steps ->
    [0] alla tua portata
   *[other] a { step-count } dalla tua portata
}: se il tuo attacco è più rapido non potrà difendersi. Che cosa fai?
prompt-shot-ready = Il tiro è pronto. Che cosa fai?
prompt-defend-covered = { $who } ti sferra { a-blow } { at-the-part }, dove la guardia ti copre. Come rispondi?
prompt-defend-open = { $who } ti sferra { a-blow } { at-the-part }, dove la guardia non ti copre. Come rispondi?

## Eventi

advances = { $who } avanza di { step-count } restando in guardia, e ora è { now-apart }.
retreats = { $who } arretra di { step-count } restando in guardia, e ora è { now-apart }.
repositions = { $who } { $way ->
    [forward] avanza di { step-count } e passa in guardia { $guard_name }, { now-apart }
    [back] arretra di { step-count } e passa in guardia { $guard_name }, { now-apart }
   *[still] passa in guardia { $guard_name }
}: impiega { tempo-count }.
closes-in = { $who } fa { step-count } per arrivare a portata di { $target }.
waits = { $who } resta in guardia.
no-extra-turn = { $who } ha esaurito i turni extra di questo round: tocca prima a chi non ha ancora agito.
catches-breath = { $who } resta in guardia e riprende fiato.
loses-balance = La parata sbilancia { $who }.
wounded = { $wound ->
    [wounded_arm] La ferita al braccio rallenterà i colpi e le parate di { $who }.
   *[wounded_leg] La ferita alla gamba rallenterà le schivate e i passi di { $who }.
}
readies = { $turns ->
    [0] { $who } ha il tiro pronto.
    [one] { $who } prepara il tiro: manca un turno.
   *[other] { $who } prepara il tiro: mancano { $turns } turni.
}
shot-spoiled = { $who } deve preparare il tiro da capo.
race-lost = { tempi-against }: { $target } è di nuovo in guardia prima che il colpo arrivi, e può difendersi.
race-lost-level = I tempi sono pari e { $who } non è più agile: { $target } può difendersi.

## Gli esiti e le loro ragioni

blow-hits = { the-blow } di { $who } coglie { $target } { at-the-part }: { for-damage }.
    .way1 = { the-blow } di { $who } raggiunge in pieno { $target } { at-the-part }: { for-damage }.
    .way2 = { the-blow } di { $who } va a segno, e prende { $target } { at-the-part }: { for-damage }.
blow-glances = { the-blow } di { $who } prende { $target } di striscio { at-the-part }: { for-damage }.
    .way1 = { the-blow } di { $who } sfiora { $target } { at-the-part }: { for-damage }.
    .way2 = { the-blow } di { $who } arriva solo di striscio, e tocca { $target } { at-the-part }: { for-damage }.
blow-touches = { the-blow } di { $who } tocca { $target } { at-the-part }.
    .way1 = { the-blow } di { $who } raggiunge { $target } { at-the-part }, senza ferire.
    .way2 = { the-blow } di { $who } coglie { $target } { at-the-part }: è solo un tocco.
blow-misses = { the-blow } di { $who } non raggiunge { $target }.
    .way1 = { the-blow } di { $who } contro { $target } non va a segno.
    .way2 = { the-blow } di { $who } lascia indenne { $target }.

race-won = { tempi-against }: il colpo arriva prima che { $held ->
    [shield] lo scudo sia alzato
   *[guard] la nuova guardia sia pronta
}.
race-won-level = I tempi sono pari, ma { $who } è più agile: il colpo arriva prima che { $held ->
    [shield] lo scudo sia alzato
   *[guard] la nuova guardia sia pronta
}.
reason-taken = { $target } non si difende.
reason-held = { because }: { $defence ->
    [dodge] la schivata arriva in tempo
    [dodge_counter] la schivata arriva in tempo
    [counter] il contrattacco arriva per primo
   *[parry] la parata regge
}.
reason-glancing = { because }: { $defence ->
    [dodge] la schivata tarda di un soffio
    [dodge_counter] la schivata tarda di un soffio
   *[parry] la parata devia il colpo solo in parte
}.
reason-beaten = { because }: { $defence ->
    [dodge] la schivata arriva tardi
    [dodge_counter] la schivata arriva tardi
    [counter] il contrattacco arriva tardi
   *[parry] la parata arriva tardi
}.
reason-together = Nessuna delle due armi anticipa l'altra quanto basta: i colpi arrivano insieme.
reason-counter-lands = { $defence ->
    [dodge_counter] Schivata e colpo sono un solo movimento, e { $target } non ha il tempo di difendersi.
    [parry_counter] Parata e colpo sono un solo movimento, e { $target } non ha il tempo di difendersi.
   *[counter] Nel pieno del proprio attacco, { $target } non ha difesa.
}
reason-counter-fails = { $defence ->
    [dodge_counter] Il colpo era tutt'uno con la schivata: fallita quella, va a vuoto.
    [parry_counter] Il colpo era tutt'uno con la parata: fallita quella, va a vuoto.
   *[counter] { $who } ha rinunciato alla difesa, e incassa prima di arrivare a segno.
}
reason-shot-true = La mira è buona, e contro un tiro non c'è difesa.
reason-shot-wide = Il tiro va a vuoto.

# Ciò che ha pesato di più. $other è chi ne ha avuto il vantaggio o lo svantaggio.
because = { $cause ->
    [dexterity_helps] { $other } è più agile
    [initiative_helps] { $other } ha l'iniziativa
    [blow_helps] { the-blow } è rapido
    [blow_hinders] { the-blow } è lento ad arrivare
    [part_helps] Il colpo { at-the-part } ha poca strada da fare
    [part_hinders] Il colpo { at-the-part } ha molta strada da fare
    [from_guard_helps] Il colpo parte dritto dalla guardia { $guard_name }
    [weapon_speed_helps] L'arma di { $other } è maneggevole
    [weapon_speed_hinders] L'arma di { $other } è lenta da muovere
    [cramped_hinders] { $other } non ha spazio per un'arma così lunga
    [steps_hinders] { $other } deve prima coprire la distanza
    [covered_helps] La guardia { $guard_name } copre { the-part }
    [uncovered_hinders] La guardia { $guard_name } non copre { the-part }
    [weapon_parry_helps] L'arma di { $other } è fatta per parare
    [weapon_parry_hinders] { $other } ha ben poco con cui parare
    [off_hand_helps] { $other } chiude la linea con l'altra mano
    [parry_blow_helps] { the-blow } si devia facilmente
    [parry_blow_hinders] { the-blow } arriva con tutto il suo peso
    [dodge_blow_helps] { the-blow } si scansa facilmente
    [dodge_blow_hinders] { the-blow } è difficile da scansare
    [longer_reach_helps] { $who } deve andare incontro a un'arma più lunga
    [retreating_hinders] { $other } colpisce arretrando
    [one_motion_hinders] { $other } tenta di { $defence ->
        [dodge_counter] schivare
       *[parry_counter] parare
    } e colpire insieme
    [fatigue_hinders] La fatica rallenta { $other }
    [off_balance_hinders] { $other } non ha ancora ritrovato l'equilibrio
    [wounded_arm_hinders] Il braccio ferito rallenta { $other }
    [wounded_leg_hinders] La gamba ferita rallenta { $other }
    [untrained_hinders] { $other } paga la mancanza di addestramento
    [fato_helps] Le circostanze favoriscono { $other }
    [fato_hinders] Le circostanze sfavoriscono { $other }
   *[even] I due movimenti si equivalgono
}

## Calcoli

roll-attack_speed = velocità del colpo
roll-parry_speed = velocità della parata
roll-dodge_speed = velocità della schivata
roll-counter_speed = velocità del contrattacco
roll-parry_counter_speed = velocità di parata e contrattacco
roll-dodge_counter_speed = velocità di schivata e contrattacco
roll-race = a tempi pari
roll-chance = probabilità di colpire
term-gear = equipaggiamento
term-initiative = iniziativa
term-blow = tipo di colpo
term-part = punto di mira
term-from_guard = dalla guardia
term-weapon_speed = arma
term-weapon_parry = arma
term-cramped = troppo vicino
term-steps = avvicinamento
term-covered = parte coperta
term-uncovered = parte scoperta
term-parry_blow = tipo di colpo
term-dodge_blow = tipo di colpo
term-longer_reach = arma più lunga
term-one_motion = un solo movimento
term-from_above = a due mani dall'alto
term-glancing = di striscio
term-per_point = per punto

## La scena

note-distance = { $metres ->
    [0] Corpo a corpo
   *[other] Distanza { $metres_name } m
}
note-distance-between = { $who } è { now-apart }
mark-guard = guardia { $guard_name }
mark-changing-guard = passa in guardia { $guard_name }
mark-reach = portata { $metres_name } m
mark-condition = { $condition ->
    [fatigue] fatica { $level }
   *[other] { $condition_name }
}
mark-readying = { $turns ->
    [0] tiro pronto
   *[other] prepara il tiro
}
detail-gear = Arma: { $weapon_name }; mano secondaria: { $off_hand_name }; armatura: { $armour_name }
detail-scores = Con l'equipaggiamento: forza { $strength }, destrezza { $dexterity }, resistenza { $endurance }
detail-guard = La guardia { $guard_name } copre: { $aim_name }; favorisce: { $blow_name }
detail-effort = Sforzo accumulato: { $effort } su { $stamina }

## Rifiuti e consigli

two-hands-in-off-hand = Un'arma a due mani ({ $off_hand_name }) non può stare nella mano secondaria. Usala come arma principale, oppure scegli uno scudo o un'arma a una mano.
no-hand-free = Un'arma a due mani ({ $weapon_name }) impegna anche la mano secondaria, che quindi non può reggere altro ({ $off_hand_name }). Liberala, oppure scegli un'arma a una mano.
bad-turns-to-ready = Secondo il sito del gioco un tiro si prepara in un numero di turni da { $low } a { $high }, e vale anche per «{ $weapon_name }».
out-of-reach = { $target } è fuori portata: per attaccare servono { $steps } passi, e un'azione ne ammette al massimo { $most }. Prima avanza.
already-close = Non puoi avanzare: sei già corpo a corpo con { $target }.
no-room-behind = Alle tue spalle il terreno finisce: non puoi arretrare, nemmeno contrattaccando.
bad-steps = { $move ->
    [reposition] In un riposizionamento i passi sono interi e al massimo { $most }, in avanti o (negativi) all'indietro.
   *[other] Per avanzare o arretrare i passi sono interi e vanno da 1 a { $most }.
}
defend-first = Prima devi rispondere all'attacco in arrivo. Per colpire adesso, contrattacca; il tuo turno viene dopo.
no-action-with-defence = Nel Bannoch senza dadi la difesa e l'azione successiva non possono stare nello stesso post: prima deve arrivare l'esito, altrimenti è un'azione consequenziale.
nothing-to-defend = Nessuno ti attacca, quindi non c'è nulla da parare, schivare o incassare.
counter-needs-an-attack = Si contrattacca solo durante l'attacco o il riposizionamento dell'avversario. Nel tuo turno, attacca.
counter-out-of-reach = Da qui il tuo contrattacco non arriva a { $target }. Para o schiva.
retreating-out-of-reach = Per contrattaccare arretrando, chi attacca dev'essere già alla tua portata. Contrattacca senza arretrare, oppure difenditi.
nothing-to-shoot = Per preparare un tiro o tirare servono un arco o una balestra.
shot-not-ready = Non puoi ancora tirare: prepara il tiro per { $turns ->
    [one] un altro turno.
   *[other] altri { $turns } turni.
}
shot-is-ready = Il tiro è già pronto: tira.
advice-consequential = Il tuo testo può sembrare un'azione consequenziale («se paro, colpisco»), che Bannoch non ammette: solo il Fato dice se un'azione riesce. Conta soltanto la mossa che hai scelto. Per difenderti e colpire in un solo movimento, scegli «Para e contrattacca» o «Schiva e contrattacca».

## Valori

value-extra_turns = turni extra a round, fra più di due
value-start_distance = distanza iniziale (m)
value-step = lunghezza di un passo (m)
value-most_steps = passi al massimo in un'azione
value-room_behind = terreno alle spalle (m)
value-initiative = vantaggio di velocità di chi attacca
value-step_penalty = velocità persa per passo
value-cramped_penalty = velocità persa da troppo vicino
value-guard_bonus = velocità del colpo favorito dalla guardia
value-covered_bonus = bonus alla parata su parte coperta
value-uncovered_penalty = malus alla parata su parte scoperta
value-second_weapon_bonus = bonus alla parata con seconda arma
value-off_balance_penalty = velocità persa fuori equilibrio
value-glancing_margin = scarto massimo di un colpo di striscio
value-guards = guardie
value-blows = colpi
value-parts = parti del corpo
value-stopping_lead = anticipo che ferma un attacco
value-reach_bonus = bonus per mezzo metro di portata in più
value-retreating_penalty = velocità persa arretrando
value-one_motion_penalty = velocità persa difendendosi e colpendo
value-overhead_strength = moltiplicatore della forza, a due mani dall'alto
value-glancing_percent = danno di un colpo di striscio (%)
value-base_health = salute di base
value-health_per_endurance = salute per punto di resistenza
value-wound_penalty = velocità persa per un arto ferito
value-base_stamina = fiato di base
value-dodge_effort = sforzo di una schivata
value-counter_effort = sforzo di un contrattacco
value-rest = sforzo recuperato in guardia
value-untrained_penalty = malus per abilità mancante
value-usual_difficulty = difficoltà normale di una prova
value-shot_die = facce del dado per il tiro
value-fewest_turns_to_ready = turni minimi di preparazione
value-most_turns_to_ready = turni massimi di preparazione
value-chance_per_aim = probabilità per punto di mira (%)
value-weapons = armi
value-bows = armi da tiro
value-shields = scudi
value-armours = armature
value-reach = portata (m)
    .aliases = portata, allungo
value-two_hands = a due mani
    .aliases = due mani
value-speed = velocità
value-parry = parata
value-dodge = schivata
value-cramped_under = d'impaccio sotto (m)
value-turns_to_ready = turni di preparazione
value-range = metri per punto di mira perso
    .aliases = gittata
value-protection = protezione
value-covers = copre
value-favours = favorisce
value-effort = sforzo
value-wound = ferita

## Le pagine del regolamento

topic-turns = Turnazione
    .text = Nel corpo a corpo non ci sono dadi. Un PG attacca, l'altro si difende, arriva l'esito e poi le parti si invertono; comincia chi ha lanciato la sfida. Nel tuo turno puoi anche avanzare, arretrare, riposizionarti o restare in guardia, cedendo l'attacco. Scrivi solo ciò che tenti: un'azione che dipende dalla riuscita di un'altra («se paro, colpisco») è consequenziale e non è ammessa, così come non si scrivono nello stesso post la difesa e l'azione successiva. Fra più di due, ognuno ha un turno a round; ma chi contrattacca, o riceve l'attacco ceduto dall'avversario, agisce subito anche se ha già avuto il suo, fino a un massimo di turni extra. Quando c'è un Fato, ogni esito è una proposta che aspetta il suo giudizio.
topic-distance = Distanza e tempi
    .text = Un attacco fa il minimo di passi che serve per arrivare a portata. Un'azione dura un tempo per passo, e almeno uno. Chi avanza o arretra conserva la difesa. Chi si riposiziona cambia guardia e la mette a rischio: un attacco portato in meno tempi, o in altrettanti con più destrezza, va a segno senza difesa. Quell'attacco si misura dalla più corta fra le distanze prima e dopo il movimento. In ogni caso, l'attacco seguente spetta a chi ha cambiato guardia.
topic-attacks = Attacchi
    .text = Un attacco dichiara il colpo e la parte del corpo. La sua velocità è la destrezza più il vantaggio di chi attacca, modificata da arma, colpo, parte e guardia. La riducono i passi e lo stare troppo vicino con un'arma lunga. Ogni tipo di colpo rende anche più facile o più difficile parare e schivare.
topic-guards = Guardie
    .text = Si comincia in guardia media, e la si cambia riposizionandosi. Una guardia copre alcune parti del corpo, dove la parata è più rapida, e lascia scoperte le altre, dove è più lenta. Inoltre rende più veloce un tipo di colpo.
topic-defences = Difese
    .text = Una parata o una schivata regge se è veloce almeno quanto il colpo. Se tarda di poco il colpo arriva di striscio, altrimenti arriva pieno. La parata dipende da guardia, arma e mano secondaria; quando regge, chi attacca resta fuori equilibrio, e perde velocità, fino al termine della sua prossima azione. La schivata non dipende da nulla di questo, ma stanca presto.
topic-counterattacks = Contrattacchi
    .text = Invece di difenderti puoi colpire durante l'attacco avversario: nessuno dei due potrà difendersi. Con un netto anticipo colpisci per primo e fermi l'attacco; con un anticipo minimo, o alla pari, vanno a segno entrambi i colpi; in ritardo, va a segno solo il suo. L'arma più lunga dà vantaggio quando chi attacca deve farsi sotto o quando contrattacchi arretrando, e in quest'ultimo caso per fermare l'attacco basta non essere in ritardo. Puoi anche contrattaccare in un solo movimento con una parata o una schivata: la difesa è più lenta ma, se riesce, il tuo colpo va a segno. Come in ogni attacco, dichiari il colpo e la parte del corpo. L'attacco successivo spetta comunque a te.
topic-damage = Danni
    .text = Un colpo pieno infligge il danno dell'arma più la forza, modificato dalla parte colpita, meno l'armatura. Un colpo dall'alto con un'arma a due mani raddoppia la forza. Un colpo di striscio ne infligge una parte; un colpo senza difesa è sempre pieno. Un colpo pieno a un arto lo rallenta per il resto dello scontro. La resistenza aumenta la salute, e si è fuori combattimento quando i danni la raggiungono.
topic-characteristics = Fatica, equipaggiamento e abilità
    .text = Armi e armature modificano forza, destrezza e resistenza. Colpi, schivate e contrattacchi costano sforzo. Ogni volta che lo sforzo raggiunge il tuo fiato (la base più la resistenza, con l'equipaggiamento) sali di un livello di fatica, che rallenta ogni azione; restando in guardia ne recuperi un po'. Non avere l'abilità per l'arma, per l'armatura o per il combattimento dà un forte malus a ogni azione che la richiede. Una prova del Fato riesce se la caratteristica raggiunge la difficoltà.
topic-shots = Tiri
    .text = Un tiro si prepara in più turni, e chi subisce un colpo ricomincia. Dichiara una parte del corpo e non ammette risposta. Va a segno se il dado non supera la probabilità data dalla mira, che cala con la distanza, un bersaglio piccolo, la fatica e la mancanza di addestramento. Nel corpo a corpo, chi ha un'arma da tiro combatte come a mani nude.
topic-weapons = Armi
    .text = La portata decide quanti passi richiede un attacco. La velocità conta per colpi e contrattacchi, la parata per le parate. Un'arma a due mani non lascia libera la mano secondaria; un'arma a una mano nella secondaria aiuta solo a parare.
topic-armour = Scudi e armature
    .text = Uno scudo rende più rapida ogni parata. L'armatura toglie la sua protezione a ogni colpo, ovunque arrivi. L'equipaggiamento pesante costa destrezza, e rallenta, oppure resistenza, e stanca prima.
