## Che cosa non va in un file di regolamento

book-too-big = Un regolamento pesa al massimo { $most } KB.
book-other-format = Questo file è nel formato «{ $text }», e questa versione di Fato legge il formato { $most }.
book-too-much = Le formule del file, con tutto ciò che nominano, superano i { $most } passi. Usane meno, o più brevi.
book-no-title = Il gioco ha bisogno di un nome. Scrivi in cima al file: titolo = "Il mio gioco".
book-id-taken = «{ $text }» non può essere la sigla di questo regolamento. Dagliene un'altra in cima al file: sigla = "mio-gioco".
book-no-pools = Ai combattenti serve qualcosa da perdere. Aggiungi [riserve] e, sotto, vita = 20.
book-no-moves = Ai combattenti serve qualcosa da fare. Aggiungi [mosse.attacco] e, sotto, danno = "1d6".

## Chiavi e valori

book-unknown-key = «{ $text }» non è una chiave che conosco qui.{ did-you-mean }
book-misplaced = «{ $text }» non va qui. { $place ->
    [top] È una sezione a sé, oppure va in cima al file, prima di ogni [sezione].
   *[other] Va sotto: { $italian }.
}
book-repeated = «{ $text }» è già usato alla riga { $at }. Cambia nome a uno dei due, o toglilo.
book-reserved = «{ $text }» per il bot vuol già dire qualcosa. Scegli un altro nome.
book-bad-name = «{ $text }» non può essere un nome: comincia con una lettera e usa al massimo { $most } fra lettere latine, cifre e spazi. Il resto può stare nel suo «nome».
book-name-has-signs = «{ $text }» non si potrebbe scrivere in un tag: togli virgole, punti e virgola, barre e parentesi quadre.
book-wrong-kind = «{ $name }» deve essere { $kind ->
    [formula] un numero o una formula fra virgolette, come "1d6 + forza"
    [whole] un numero intero, al massimo un milione
    [number] un numero, al massimo un milione
    [flag] true o false
    [key] un nome fra virgolette
    [text] un testo fra virgolette
    [named] una tabella di nomi, come {"{"} mana = 5 {"}"}
   *[table] una tabella, con le sue chiavi fra {"{"} e {"}"} o sotto un'[intestazione]
}, non «{ $text }».
book-bad-word = «{ $name }» non può essere «{ $text }».{ did-you-mean } Le scelte sono: { $valid }.
book-bad-blank = Una frase non può contenere «{ $text }».{ did-you-mean } Può contenere {"{"}attaccante{"}"}, {"{"}bersaglio{"}"} e {"{"}danno{"}"}.
book-too-long = «{ $name }» può avere al massimo { $most } caratteri.
book-too-many = «{ $text }» può avere al massimo { $most } voci.
book-too-many-fields = Le righe di una casella possono avere al massimo { $most } campi diversi.
book-empty = In «{ $text }» non c'è nulla.
book-thousands = «{ $text }» potrebbe indicare migliaia o decimali. Scrivilo senza separatore, o con meno decimali.
book-out-of-range = Qui serve un numero da { $low } a { $high }, non { $text }.
book-no-such = Non c'è { $kind ->
    [pool] una riserva
    [condition] una condizione
    [move] una mossa
    [defence] una difesa
    [option] un'opzione
    [list] un elenco
    [slot] più sopra una casella
    [earlier] più sopra una mossa o una difesa
    [modified] un punteggio, un derivato o un tiro da modificare di nome
    [forbidden] una mossa, una difesa o un gruppo da vietare di nome
   *[row] una riga
} «{ $text }».{ did-you-mean }
book-needs-key = «{ $italian }» non ha effetto senza «{ $italian2 }» accanto.
book-keys-clash = «{ $italian }» non può stare con «{ $italian2 }». Tieni una delle due.
book-no-reroll = Un pareggio non si può ritirare dove c'è «{ $italian2 }».

## Schede, riserve e turni

book-bad-bounds = «{ $text }» va da { $low } a { $high }, quindi la sua base non può essere { $base }. La base deve stare fra minimo e massimo.
book-needs-decimals = «{ $text }» ha un limite con i decimali. Rendilo intero, o aggiungi decimali = true.
book-needs-a-formula = A «{ $text }» serve una formula.
book-needs-a-size = Alla riserva «{ $text }» serve una grandezza: massimo = 20, o una formula.
book-health-starts-full = La prima riserva è la vita, e parte sempre piena. Mettine un'altra per prima, o togli «inizio».
book-price-needs-points = Un prezzo non ha effetto senza punti da spendere. Aggiungi [scheda] e, sotto, punti = 20. Ciò che una mossa consuma in combattimento è il suo «costo».
book-only-if-owned = Ciò che sta sotto [mosse] ce l'hanno tutti, quindi non ha prezzo né prerequisito. Mettilo sotto [incantesimi] o [tecniche], oppure usa «costo» e «richiede».
book-only-for-options = Solo l'opzione di una mossa può scegliere da un elenco.
book-needs-a-preset = Una scheda con tutti i valori di base violerebbe queste regole: aggiungi un personaggio che le rispetti, [modelli.nome].
book-in-preset = Nel modello «{ $name }»: { $near }
book-ties-need-a-formula = Se le parti si alternano non c'è pareggio. Dai a «ordine» una formula, o togli «spareggio».

