value-flight = fuga
name-pursuit = slancio di chi insegue
name-head_start = distacco
roll-chase = inseguimento
topic-flight = La fuga
    .text = Regola della casa. Nel tuo turno puoi tentare la fuga. La tua destrezza, tolte la fatica e una gamba ferita, deve superare quella di ogni avversario. Chi insegue ha un piccolo vantaggio, ma perde qualcosa per ogni passo che gli serve per raggiungerti: conviene prima guadagnare terreno. Se vinci lasci lo scontro; se perdi o pareggi il turno è perso, ma puoi ancora difenderti.
