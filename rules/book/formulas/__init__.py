"""Gives a formula's names their meaning, and works it out with its working."""
