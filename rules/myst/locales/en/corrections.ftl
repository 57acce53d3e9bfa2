correction-breaking_off = Breaking off takes a fighter out of the melee until the next melee attack by or at them, and cancels only the priority held over that fighter.
correction-priority_in_a_crowd = A hit changes priority only between its author and its victim.
correction-awareness = A fighter stops being unaware of an enemy on declaring an attack on them, or as soon as that enemy has attacked, hit or miss.
correction-judged_actions = A flight or another action is now an outcome: the Fato sets its difficulty, and can modify, hold and overrule it.
