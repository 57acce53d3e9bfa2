## Commands

cmd-character-edit = edit: Change a character's sheet, name, portrait or description.
    .name = name: Which one. By default, the one in use.
    .changes = changes: Skip the forms: strength 5, weapon sword.
cmd-character-import = import: Bring a sheet from a file or from a forum. With neither, a form opens.
    .file = file: Text, Excel, CSV, TOML or JSON.
    .text = text: The sheet on one line: strength 5, dexterity 3, weapon sword.
    .ruleset = ruleset: If the sheet does not say. By default, the one in use.
    .name = name: What they are called, if the sheet does not say.
    .player = player: For staff: who will play them.
cmd-character-export = export: Get a sheet as a file that can be imported again.
    .name = name: Which one. By default, the one in use.
    .format = format: By default, TOML.
    .roster = roster: For staff: every character on the server under this rule set.
cmd-character-review = review: For staff: approve or send back the sheets that are waiting.
cmd-character-heal = heal: For staff, a Fato or a healer: heal a character's lasting wounds.
    .player = player: Whose character.
    .name = name: Which one. By default, the one in use.
    .amount = amount: How much damage to heal. By default, all.
choice-forum = Text for a forum
choice-toml = TOML

## Reading

sheet-is-empty = I found no sheet there. Write one field a line, as in “Strength: 5”.
sheet-too-many = A file holds at most { $most } characters.
sheet-layout-unclear = I cannot tell whether the fields run across the first row or down the first column. Add another field, or write them as “Strength: 5”.
sheet-cell-has-no-heading = “{ $text }” is in a column with no heading. If it is the rest of a list or of a decimal number, put that in quotes.
sheet-needs-a-name = This character has no name. Give it a “name” field.
sheet-needs-text = { $label_name } must be plain text, not “{ $text }”.
sheet-bad-player = “{ $text }” is not a player. Give their Discord id as <@id>, which a spreadsheet will not round.
sheet-has-other-rules = This sheet is for { $text }, and is being read as { $near }.
sheet-which-rules = The file does not name its rule set. Give it with --ruleset.
bad-portrait = “{ $text }” is not a portrait. Give an https link to an image, of at most { $most } characters.
portrait-expires = That image is in a private reply, and will vanish. Post it in a channel and copy its link from there.

## Importing and exporting

import-form = Import a sheet
import-form-text = The sheet
import-form-text-hint = Paste it as it is: “Strength: 5”, “DEX 3”, in English or Italian.
import-form-name = Name, if the sheet does not say
import-one-source = Give a file or some text, not both.
import-needs-a-name = The sheet does not say what the character is called. Add a line “Name: …”, or give the name with the command.
import-name-is-for-one = A name can be given only for a file that holds one character.
import-only-staff = Only staff can import characters for other players.
edit-needs-the-value = Give the new value of “{ $text }” in full, as in “strength 6” or “armour none”.
import-needs-a-player = This character has no player, though others in the file have. Fill it in, or give the command a player.
import-two-players = The file and the command name different players.
import-not-a-member = No player on this server has the id { $text }.
import-preview = This is what I understood, under { $ruleset }. Nothing is saved until you confirm.
import-replaces = Replaces the sheet of this name:
import-defaulted = Not given, so at the default: { $sheet_name }.
import-more = …and { $count } more, all in the attached file.
import-done = { $count ->
    [one] One character is saved.
   *[other] { $count } characters are saved.
}
import-cancelled = Nothing was saved.
import-is-spent = That import was already saved or cancelled.
button-import-save = Save
button-import-cancel = Cancel
button-sheet-again = Correct it
export-done = { $count ->
    [one] Here is the sheet.
   *[other] Here are { $count } sheets.
} /character import reads this file.
export-none = This server has no character under those rules.

## Editing

edit-choose = Choose what to change.
edit-saved = Saved.
edit-unchanged = Nothing changed.
edit-identity = Name, portrait, description
edit-description-hint = Age, looks, background: whatever the rules do not use.
edit-portrait-hint = An https link to an image. For your own, post it in a channel and copy its link.
edit-type-a-name = Type its name. /rules lists them all.
edit-automatic = Leave it empty to have it worked out.
character-is-gone = That character no longer exists.
sheet-no-longer-fits = The sheet of { $name } no longer fits this server's rules. Mend it with /character edit:
sheet-no-difference = No field changes.

## Approval and wounds

sheets-need-staff = Only someone with this server's staff role can do that.
approval-first = Staff approve every sheet on this server. Make a character with /character create, and fight once it is approved.
approval-asked = It waits for staff to approve it.
approval-heading = { $what ->
    [change] { $player } has changed the sheet of **{ $name }**.
   *[sheet] { $player } has a new character, **{ $name }**.
}
approval-none = No sheet is waiting.
approval-more = { $count } more are waiting. Use /character review again after these.
approval-is-settled = That sheet is no longer waiting.
approval-has-changed = ⚠️ The player has changed it since that card. This is how it stands:
approval-given = { $player }, staff have approved the sheet of **{ $name }**.
approval-refused = { $player }, staff have sent back the sheet of **{ $name }**.
approval-done = { $verdict ->
    [yes] The sheet of **{ $name }** is approved.
   *[no] The sheet of **{ $name }** is sent back.
}
approval-reason = What should the player change?
approval-needs-a-reason = Say what the player should change.
sheet-sent-back = ↩️ Staff sent { $what ->
    [change] this change
   *[sheet] this sheet
} back: “{ $text }”. Correct it with /character edit to ask again.
sheet-is-not-approved = This sheet is not approved.
character-was-sent-back = Staff sent back the sheet of { $name }, who cannot fight until it is corrected with /character edit and approved.
reason-is-private = Only this character's player and staff can read that.
button-see-why = See why
button-sheet-approve = Approve
button-sheet-send-back = Send back
heal-needs-a-role = Only staff, a Fato or someone with the healer role can heal a character.
heal-is-off = Wounds do not last on this server, so there is nothing to heal.
sheet-heals = It heals by { $amount } a day.
heal-nothing = { $name } has no wounds.
heal-in-a-fight = { $name } is in a fight. Its Fato can heal them there, or you can once it has ended.
heal-done = **{ $name }** is healed of { $amount } damage, and { $left ->
    [0] is unhurt.
   *[other] still carries { $left }.
}
