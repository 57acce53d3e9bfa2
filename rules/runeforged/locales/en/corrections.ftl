correction-run = A run that gives no metres covers the fighter's whole movement instead of none.
correction-short_weapon = Anyone may attack bare-handed, so a fighter whose weapon does not reach may now be asked what to do.
