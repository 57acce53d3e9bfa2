ruleset-title = Sfida
ruleset-credit = Da un capitolo di regolamento di cui non è stato possibile identificare il gioco. Il nome Sfida, il dado e la scala delle difficoltà sono nostri.

## La scheda e le condizioni

name-melee = mischia
    .hint = La competenza con le armi da mischia e con i piedi. Si somma al dado.
    .aliases = combattimento in mischia, corpo a corpo, armi da mischia
name-ranged = tiro
    .hint = La competenza con le armi a distanza. Si somma al dado.
    .aliases = distanza, a distanza, combattimento a distanza, armi a distanza
name-melee_defence = difesa in mischia
    .hint = MDM: si somma alla difficoltà degli attacchi in mischia contro di te.
    .aliases = difesa mischia
name-ranged_defence = difesa a distanza
    .hint = RDM: si somma alla difficoltà dei tiri contro di te.
    .aliases = difesa distanza, difesa dal tiro
name-initiative = iniziativa
    .hint = Si somma al tiro che decide l'ordine di ogni turno.
    .aliases = iniz, INI
name-speed = velocità
    .hint = I metri che puoi percorrere in un turno.
    .aliases = movimento, VEL
name-health = salute
    .aliases = PF, PV, punti ferita, punti vita, vita
name-weapon = arma
name-quality = qualità
    .hint = Quella dell'arma, fino a 10. A 0 è rotta, a −1 distrutta.
    .aliases = qualità arma, qualità dell'arma, livello di qualità, qualita'
name-spare = arma di riserva
    .hint = La porti con te, ma non in mano. Per impugnarla, indicala in un attacco.
    .aliases = riserva, seconda arma, arma secondaria, arma di scorta
name-spare_quality = qualità della riserva
    .aliases = qualità riserva, qualità arma di riserva, qualità dell'arma di riserva
name-armour = armatura
option-distance = distanza
    .hint = I metri fra gli schieramenti.
name-wind = vento
    .hint = In km/h. Ostacola i tiri.
name-rain = pioggia
    .hint = Sotto la pioggia un tiro non ha mai il meteo migliore.
name-visibility = visibilità
    .hint = La luce e l'aria. Aiutano o ostacolano i tiri.
    .aliases = luce, visibilita'
name-aiming = puntamento
    .hint = Quanto deve muoversi chi mira. Se automatico, dipende da movimento e distanza del bersaglio.
    .aliases = mira, movimento per puntare
condition-prone = a terra
    .hint = A terra per un turno intero: si trascina e rischia un pestone.
    .aliases = prono, prona, atterrato, atterrata
condition-blocked = linea bloccata
    .hint = Nessuna linea di attacco parte da qui o vi arriva, finché il Fato non la libera.
    .aliases = copertura, al riparo, senza linea, linea di attacco bloccata
condition-weapon_broken = arma rotta
    .hint = L'arma della scheda è rotta o perduta: restano la riserva e le mani nude.
    .aliases = arma distrutta, disarmato, disarmata
condition-spare_broken = arma di riserva rotta
    .hint = L'arma di riserva è rotta o perduta.
    .aliases = riserva rotta

## Azioni

move-attack = Attacca
    .hint = Colpisci o tira quando tocca a te, anche a mani nude. Prima puoi spostarti.
    .aliases = attacco, attaccare, colpisci, tira
    .caption = Attacco
move-move = Muoviti
    .hint = Avanza, o arretra con metri negativi. Chi si muove è più difficile da centrare.
    .aliases = muovi, muovere, muoversi, movimento, spostati, spostamento
    .caption = Movimento
move-wait = Aspetta
    .hint = Lascia passare il turno e resta come sei, anche se a terra.
    .aliases = attendi, attesa, aspettare, passa
    .caption = Attesa
move-close_in = Avvicinati
    .hint = Usa l'azione secondaria per avvicinarti quanto basta, e attacca.
    .aliases = avvicinarsi, avvicina, incalza
    .caption = Avvicinamento
