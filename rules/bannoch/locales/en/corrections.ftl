correction-ambush = An ambush lasts until the fight's first blow, and a side that attacks or aims before it is no longer unaware.
correction-sudden_shot = A shot can be sudden, in an ambush or at someone unarmed, and then has two automatic successes.
correction-instant_weapon = An instant weapon drawn on an unarmed opponent is sudden at any point of the fight.
correction-riders_shot = A rider's shot takes the dexterity test, and does 2 more damage to someone on foot.
correction-shot_from_a_posta = The posta tells on a shot as it does on a blow.
correction-off_hand_shot = With two ranged weapons, a shot with the off hand is made in addition to the main hand's, not in its place.
