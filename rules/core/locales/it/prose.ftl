## Lettura di un post: le domande, fatte prima di tirare i dadi

fits-several = «{ $text }» vale per { $other }. Scrivi il nome per esteso.
tag-is-unknown = [{ $text }] non è un tag di «{ $move_name }».{ did-you-mean }
tag-is-near = Nel testo c'è [{ $text }]. Intendevi il tag [{ $near }]?
tag-is-loose = Nel testo c'è «{ $text }», ma non sta da solo tra parentesi quadre. È un tag?
tag-is-for-another-move = Nel testo c'è [{ $text }], che non va con «{ $move_name }».
tag-is-not-on-offer = Nel testo c'è [{ $text }], che non va con nessuna delle mosse che hai ora: { $move_name }.
tag-fits-several = [{ $text }] può voler dire più cose. Quale intendi?
tag-needs-a-move = Con quale mossa va [{ $text }]?
tag-needs-a-number = [{ $text }] di quanto? Aggiungi il numero di { $label_name }.
tag-cannot-be = Nel testo c'è [{ $text }], che adesso non si può giocare.
post-fits-several = Questo post può valere per { $who }. Di chi è la mossa?
prose-differs = Nel testo leggo «{ $text }», ma la mossa dice altro. Che cosa intendi?

## Lettura delle condizioni

term-is-unknown = «{ $text }» non è una condizione di questo regolamento.{ did-you-mean } Ci sono: { $option_name }.
term-or-note = «{ $text }» è una condizione del duello? Se sì, aggiungi [{ $label_name }{ $kind ->
    [number] {" "}…
   *[other] {""}
}]. Se è solo un accordo tra voi, scrivilo tra virgolette.

## Che cosa non è stato giocato

left-as-prose = Resta solo testo: { $text }{ $more ->
    [0] .
    [one] {" "}e un altro.
   *[other] {" "}e altri { $more }.
}
left-unread = I tag in un fuori gioco, in una citazione o in un testo barrato non contano.
left-unplaced = Non ho letto «{ $text }» come il punto a cui miri.
left-for-tag = Nel testo c'è anche «{ $text }»: ho seguito il tag.
later-move-not-made = La mossa «{ $move_name }» non è stata eseguita:
