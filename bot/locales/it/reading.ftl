## Come è stata letta la mossa

move-made = ✅ { $move_caption }{ as-read }.
move-sealed = 🔒 { $move_caption }{ as-read }. La tua scelta e il tuo testo restano segreti finché le regole non li svelano.
as-read = { $has_text ->
    [yes] {" "}({ $text })
   *[no] {""}
}
no-move-in-post = Nel testo non c'è un tag che indichi la mossa. Scegli tra: { $move_name }.
prose-or-form = Dal testo: **{ $text }**. Dalla mossa: **{ $near }**.
no-die-rolled = Non ho ancora tirato i dadi.
say-it-in-tags = Scrivi nel testo, come tag, quello che intendi, oppure cambia la frase.
tag-then = [poi { $text }]
button-agree = Sì, { $tag }
button-keep = No, { $tag }
button-ignore = Invia ignorando [{ $tag }]
button-ignore-all = Invia ignorando tutti i { $count } dubbi
form-then = Poi, nello stesso post
    .hint = Facoltativo. Vale se dopo la difesa puoi ancora farlo.
form-then-with = Come attacchi dopo
form-tags = Tag e mosse successive

## Bozze

draft-is-gone = Quella bozza è già stata pubblicata o eliminata.
draft-was-posted = Questo testo è già nel duello, quindi non ne tengo una bozza.
draft-kept-back = L'ho salvata come bozza: la ritrovi nel modulo quando tocca a te.
draft-discarded = Bozza eliminata.{ $prose ->
    [yes] {" "}Il testo era questo:
   *[no] {""}
}
drafts-page = { $mode ->
    [discard] Tocca la bozza da eliminare.
   *[open] Tocca una bozza per aprirla.
}
drafts-none = Non hai altre bozze.
form-from-draft = Dalla tua bozza. Puoi eliminarla da /duello miei.
button-older-drafts = Bozze precedenti ({ $count })
button-discard-drafts = Elimina una bozza…
button-open-draft = Apri la bozza
