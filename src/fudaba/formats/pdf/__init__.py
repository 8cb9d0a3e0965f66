"""Cards to cut out. `pages` loads ReportLab and Pillow, so only a host or command imports it."""
