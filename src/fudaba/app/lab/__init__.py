"""The lab's jobs for the page. It may use the lab and the work port."""
