"""Cards to cut out. Only a host may load ReportLab, as all but `jobs` and `layout` do."""
