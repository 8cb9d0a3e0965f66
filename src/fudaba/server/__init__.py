"""Private. The web table. Of its routes, only /healthz and the page itself are public."""
