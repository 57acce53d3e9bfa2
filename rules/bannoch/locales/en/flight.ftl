value-flight = flight
name-clear = out of the melee
name-riding = on horseback
topic-flight = Fleeing
    .text = House rule. In place of your attack round you may try to flee, unless you are on the ground. Test your dexterity, which counts for more when no enemy is in melee with you and when you ride. Pass, and you are out of the fight. Fail, and the round is lost, though you may still defend.
difficulty-counts = It comes off the score: 2 is hard, -2 is easy.