move-lunge = Affondo
    .hint = Usa anche l'azione bonus per coprire l'ultimo tratto, e attacca. Poi non puoi calpestare.
    .aliases = slancio, balzo
move-redeclare = Ridichiara
    .hint = Usa la reazione per scegliere un nuovo bersaglio o una nuova azione.
    .aliases = ridichiarare, reazione, reagisci
    .caption = Nuova dichiarazione
move-forgo = Rinuncia
    .hint = Per questo turno rinunci all'attacco.
    .aliases = rinunciare, rinuncio
field-weapon = arma
    .hint = Quella che impugni, la riserva o le mani nude.
field-metres = metri
    .hint = Verso il bersaglio, o indietro se negativi. Lo spostamento viene prima del colpo.
    .aliases = metro, passo
name-trample = calpesta
    .hint = Un attacco bonus con i piedi contro un bersaglio adiacente e a terra.
    .aliases = calpestare, pestone
name-knock_down = atterra
    .hint = L'attacco è più difficile, ma se va a segno butta a terra: al turno dopo puoi calpestare.
    .aliases = atterrare, atterramento, sbilancia, sgambetto
target-automatic = scegli una nuova azione

## Richieste

prompt-declare = { $why ->
    [blocked] Non hai una linea di attacco verso { $target }.
    [reach] { $target } è a { $gap_name } m, fuori portata.
    [range] { $target } è a { $gap_name } m, fuori gittata.
   *[none] { $gap ->
        [0] Sei corpo a corpo con { $target }.
       *[other] { $target } è a { $gap_name } m.
    }
} Dichiara il tuo turno in segreto.
prompt-lost = { $why ->
    [gone] { $target } non è più nello scontro.
    [blocked] Hai perso la linea di attacco verso { $target }.
    [range] { $target } è a { $gap_name } m, fuori gittata.
   *[reach] { $target } è a { $gap_name } m, fuori portata.
} Non puoi attaccare come hai dichiarato: che cosa fai?
prompt-redeclare = Scegli la nuova azione: la esegui subito.

## Eventi

slots = Agisce prima { $who }, poi { $other }.
waits = { $who } resta dov'è.
advances = { $who } { $gait ->
    [prone] si trascina avanti
   *[upright] avanza
} di { $metres_name } m e arriva { $gap ->
    [0] corpo a corpo con { $target }.
   *[other] a { $gap_name } m da { $target }.
}
retreats = { $who } { $gait ->
    [prone] si trascina indietro
   *[upright] arretra
} di { $metres_name } m e si porta a { $gap_name } m da { $target }.
lunges = { $who } fa un balzo di { $metres_name } m verso { $target }{ $cost ->
    [trample] , rinunciando al pestone.
   *[none] .
}
draws = { $who } cambia arma: { $weapon_name }.
goes-bare-handed = { $who } attacca a mani nude.
redeclares = { $who } reagisce e cambia piano.
turns-on = { $who } reagisce e si volta contro { $target }.
forgoes = { $who } rinuncia all'attacco: { $why ->
    [gone] { $target } non è più nello scontro.
    [blocked] non ha una linea di attacco verso { $target }.
    [range] { $target } è fuori gittata.
   *[reach] { $target } è fuori portata.
}
trample-lost = { $who } non può più calpestare { $target }.
falls = { $who } finisce a terra.
gets-up = { $who } si rialza.
hits = { $who } { $blow ->
    [ranged] centra
    [trample] calpesta
   *[melee] colpisce
} { $target }{ $damage ->
    [0] {" "}senza fare danni.
    [one] : 1 danno.
   *[other] : { $damage } danni.
}
    .way1 = { $blow ->
        [ranged] Il tiro
        [trample] Il pestone
       *[melee] Il colpo
    } di { $who } raggiunge { $target }{ for-harm }.
    .way2 = { $who } mette a segno { $blow ->
        [ranged] il tiro
        [trample] il pestone
       *[melee] il colpo
    } su { $target }{ for-harm }.
