correction-counter_from_guard = Il contrattacco è un colpo come gli altri: se parte dalla guardia che lo favorisce, è più veloce.
correction-order_in_a_crowd = Con tre o più combattenti l'attacco passa come fra due: a chi contrattacca, all'avversario di chi si sposta e a chi riceve l'ultimo colpo del round.
