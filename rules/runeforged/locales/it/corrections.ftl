correction-run = Una corsa senza metri indicati usa tutto il movimento, invece di restare sul posto.
correction-short_weapon = Chiunque può attaccare a mani nude, quindi ora può essere interpellato anche chi non arriva con l'arma.
