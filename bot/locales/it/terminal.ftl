play-waiting = Si aspetta { $who }: { $move_name }.
play-damage = Danni finora: { $text }.
