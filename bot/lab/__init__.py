"""The balance lab: plans simulations, runs them in other processes, and reports."""
