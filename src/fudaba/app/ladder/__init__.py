"""Each game's row of rivals: who they are, which are open, and challenging one."""
