## Reading a post: questions, asked before any die is rolled

fits-several = “{ $text }” fits { $other }. Write more of the name.
tag-is-unknown = [{ $text }] is not a tag of “{ $move_name }”.{ did-you-mean }
tag-is-near = Your prose has [{ $text }]. Did you mean the tag [{ $near }]?
tag-is-loose = Your prose has “{ $text }”, but not in brackets of its own. Is it a tag?
tag-is-for-another-move = Your prose has [{ $text }], which does not go with “{ $move_name }”.
tag-is-not-on-offer = Your prose has [{ $text }], which goes with no move that you have now: { $move_name }.
tag-fits-several = [{ $text }] could mean more than one thing. Which is it?
tag-needs-a-move = Which move does [{ $text }] go with?
tag-needs-a-number = How far is [{ $text }]? Add a number of { $label_name }.
tag-cannot-be = Your prose has [{ $text }], which cannot be played now.
post-fits-several = This post could be a move for { $who }. Whose is it?
prose-differs = Your prose says “{ $text }”, but the move is set to something else. Which do you mean?

## Reading terms

term-is-unknown = “{ $text }” is not a term of these rules.{ did-you-mean } They have: { $option_name }.
term-or-note = Does “{ $text }” set a term? If so, add [{ $label_name }{ $kind ->
    [number] {" "}…
   *[other] {""}
}]. If it is only a note between you, put it in quotation marks.

## What was not played

left-as-prose = Left as prose: { $text }{ $more ->
    [0] .
   *[other] {" "}and { $more } more.
}
left-unread = Tags in an aside, a quotation or struck text do not count.
left-unplaced = I did not take “{ $text }” for where you aim.
left-for-tag = Your prose also says “{ $text }”. I went by the tag.
later-move-not-made = “{ $move_name }” was not made:
