correction-counter_from_guard = A counterattack is a blow like any other, so one made from the guard that favours its blow is faster.
correction-order_in_a_crowd = With three or more fighters, the attack passes as it does between two: to whoever counterattacks, to the opponent of whoever moves, and to whoever meets a round's last blow.
