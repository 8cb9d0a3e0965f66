"""Cards to cut out. Importing `sheets` loads ReportLab, so do it only when printing."""
