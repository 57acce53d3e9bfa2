value-flight = flight
name-pursuit = pursuer's edge
name-head_start = head start
roll-chase = chase
topic-flight = Fleeing
    .text = House rule. On your turn you may try to flee. Your dexterity, less fatigue and a wounded leg, must beat that of every enemy. A pursuer has an edge, and loses by each step that they would need to reach you, so gain some ground first. Win, and you are out of the fight. Lose or tie, and the turn is lost, though you may still defend.
