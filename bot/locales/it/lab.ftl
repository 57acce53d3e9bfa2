cmd-odds = probabilità: Confronta le azioni possibili: probabilità e danni attesi.
    .fighter = combattente: Di chi; se non lo indichi, le tue.
    .duel = duello: Il suo numero, se non è quello del canale.
cmd-duel-spar = allenamento: Allenati contro il bot, con suggerimenti. Comincia subito.
    .ruleset = regolamento: Se non lo indichi, quello del tuo PG.
    .character = personaggio: Se non lo indichi, quello in uso, o un modello se non ne hai.
    .level = livello: Quanto è abile il bot; se non lo indichi, facile.
    .opponent = avversario: Il modello con cui combatte il bot.
    .terms = condizioni: Tag come [allenamento] o [distanza 10].
cmd-fato-balance = bilanciamento: Simula duelli per confrontare schede, modelli o regole della casa.
    .ruleset = regolamento: Se non lo indichi, quello del tuo PG.
    .first = primo: Un modello o un PG. Senza contendenti, si sfidano tutti i modelli.
    .second = secondo: Chi affronta; se non lo indichi, il modello predefinito.
    .house = casa: Un file di valori della casa da confrontare con quelli attuali.
    .level = livello: Chi gioca per le due parti; se non lo indichi, facile.
    .duels = duelli: Per ogni coppia.
    .terms = condizioni: Tag come [distanza 10].
    .seed = seme: Un altro numero dà altri dadi.
choice-random = Un'azione valida a caso

odds-are-off = In questo server le probabilità sono disattivate. Chi lo gestisce può attivarle con /configura opzioni.
odds-nobody-due = In questo momento nessuno ha un'azione da scegliere.
odds-not-due = Ora { $who } non ha azioni da scegliere. Tocca a { $other }.
odds-title = Probabilità di { $who }
odds-attack = { $chance } di colpire · { $damage_name } danni
odds-defence = { $chance } di evitarlo · { $damage_name } danni subiti
odds-attack-training = { $chance } di colpire
odds-defence-training = { $chance } di evitarlo
odds-best = i danni più alti
odds-best-defence = i danni più bassi
odds-none = Senza probabilità: { $move_caption }.
odds-hidden = Le probabilità che svelerebbero una scheda nascosta sono omesse.
odds-note = { $kind ->
    [defence] I danni sono una media, contando le volte in cui il colpo viene evitato.
   *[attack] I danni sono una media, colpi a vuoto compresi, contro la difesa prudente del bersaglio. Gli effetti sui turni seguenti non sono contati.
}
odds-more = Tocca anche a { $who }. Indica chi vuoi con l'opzione combattente.

spar-opens = Un allenamento contro il bot, a livello { $level ->
    [hard] difficile
   *[easy] facile
}. Le ferite non restano, e `/duello resa` lo interrompe.
spar-started = L'allenamento è cominciato. Usa i pulsanti sotto il messaggio.
spar-started-with-preset = L'allenamento è cominciato, e hai in prestito il modello «{ $preset_name }». Usa i pulsanti sotto il messaggio; con /personaggio crea puoi farti un PG tuo.
spar-needs-a-fato = Queste condizioni richiedono un Fato in carne e ossa, quindi non si possono usare in allenamento.
spar-lapsed = Nessuno agisce da un po', quindi l'allenamento finisce qui.
hint-move = 💡 **{ $move_name }**: { $hint }
hint-field = 💡 **{ $move_name }**, con `[{ $tag }]`: { $hint }
hint-topic = 📖 **{ $title }**: { $hint } Trovi il resto con `/regole`.
hint-odds = 💡 `/probabilità` confronta tutte le tue opzioni, con i danni attesi.

lab-title = Bilanciamento: { $title }
lab-method = { $duels } duelli per coppia · { $level ->
    [hard] bot a livello difficile
    [easy] bot a livello facile
   *[random] azioni valide a caso
} · seme { $seed } · le parti si alternano nello sfidare
lab-levels = { $duels } duelli per coppia · { $text } · seme { $seed } · le parti si alternano nello sfidare
lab-level = { $level ->
    [hard] difficile
    [easy] facile
   *[random] a caso
}
lab-house-default = Valori della casa predefiniti
lab-house-today = Valori della casa attuali
lab-draw = Parità
lab-sheet = Scheda
lab-wins = Vittorie
lab-wins-field = Vittorie contro tutti
lab-interval = Intervallo al 95%
lab-damage = Danni subiti
lab-damage-short = Danni
lab-legend = Vittorie su 100, con intervalli al 95%
lab-legend-table = Vittorie su 100 con il loro intervallo al 95%, e media dei danni subiti in un duello.
lab-grid = Vittorie su 100 della riga contro la colonna
lab-length = Scambi: mediana { $median }, e da { $low } a { $high } in 8 duelli su 10.
lab-challenger = Vittorie di chi sfida: { $share }.
lab-endings = Conclusioni: { $text }.
lab-ending = { $why ->
    [defeated] sconfitta
    [fled] fuga
    [bloodied] primo sangue
    [rounds] salute rimasta
    [stalemate] stallo
    [all_out] entrambi a terra
   *[other] altro
} { $share }
lab-cut-short = Il tempo è scaduto dopo { $done } duelli su { $asked }, quindi gli intervalli sono più ampi.
lab-progress = Duelli
lab-busy = È in corso un'altra simulazione. Riprova tra un minuto o due.
lab-too-many = In tutto sono { $asked } duelli, e una simulazione può averne { $most }. Chiedine al massimo { $each } per coppia.
lab-too-many-presets = I modelli sono { $count }, troppi per farli sfidare tutti (al massimo { $most }). Indica due schede.
lab-one-preset = C'è un solo modello, quindi non ha avversari.
lab-too-slow = Il tempo è scaduto prima che ogni coppia avesse combattuto. Chiedi meno coppie o un livello più facile.
lab-unknown-sheet = Nessun modello o personaggio si chiama «{ $text }».{ did-you-mean }
lab-unknown-file = «{ $text }» non è né un file né un modello. I modelli sono: { $name }.
lab-several-sheets = «{ $text }» contiene { $count } personaggi, ma per ogni parte serve un file con uno solo.
lab-in-file = In «{ $text }»:
