"""File formats: bytes in, objects out, and back. It may use play and below."""
