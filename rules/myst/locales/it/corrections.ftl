correction-breaking_off = Chi rompe la mischia ne resta fuori finché non attacca o viene attaccato in mischia, e si cancella solo la priorità acquisita nei suoi confronti.
correction-priority_in_a_crowd = Un colpo a segno cambia la priorità solo tra chi lo porta e chi lo subisce.
correction-awareness = Si smette di essere inconsapevoli di un avversario quando si dichiara un attacco contro di lui, o appena lui ha attaccato, anche a vuoto.
correction-judged_actions = La fuga e le altre azioni sono ora un esito: il Fato ne decide la difficoltà, e può modificarlo, trattenerlo e correggerlo.
