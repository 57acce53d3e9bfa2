## What a file may say besides the sheet's own fields

column-name = name
    .aliases = character, character name, char name, pc, pc name
column-player = player
    .aliases = owner, user, player id, discord id
column-ruleset = rule set
    .aliases = rules, system
column-preset = preset
column-portrait = portrait
    .aliases = image, picture, avatar, photo
column-description = description

## Lists of the words that sheets use, which nobody is shown. A rule set's own names come before any of these.

column-characters = characters
    .aliases = character list, fighters, roster, sheets
column-heading = sheet
    .aliases = stats, statistics, attributes, characteristics, scores, ability scores, character sheet, combat, combat stats, general, basics, basic info, info, details, personal details, profile
column-gear = gear
    .aliases = equipment, weapons, arms, inventory, items, belongings, loadout, weapons and armour, weapons and armor, arms and armour
# What follows one of these is prose.
column-story = background
    .aliases = backstory, history, story, bio, biography, personality, appearance, looks, notes, note, trivia, family, relationships, quote, motto, strengths, weaknesses, flaws, goals
column-other = age
    .aliases = race, species, class, level, lv, lvl, exp, xp, experience, surname, last name, nickname, alias, title, gender, sex, pronouns, height, weight, eyes, eye colour, eye color, hair, hair colour, hair color, birthplace, origin, occupation, job, alignment, religion, faction, rank, languages, money, gold, face claim, fame, luck, mana, magic, form, charisma, cha, intelligence, int, wisdom, wis, willpower, will, player name, username
column-unkept = timestamp
    .aliases = email, email address, start time, completion time, submitted at, submission date, last modified time
# A label means the same without these.
column-idle = the
    .aliases = a, of, s, your, my, what, is, and, character, pc, full, surname, main, primary, preferred, favourite, favorite, physical, base, total, starting, score, value, points, level, stats, attributes, worn, equipped, used, type
column-field = field
    .aliases = key, stat, attribute, characteristic
column-total = total
    .aliases = totals, grand total, sum, average
column-value = value
    .aliases = score, base
column-unit = points
    .aliases = point, pt, pts, m, metres, meters, metre, meter, dots
column-article = a
    .aliases = an, the, one, his, her, my
# Starts what is said of an item after its name.
column-whose = his
    .aliases = her, my, named, called, inherited
column-shield = shield
    .aliases = buckler
column-no = no
    .aliases = none, nothing, false, 0
column-accepted = yes
    .aliases = no, ok, read, accepted, agreed, i agree, i accept, true, x

## What whoever imports is told

left-out = { $why ->
    [title] “{ $text }” is taken as a title, and left out.
    [struck] “{ $text }” is struck through, and left out.
    [private] “{ $text }” is a form's own record or an address, and is left out.
    [total] “{ $text }” is a row of totals, and is left out.
    [page] The workbook's page “{ $text }” is hidden or has no character of its own, and is left out.
    [image] The image “{ $text }” is left out: a character has one portrait, from an https link.
   *[row] “{ $text }” is no character's, and is left out.
}
title-is-the-name = The title “{ $name }” is taken as the name.
read-as-field = “{ $text }” is taken as { $sheet_name }.
read-as-figure = “{ $text }” is read as { $sheet_name } { $figure }, and no more.
read-as-gear = “{ $text }” is read as: { $gear_name }.
not-read-as = “{ $text }” is kept as description, and does not set { $sheet_name }.
not-in-the-list = These rules have no “{ $text }” under { $sheet_name }. It is kept as description.
listed-once = “{ $text }” is given more than once, and the list of { $sheet_name } holds it only once.
list-is-too-long = Past { $most } items, equipment is kept as description.
gear-is-unknown = These rules have no gear called “{ $text }”. It is kept as description.{ $count ->
    [0] {""}
   *[other] {" "}They do have: { $gear_name }.
}
gear-has-no-place = { $count ->
    [0] The sheet has no free place for “{ $text }” beside the rest.
   *[other] The sheet has a place for only { $count } of “{ $text }”.
} It is kept as description.
gear-as-a-label = “{ $text }” is kept as description. To carry it, list it as equipment.
description-is-cut = A description holds { $most } characters, so { $count } are left out, starting from “{ $text }”.
import-description = Kept as description:
    { $text }
import-description-below = The rest is kept as description:
import-portrait = Portrait: { $text }
import-replaces-description = The description is replaced too.
workbook-too-big = Unpacked, the workbook is over the limit of { $most } MiB. Copy the sheets into a new one, or save them as CSV.
workbook-too-many-pages = The workbook has more than { $most } pages.
workbook-unreadable = I cannot open this as an Excel workbook. Save it as .xlsx with no password, or as CSV.