touches = { $blow ->
    [ranged] { $who } centra { $target } con un tiro smussato.
    [trample] { $who } tocca { $target } con il piede.
   *[melee] { $who } tocca { $target } senza affondare il colpo.
}
    .way1 = { $blow ->
        [ranged] Il tiro
        [trample] Il pestone
       *[melee] Il colpo
    } di { $who } raggiunge { $target }, senza ferire.
    .way2 = { $who } mette a segno un tocco su { $target }.
misses = { $blow ->
    [ranged] { $who } tira contro { $target }, ma manca il bersaglio.
    [trample] { $who } prova a calpestare { $target }, ma non ci riesce.
   *[melee] { $who } attacca { $target }, ma il colpo non va a segno.
}
    .way1 = { $blow ->
        [ranged] Il tiro
        [trample] Il pestone
       *[melee] Il colpo
    } di { $who } non raggiunge { $target }.
    .way2 = { $target } esce indenne { $blow ->
        [ranged] dal tiro
        [trample] dal pestone
       *[melee] dall'attacco
    } di { $who }.
reason-hit = { $how ->
    [barely] Il risultato basta per un soffio.
    [easily] La difficoltà è superata di slancio.
   *[plainly] La difficoltà è superata.
}
reason-miss = { $cause ->
    [quality] Con un'arma migliore sarebbe bastato.
    [bands] La distanza è troppa.
    [weather] Il maltempo devia il tiro.
    [sight] La scarsa visibilità inganna la mira.
    [aim] Il bersaglio si muove troppo per tenerlo sotto mira.
    [defence] { $target } si difende troppo bene.
    [armour] L'armatura fa il suo dovere.
    [knock_down] Cercare l'atterramento costa caro.
    [fato] A decidere è il modificatore del Fato.
    [close] Mancava un soffio.
   *[roll] Il risultato resta sotto la difficoltà.
}

## Calcoli

roll-challenge = sfida
roll-difficulty = difficoltà
roll-initiative = ordine
roll-tie = spareggio
term-normal = normale
term-knock_down = atterramento
sight-crystal = visibilità cristallina
sight-normal = visibilità normale
sight-mediocre = visibilità mediocre
sight-bad = visibilità scarsa
sight-terrible = visibilità pessima
sight-limited = visibilità limitata
sight-dark = buio
aim-still = mira ferma
aim-very_slow = puntamento molto lento
aim-slow = puntamento lento
aim-medium = puntamento medio
aim-sustained = puntamento sostenuto
aim-fast = puntamento veloce
aim-rapid = puntamento rapido

## La scena

note-turn = Turno { $round }
note-gap = { $gap ->
    [0] corpo a corpo
   *[other] distanza { $gap_name } m
}
note-wind = vento a { $wind_name } km/h
note-rain = pioggia
note-visibility = { $sight_name }
note-aiming = puntamento: { $aiming_name }
mark-declared = ha dichiarato
mark-condition = { $condition_name }
mark-moved = ha percorso { $metres_name } m
mark-nearest = nemico a { $gap_name } m
detail-weapon = { $weapon_name } { $text }, { $kind ->
    [ranged] gittata
   *[melee] portata
} { $reach_name } m, qualità { $quality }, competenza { $skill }
detail-bare-hands = mani nude { $text }, portata { $reach_name } m, competenza { $skill }
detail-defence = armatura: { $armour_name }, difesa in mischia { $melee }, difesa a distanza { $ranged }
detail-speed = velocità { $speed } m

## Rifiuti

