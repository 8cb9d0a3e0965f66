"""Changes by hand, and what a player is told before agreeing to one. It may use core."""
