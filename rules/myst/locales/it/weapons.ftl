## Scegliere, lanciare, estrarre e raccogliere le armi

move-throw = Lancia
    .aliases = lanciare, lancio, scaglia, scagliare
    .hint = Lancia il coltello o l'accetta che impugni o, fuori mischia, una pietra. Arriva a fine round.
    .caption = Lancio
move-draw = Estrai
    .aliases = estrarre, estraggo, estrai arma, estrai un'arma, sguaina, sfodera, impugna, cambia arma
    .hint = Impugni un'arma o uno scudo di riserva. L'arma para solo dal round successivo.
    .caption = Estrazione
move-pick_up = Raccogli
    .aliases = raccogliere, raccolgo, afferra
    .hint = Prendi un'arma lanciata che è qui a terra, una pietra o un'arma di fortuna. Serve un tiro.
    .caption = Raccolta di un'arma
field-weapon = arma
    .aliases = con
weapon-automatic = quella adatta
field-off_hand = mano secondaria
    .aliases = altra mano
    .hint = La impugni come seconda arma. Dev'essere leggera.

prompt-bare = Dichiara la tua azione. Qui la tua arma ({ $weapon_name }) non si può usare: se attacchi, è a mani nude.
prompt-throw = Dichiara la tua azione. Da qui attaccare significa lanciare la tua arma ({ $weapon_name }), e restarne senza.

readies = { $who } ora { $hand ->
    [off] ha nella mano secondaria
   *[main] impugna
}: { $weapon_name }.{ $gone ->
    [none] {""}
   *[other] {" "}Mette via: { $gone_name }.
}
weapon-falls = L'arma di { $who } ({ $weapon_name }) resta ai piedi di { $target }.
pick_up-succeeds = { $who } riesce ad afferrare l'arma.
pick_up-fails = { $who } cerca di raccogliere un'arma, ma non ci riesce.
roll-pick_up = raccogliere

note-ground = a terra: { $weapon_name }
mark-holds = in mano: { $weapon_name }
mark-with = { $weapon ->
    [none] a mani nude
   *[other] con { $weapon_name }
}
mark-throws = lancia: { $weapon_name }
mark-draw = estrae: { $weapon_name }
mark-pick_up = raccoglie: { $weapon_name }
detail-carried = di riserva: { $weapon_name }

nothing-to-draw = Non hai armi da estrarre. Si segnano sulla scheda, alla voce «Armi di riserva».
nothing-to-pick_up = Qui non c'è nulla da raccogliere.
nothing-to-throw = Non hai in mano nulla da lanciare. In mischia una pietra va prima raccolta, e questo costa un'azione.
not-carried = Non hai con te «{ $weapon_name }».
not-lying-here = Dove ti trovi non c'è «{ $weapon_name }» da raccogliere.
already-in-hand = Hai già in mano «{ $weapon_name }».
not-for-throwing = «{ $weapon_name }» non si può lanciare.
draw-it-first = Non hai in mano «{ $weapon_name }». Prima scegli «Estrai», che costa un'azione.
pick-it-up-first = Non hai in mano «{ $weapon_name }». Prima scegli «Raccogli», che costa un'azione.
choose-throw = Per lanciare «{ $weapon_name }» scegli «Lancia».
no-room-for-a-second = Per una seconda arma serve un'arma a una mano nella mano primaria.
second-blow-follows-the-main = Il colpo della seconda arma segue solo un attacco in mischia con l'arma primaria.
out-of-reach-and-range = { $target } è fuori portata, a { $metres } m, e fuori gittata anche per un lancio, che arriva a { $high } m. Prima avvicinati.
drawn-too-late = Non puoi parare con «{ $weapon_name }»: l'arma va impugnata dall'inizio del round.
