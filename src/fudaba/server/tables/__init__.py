"""Tables, from the invitation to the rematch, and what each page is told of one."""
