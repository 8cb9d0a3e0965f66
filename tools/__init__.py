"""Set-up, checks and generators. Not part of the installed package."""