## Mosse, difese ed effetti

book-always-open = «{ $text }» è ciò che fa chi non risponde, quindi non può avere requisiti, costi, limiti né opzioni.
book-harms-and-heals = Una mossa fa danno al bersaglio oppure lo cura. Per curare chi la fa, aggiungi: effetti = [{"{"} su = "se_stesso", cura = "danno / 2" {"}"}].
book-targets-are-picked = «bersagli» dice quanti ne sceglie il giocatore, quindi va con un bersaglio nemico, alleato, altro_alleato o chiunque.
book-defence-needs-a-roll = La difesa «{ $text }» si confronta con il tiro della mossa, e questa mossa non ne ha. Dagliene uno; basta un numero fisso: tiro = 12.
book-option-not-listed = «{ $text }» è un'opzione che qui non è offerta. Aggiungi opzioni = ["{ $text }"], o di' di chi è, come in attaccante.{ $text }.
book-effect-does-nothing = Questo effetto non fa nulla. Dagli danno, cura, condizione, toglie, fuori, mossa o testo.
book-wrong-moment = Qui «quando» può essere: { $italian }.
book-intensity-needs-max = Quella condizione non ha intensità. Dagliene una massima: massimo = 10.
book-lowering-needs-stacks = Si può abbassare solo una condizione le cui intensità si sommano. Dalle cumula = true, oppure levala con «toglie».
book-condition-is-automatic = «{ $text }» vale da sé, mentre il suo «finché» è vero: nulla può darla o toglierla.
book-offers-too-heavy = Elencare le mosse disponibili richiederebbe più di { $most } passi. Accorcia requisiti e costi.

## Formule

book-unreadable = Non riesco a leggere «{ $name }»{ $has_text ->
    [yes] {" "}da «{ $text }» in poi.
   *[no] : finisce troppo presto.
}{ $slip ->
    [brackets] {" "}Ogni ( vuole la sua ).
    [comma] {" "}I decimali vogliono il punto: 1.5.
    [dice] {" "}I dadi si scrivono 2d6, o con le parentesi attorno a un nome: 1d(destrezza).
    [choice] {" "}Una scelta dentro una somma vuole le parentesi: 1d20 + (se abile allora 10 altrimenti 0).
    [signs] {" "}I segni sono + - * / >= <= > < = != e le parole e, o, non.
    [braces] {" "}Si usano solo le parentesi tonde.
    [spaces] {" "}Un nome di più parole vuole i trattini bassi: punti_vita.
   *[none] {""}
}
book-formula-too-long = Una formula ha al massimo { $most } caratteri e { $depth } livelli di parentesi. Dai un nome a una sua parte sotto [derivati].
book-formula-too-heavy = Con tutto ciò che nomina, questa formula supera i { $most } passi o i { $depth } livelli.
book-number-too-big = Un numero è al massimo { $most }, con al massimo sei decimali.
book-comma-or-decimal = «{ $text }» potrebbe essere due numeri, o uno con i decimali. Metti uno spazio dopo la virgola, o usa il punto.
book-unknown-name = «{ $text }» non è un nome di questo file.{ did-you-mean }
book-unknown-table = Non c'è una tabella o una funzione «{ $text }».{ did-you-mean }
book-unknown-field = Sotto «{ $name }» nulla ha un campo «{ $text }».{ did-you-mean }
book-unknown-measure = La riserva «{ $name }» ha .massimo e .percento, non «{ $text }».
book-needs-a-field = «{ $name }» non è un numero. Indica un suo campo, o confrontalo con un nome, come in arma = spada.{ did-you-mean }
book-has-no-fields = «{ $name }» è un numero, e non ha un campo «{ $text }».
book-whose-what = «{ $text }» è un combattente. Di' che cosa ti serve di lui, come in { $text }.forza.
book-yours-or-the-fact = «{ $text }» potrebbe essere il tuo nome o il fatto dello scambio. Scrivi mio.{ $text } per il tuo, o scambio.{ $text } per il fatto.
book-word-is-no-number = «{ $text }» fra virgolette è una parola, e qui serve un numero.
book-never-that-word = Non vale mai «{ $text }».{ did-you-mean } Può valere: { $name }.
book-arguments = «{ $text }» vuole fra le parentesi { $more ->
    [0] {""}
   *[other] almeno{" "}
}{ $count ->
    [one] un valore.
   *[other] { $count } valori.
}
book-loop = Questi dipendono l'uno dall'altro in cerchio: { $text }. Uno di loro deve fare a meno del successivo.
book-divides-by-zero = Qui si divide per zero.
book-percent-of-what = { $text }% di che cosa? Per una frazione, moltiplica: { $text }% * vita.massimo. Per il confronto con un .percento o con 1d100, scrivi solo { $text }.
book-dice-come-first = Un tiro può usare le facce dei suoi dadi solo in una somma che prima li tira, come in 5d10>=6 - uni.
book-bad-dice = Un tiro ha da 1 a { $most } dadi, ognuno con da 1 a { $sides } facce.
book-bad-keep = Un tiro deve tenere almeno un dado, e non più di quanti ne tira.
book-plain-fudge = I dadi Fudge si sommano soltanto: non esplodono, non si tengono e non si contano.
book-successes-or-sum = Qui si potrebbero contare i successi o confrontare la somma. Per contare scrivi 5d10>=7 senza spazi, e (5d10>=7) >= 2 per verificare il conto. Per confrontare la somma scrivi (2d6) >= 7.
book-no-dice-here = Qui non si possono tirare dadi, perché si rilegge ogni volta che si disegna il tabellone.
book-only-the-sheet = Qui si conosce solo la scheda, e questo legge qualcosa dello scontro, come il round, un termine o un'opzione.
book-no-opponent-here = A questo punto non c'è un altro combattente: solo quello a cui appartiene.
book-not-known-yet = «{ $italian }» non si conosce nel momento in cui questo si calcola.