weapon-unusable = Con un'arma { $ruin_name } non si può attaccare: serve almeno qualità 1. Puoi ancora attaccare a mani nude.
not-carried = Non hai con te quell'arma ({ $weapon_name }). La scheda può indicare un'arma di riserva.
not-an-enemy = { $target } è dalla tua parte: scegli un nemico.
no-target = { $why ->
    [gone] { $target } non è più nello scontro.
    [blocked] Per attaccare serve una linea di attacco, e quella verso { $target } è bloccata finché il Fato non la libera.
    [range] { $target } è oltre la gittata della tua arma, e in questo turno non puoi avvicinarti abbastanza.
   *[reach] { $target } è oltre la portata della tua arma, e in questo turno non puoi avvicinarti abbastanza.
}
same-target = { $target } è già il tuo bersaglio: avvicinati, o ridichiara senza indicare nessuno.
other-remedy = { $move ->
    [lunge] Con l'azione secondaria non ci arrivi, ma con quella bonus sì:
   *[close_in] Per arrivarci basta l'azione secondaria:
} scegli «{ $move_name }».
no-target-lost = Si può fare solo quando tocca a te e il bersaglio dichiarato non è valido.
already-declared = In questo turno hai già dichiarato. Per cambiare azione serve la reazione: prima ridichiara.
reaction-spent = Hai già usato la reazione di questo turno, quindi non puoi ridichiarare ancora.
secondary-spent = In questo turno hai già fatto uno spostamento, e l'azione secondaria è una sola.
no-speed = La tua velocità è 0: non puoi muoverti.
beyond-speed = { $gait ->
    [prone] Da terra hai solo una parte della tua velocità:
   *[upright] Non puoi superare la tua velocità:
} indica al massimo { $most_name } m, avanti o indietro.
backs-out-of-reach = Lo spostamento viene prima del colpo, e con quei metri il bersaglio sarebbe fuori portata o fuori gittata. Arretra di meno, o scegli «Muoviti».
no-trample = { $why ->
    [grounded] Non puoi calpestare mentre sei a terra anche tu.
    [blocked] Non puoi calpestare { $target }: la linea di attacco è bloccata.
    [far] Per calpestare devi essere adiacente: finisci lo spostamento entro { $reach_name } m da { $target }.
   *[upright] Puoi calpestare solo chi è a terra, e { $target } è in piedi. Prima serve un atterramento.
}
no-knock-down = { $why ->
    [ranged] Si può atterrare solo con un'arma da mischia.
    [grounded] Non puoi atterrare nessuno mentre sei a terra.
   *[down] Non puoi atterrare chi è già a terra.
}
zones-out-of-order = Le zone di puntamento non possono restringersi da molto vicino, a vicino, a media distanza.

## Equipaggiamento e modelli

name-sword = spada
    .aliases = spada lunga
name-unarmed = mani nude
    .aliases = pugni, senz'armi, disarmato, disarmata
name-dagger = pugnale
    .aliases = coltello
name-short_sword = spada corta
    .aliases = daga
name-staff = bastone
name-mace = mazza
name-axe = ascia
name-spear = lancia
name-halberd = alabarda
name-greatsword = spadone
    .aliases = spada a due mani, spadone a due mani
name-bow = arco
    .aliases = arco corto
name-longbow = arco lungo
name-crossbow = balestra
name-sling = fionda
    .aliases = frombola
name-javelin = giavellotto
name-padded = imbottita
    .aliases = gambesone, armatura imbottita
name-leather = cuoio
    .aliases = pelle, armatura di cuoio
name-mail = cotta di maglia
    .aliases = maglia, cotta
name-plate = piastre
    .aliases = armatura a piastre, armatura di piastre
preset-swordsman = Spadaccino
    .hint = Spada e cuoio: buona tecnica e molta resistenza.
    .aliases = spadaccina
preset-archer = Arciere
    .hint = Manca di rado un bersaglio vicino o fermo, ma non porta armatura.
    .aliases = arciera
preset-knight = Cavaliere
    .hint = Spadone e cotta di maglia: agisce tardi e colpisce forte.
    .aliases = cavaliera
preset-lancer = Lanciere
    .hint = Una lancia che colpisce da dove la spada non arriva.
    .aliases = lanciera
preset-rogue = Furfante
    .hint = Veloce e sfuggente, con un'ottima spada corta.
    .aliases = ladro, ladra

## Le tabelle

name-exceptional = eccezionale
name-excellent = eccellente
name-outstanding = notevole
name-good = buona
name-satisfactory = soddisfacente
name-average = media
name-mediocre = mediocre
name-bad = scadente
name-terrible = pessima
name-barely_usable = appena usabile
name-broken = rotta
name-destroyed = distrutta
name-point_blank = bruciapelo
bands-close = bersaglio prossimo
bands-near = bersaglio vicino
bands-short = distanza breve
bands-medium = distanza media
bands-long = distanza lunga
bands-very_long = distanza lunghissima
bands-distant = bersaglio distante
bands-maximum = distanza massima
weather-breeze = brezza leggera
weather-middling = tempo incerto
weather-foul = brutto tempo
weather-storm = tempesta
weather-hurricane = uragano
visibility-crystal = cristallina
    .hint = Aria tersa e luce ideale.
visibility-normal = normale
    .hint = Una giornata qualunque.
visibility-mediocre = mediocre
    .hint = All'imbrunire.
    .aliases = crepuscolo
visibility-bad = scarsa
    .aliases = cattiva
    .hint = Nebbia di giorno, o luna piena.
visibility-terrible = pessima
    .hint = Nebbia all'imbrunire, o uno spicchio di luna.
visibility-limited = limitata
    .hint = Poca luce.
visibility-dark = buio
    .hint = Solo le stelle, o nemmeno quelle.
name-still = fermo
    .hint = Chi mira quasi non si muove.
    .aliases = nessun movimento, immobile
name-very_slow = molto lento
    .hint = Basta poco per seguire il bersaglio.
    .aliases = movimento molto lento
name-slow = lento
    .hint = Il bersaglio si muove poco.
    .aliases = movimento lento
name-medium = medio
    .hint = Il bersaglio corre lontano, o si muove appena da vicino.
    .aliases = movimento medio
name-sustained = sostenuto
    .hint = Il bersaglio corre a media distanza, o cammina da vicino.
    .aliases = movimento sostenuto
name-fast = veloce
    .hint = Il bersaglio corre da vicino.
    .aliases = movimento veloce
name-rapid = rapido
    .hint = Il bersaglio scatta a pochi passi.
    .aliases = movimento rapido
paces-creeping = passo lento
paces-walking = camminata
paces-running = corsa
paces-sprinting = scatto

value-die = facce del dado
value-normal = difficoltà normale
value-least_damage = danno minimo di un colpo
value-melee_quality = qualità delle armi da mischia
value-ranged_quality = qualità delle armi a distanza
value-unusable = livelli di qualità inutilizzabili
value-level = livello
value-challenge = sfida
value-modifier = modificatore
value-metres = metri
value-bands = fasce di distanza
value-eighths = ottavi della gittata
value-weather = meteo
value-wind_over = km/h di vento oltre
value-needs_dry = solo senza pioggia
value-zones = zone di puntamento in metri
value-paces = puntamento per andatura del bersaglio
value-moving_aim = miglior puntamento per chi si è mosso
value-lunge = metri di un affondo
value-moved_over = metri percorsi oltre
value-very_near = molto vicino
value-near = vicino
value-midway = media distanza
value-far = lontano
value-knock_down = difficoltà in più per atterrare
value-crawl_percent = percentuale di velocità a terra
value-weapons = armi
value-reach = portata
value-range = gittata

## Le pagine di /regole

