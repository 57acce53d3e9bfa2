correction-moving_shooter = A shooter who moves in their slot no longer has the +3 for keeping still.
correction-bare_hands = A broken or destroyed weapon leaves bare hands, which can attack and have their own initiative.
correction-lunge = A fighter left just short of a target may reach them with the bonus action, and is asked before losing the attack.
correction-short_weapon = Anyone may attack bare-handed, so a fighter whose weapon does not reach may now be asked what to do.
