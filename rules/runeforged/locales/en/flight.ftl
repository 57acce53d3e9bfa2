value-flight = difficulty of fleeing
value-chased = with an enemy one move away
value-clear = with none so near
no-flight-without-movement = You cannot flee while your movement is 0.
death-or-first-blood = A duel cannot be both to the death and to first blood. Keep one.
topic-flight = Fleeing
    .text = House rule. If you can move, you may spend all the actions that you have left on trying to flee. Roll a d20 and add your dexterity; it is harder if an enemy could reach you in one move. Succeed, and you are out of the fight. Fail, and you have no action left to react with. Any other action that you describe costs one.
