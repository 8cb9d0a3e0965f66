"""Cards to cut out. Only a desktop may load ReportLab, as `font` and `writing` do."""
