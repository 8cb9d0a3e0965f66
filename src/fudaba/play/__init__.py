"""One game between seats: its record, and what each seat is told. It may use bots and below."""
