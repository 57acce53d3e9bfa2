## How a move was read

move-made = ✅ { $move_name }{ as-read }.
move-sealed = 🔒 { $move_name }{ as-read }. Your choice and your prose stay secret until the rules reveal them.
as-read = { $has_text ->
    [yes] {" "}({ $text })
   *[no] {""}
}
no-move-in-post = Your prose has no tag that makes a move. Choose one of: { $move_name }.
prose-or-form = From the prose: **{ $text }**. As set: **{ $near }**.
no-die-rolled = No die has been rolled.
say-it-in-tags = Put what you mean in the text as a tag, or reword it.
tag-then = [then { $text }]
button-agree = Yes, { $tag }
button-keep = No, { $tag }
button-ignore = Send, ignoring [{ $tag }]
button-ignore-all = Send, ignoring all { $count } in doubt
form-then = Then, in the same post
    .hint = Optional. It is made if you still can once the defence is resolved.
form-then-with = How to attack then
form-tags = Tags and later moves

## Drafts

draft-is-gone = That draft has been posted or discarded.
draft-was-posted = That prose is already in the duel, so I kept no draft of it.
draft-kept-back = I kept it as a draft, which will fill its form when your turn comes.
draft-discarded = Draft discarded.{ $prose ->
    [yes] {" "}This was its prose:
   *[no] {""}
}
drafts-page = { $mode ->
    [discard] Tap the draft to discard.
   *[open] Tap a draft to open it.
}
drafts-none = You have no more drafts.
form-from-draft = From your draft. /duel mine can discard it.
button-older-drafts = Older drafts ({ $count })
button-discard-drafts = Discard a draft…
button-open-draft = Open the draft
