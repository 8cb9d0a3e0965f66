"""How other devices reach this computer: Wi-Fi, a proxy or a tunnel. It may use app."""
