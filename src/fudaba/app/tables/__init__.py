"""Tables, from the invitation to the rematch. It may use play and the ports."""
