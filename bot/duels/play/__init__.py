"""What players do in a fight: moves, prose, surrender and truce."""
