"""The contract that every game meets, and what games share. It uses only the catalogue."""