## Tabelle

book-table-needs-brackets = «{ $text }» è una tabella. Di' che cosa cercarvi, come in { $text }(livello).
book-bad-range = «{ $text }» non è un intervallo, come le altre righe della tabella. Scrivi 5, "1-10", "11+" o "<=0".
book-table-gap = La tabella «{ $name }» non ha una riga per { $text }. Aggiungila, allarga quella accanto, o aggiungi una riga «altrimenti».
book-table-overlap = Nella tabella «{ $name }» le righe «{ $text }» e «{ $near }» si sovrappongono.
book-table-too-short = La tabella «{ $name }» non ha una riga per { $text }, che «{ $near }» può valere. Aggiungila, o aggiungi una riga «altrimenti», o restringi il punteggio.
book-table-misspelt = La tabella «{ $name }» non ha una riga per «{ $text }». È la sua riga «{ $near }»?
book-table-goes-by-name = La tabella «{ $text }» va per nome: va consultata con una casella, un'opzione o un campo che contiene una parola, come in { $text }(arma).

## La prova

book-unaffordable = Nessuno può permettersi «{ $name }»: nel caso migliore costa { $amount } di { $text }, e una scheda ne ha { $most }.
book-cannot-end = Nessuno scontro può finire: nulla fa danno a una riserva vitale. Dai a una mossa il suo «danno», o aggiungi [fine] con «fuori» o «round».
book-never-ended = Nessuno scontro può finire: in { $count } duelli di prova, fra i modelli e fra altre schede, nessuno è mai finito fuori combattimento. Controlla che i colpi possano arrivare e fare danno, o aggiungi «round» sotto [fine].
book-runs-on-in-trial = Un duello di prova ha richiesto troppi passi. Usa meno effetti, o più leggeri.
book-no-preset-affords = Nessun modello che ha «{ $name }» può pagarne il costo.
book-roll-is-unopposed = «{ $name }» ha un tiro e nulla da battere, quindi colpisce sempre. Aggiungi «contro», o una difesa.
book-aimed-at-an-enemy = «{ $name }» non indica un bersaglio, quindi va a un nemico. Se deve aiutare, aggiungi bersaglio = "se_stesso" o "alleato"; se no, bersaglio = "nemico".
book-field-is-unread = Nessuna formula legge «{ $text }», quindi in uno scontro non cambia nulla. Un campo conta solo dove una formula lo nomina.
book-more-fields-are-unread = Altri campi che nessuna formula legge: { $count }.
book-often-undecided = In { $count } duelli di prova su { $most } nessuno è finito fuori combattimento.
book-met-in-trial = Nei duelli di prova questa formula { $kind ->
    [zero] ha diviso per zero, che vale 0.
    [huge] ha superato il miliardo, ed è stata ridotta.
   *[dice] ha chiesto troppi dadi o troppe facce, ed è stata ridotta.
}
