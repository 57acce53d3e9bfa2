value-flight = difficulty of fleeing
term-flight = flight
term-pursuit = pursuer's speed
no-flight-from-the-ground = You began this turn on the ground, and cannot flee until the next.
topic-flight = Fleeing
    .text = House rule. You may declare flight as your whole turn, unless you begin it on the ground. At your slot, roll the die and add your speed. The difficulty rises by the speed of the fastest enemy who is within one move of you. Succeed, and you are out of the fight. Fail, and the turn is lost.
