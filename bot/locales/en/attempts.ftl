## Rare moves, and the ways to make a move

button-more = More…
no-more-moves = You have no other moves now.
more-with-no-fato = { $how ->
    [sparring] A sparring bout has no Fato, so an action that you describe will have no effect.
   *[duel] No Fato is in the chair, so an action that you describe will have no effect. To have it judged, call one first with /duel freeze.
}
form-describe = What do you do?
way-odds = { $kind ->
    [defence] The chance is that of not being hit by { $target }.
   *[attack] The chance is that of hitting { $target }, met by the safest defence.
}

## Judging an attempt

panel-judge = Judge the action
ask-verdict = Verdict
ask-test-difficulty = Difficulty, if there is a test
ask-success = Effects if it succeeds
ask-failure = Effects if it fails
judge-asked = { $who } · { $move_name }
judge-success = It succeeds
judge-failure = It fails
judge-outright = With no test
judge-own-test = The rules' own test
judge-test = Test: { $sheet_name }
judge-usual = { $difficulty ->
    [usual] Empty for the usual one.
   *[any] Empty for { $difficulty }.
}
judge-example-success = A line each, such as “{ $who }: 1d6 damage, -1 attack” or “allies: heal 3”.
judge-example-failure = Such as “{ $who }: 2 damage”, a condition, “distance 5” or “out”.
held-attempt = { $who }'s attempt ({ $move_name }) would { $hit ->
    [yes] succeed.
   *[no] fail.
}
verdict-overrule-attempt = The attempt is overruled: it { $hit ->
    [yes] succeeds.
   *[no] fails.
}
verdict-undo-judgement = The judgement is withdrawn with all that followed it, and the action waits to be judged afresh.
