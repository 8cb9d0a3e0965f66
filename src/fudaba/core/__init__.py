"""Private. The contract that every game meets, and the parts that all games share."""
