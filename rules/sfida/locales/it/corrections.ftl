correction-moving_shooter = Chi si sposta prima di tirare non ha più il +3 della mira ferma.
correction-bare_hands = Con un'arma rotta o distrutta restano le mani nude, che possono attaccare e hanno la propria iniziativa.
correction-lunge = Chi resta a un soffio dal bersaglio può raggiungerlo con l'azione bonus, e viene interpellato prima di perdere l'attacco.
correction-short_weapon = Chiunque può attaccare a mani nude, quindi ora può essere interpellato anche chi non arriva con l'arma.
