## Commands

cmd-setup-house = house: Show, change, reset, export or import this server's house rules.
    .ruleset = ruleset: By default, the one in use.
    .setting = setting: A figure, a row or a table. For a new row: weapons.Katana
    .value = value: Its new value. For a row: damage 5, category light. For “restore”: a version.
    .action = action: Needed only to add a bare row, reset, hide gear, export, see the history or restore.
    .file = file: House rules in TOML or JSON, to take the place of this server's.
cmd-rules = rules: Look up a rule or a figure, as this server plays it.
    .query = query: A topic, a weapon, a figure or any words.
    .ruleset = ruleset: By default, the one in use here.
choice-show = Show
choice-set = Change or add
choice-reset = Reset or remove
choice-hide = Hide gear
choice-unhide = Show hidden gear again
choice-export = Export
choice-import = Import
choice-history = History
choice-restore = Restore a version

## House rules

house-title = House rules: { $ruleset }
house-version = { $version ->
    [0] This server plays these rules as published.
   *[other] This server's house rules are at version { $version }.
}
house-unchanged = Every figure is at its default.
house-how =
    To change a figure, give `setting` and `value`. To add a weapon or another row, name it after its table, as in `{ $table }.Katana`.
    For many changes, export the file, edit it and import it.
house-open-tables = Tables that take new rows: { $value_name }.
house-saved = Saved as version { $version }. Duels that have been offered or begun keep the rules they had.
house-same = Nothing changed: those are already this server's values.
house-row-added = new
house-row-removed = removed
house-breaks-sheets = { $count ->
    [one] One character no longer fits these rules, and cannot fight until edited: { $name }.
   *[other] { $count } characters no longer fit these rules, and cannot fight until edited: { $name }.
}
house-needs-a-setting = Say which setting: pick one from the list.
house-hidden = Hidden, as this world lacks them: { $gear_name }.{ $count ->
    [0] {""}
   *[other] {" "}So are the presets that use them: { $preset_name }.
}
house-now-hidden = Hidden: { $gear_name }
house-now-unhidden = No longer hidden: { $gear_name }
house-presets-withdrawn = No longer offered, since they have hidden gear: { $preset_name }.
house-needs-gear = Name the gear in `setting`, as in “pistol, musket”.
house-needs-a-value = Give the new value as well.
house-needs-a-file = Attach the file to import.
house-options-clash = Those options do not go together. Give a file alone, a setting with or without its value, or an action with only what it needs.
house-has-other-rules = This file is for { $text }, not { $near }.
house-file-is-empty = The file has no house rules. To go back to the defaults, use the action “Reset or remove”.
house-no-such-version = Give a version from 0 to { $version } as the value. The history lists them.
house-undo-is-late = The house rules have changed again since. Use the action “Restore a version”.
house-history-line = Version { $version }: { $when }, { $user }
house-exported = Here is every house figure. Edit the file, and bring it back with the `file` option.
house-file-heading =
    House rules for { $ruleset }. Importing this file replaces all of a server's changes.
    A figure that is left out takes its default. Figures from the book or the site cannot change, and are not listed.
house-range = from { $low } to { $high }
house-default = default: { $value }
button-house-undo = Undo

## Looking up the rules

rules-legend = ‹book› is in the game's chapter, ‹site› is elsewhere in its published rules, ‹house› is this bot's own where they are silent, and ‹changed here› is this server's.
rules-topics = Look up a topic with `/rules query`: { $topics }.
rules-presets = Presets
rules-not-found = The rules of { $ruleset } say nothing of “{ $text }”.{ did-you-mean } /rules alone lists the topics.
rules-see-also = See also: { $topics }.