topic-turn = Il turno
    .text = Tutti dichiarano il proprio turno (CT) in segreto. Poi si tira l'iniziativa, da capo a ogni turno, e si agisce dal risultato più alto in giù; chi pareggia tira di nuovo. Ogni dichiarazione si scopre e si esegue quando tocca a chi l'ha fatta (CS). In un turno hai un'azione principale (l'attacco), una secondaria (uno spostamento fino alla tua velocità, prima del colpo), una bonus (calpestare, o un affondo) e una reazione. L'arma di riserva si impugna insieme all'attacco. Dichiarazione ed esecuzione vengono dal manuale; il segreto, l'iniziativa e il conto delle azioni sono nostri.
topic-challenge = La sfida
    .text = Tira il dado e somma la competenza adatta all'arma: colpisci se raggiungi o superi la difficoltà. In mischia è quella normale, meno il modificatore di qualità dell'arma, più la difesa in mischia del bersaglio. Per un tiro si sottrae anche il modificatore ambientale e vale la difesa a distanza. Il Fato può alzare o abbassare ogni difficoltà. Un colpo a segno fa il danno dell'arma più il modificatore di qualità, e mai meno di 1. Non è stato possibile identificare il gioco da cui viene il capitolo, quindi il nome Sfida, il dado e la scala delle difficoltà sono nostri.
topic-targets = I bersagli
    .text = Per attaccare servono una linea di attacco, che c'è finché il Fato non la blocca, e un bersaglio entro la portata o la gittata dell'arma. Se quando tocca a te il tuo non è valido, puoi avvicinarti con l'azione secondaria, purché tu non l'abbia già usata e la velocità basti. Se ti manca ancora poco puoi fare un affondo con l'azione bonus, ma poi non calpesti. Oppure usi la reazione per ridichiarare, cambiando bersaglio o azione. Altrimenti rinunci all'attacco.
topic-quality = La qualità delle armi
    .text = La qualità di un'arma cambia sia la sfida sia il danno, con una tabella per le armi da mischia e una per quelle a distanza. Un modificatore positivo alla sfida abbassa la difficoltà. Un'arma rotta o distrutta non si può usare: restano l'arma di riserva e le mani nude, che non hanno modificatori di qualità.
topic-shooting = Il tiro
    .text = Quattro modificatori formano l'ambiente di un tiro (REM): distanza, meteo, visibilità e puntamento. La loro somma si sottrae alla difficoltà, quindi un valore positivo aiuta. Oltre il bruciapelo, la distanza si conta in ottavi della gittata. Un vento al confine fra due righe prende la più mite. Si fissano nelle condizioni del duello, e il Fato può cambiarli durante lo scontro.
topic-aiming = Il puntamento
    .text = Più chi mira deve muoversi per seguire il bersaglio, più il tiro è difficile. Se le condizioni o il Fato non fissano la riga, questa dipende da quanti metri ha percorso il bersaglio l'ultima volta che ha agito e da quanto è vicino. Contro un bersaglio immobile la mira è ferma, ma solo se nemmeno chi tira si è spostato in questo turno, qualunque sia la riga fissata. I modificatori sono del manuale; i metri che scelgono la riga sono nostri.
topic-trampling = Atterrare e calpestare
    .text = Calpestare è un attacco in mischia con i piedi, fatto come azione bonus dopo quella principale. Il resto è nostro. Serve un nemico adiacente e a terra, anche diverso da quello che attacchi, e la qualità dell'arma non conta. Per buttare giù qualcuno aggiungi «atterra» a un attacco in mischia: è più difficile, ma chi lo subisce resta a terra fino alla fine del turno seguente. In quel turno si trascina e non può calpestare né atterrare. Poi si rialza, a meno che non abbia scelto di aspettare.
topic-gear = Armi e armature
    .text = Il capitolo non elenca equipaggiamento, quindi è tutto nostro e un server può aggiungere il proprio. Un'arma con una gittata è a distanza; le altre colpiscono entro la loro portata. Puoi attaccare anche a mani nude, o con l'arma di riserva, che poi ti resta in mano. L'armatura si somma alla difesa in mischia e a distanza. L'equipaggiamento pesante costa iniziativa, e le armature pesanti anche velocità.
