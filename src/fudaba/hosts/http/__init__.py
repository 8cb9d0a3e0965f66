"""The desktop host: HTTP, WebSockets, threads and processes around `app`, which it may use."""
