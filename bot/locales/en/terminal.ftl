play-waiting = Waiting for { $who }: { $move_name }.
play-damage = Damage so far: { $text }.
