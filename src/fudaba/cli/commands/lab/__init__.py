"""The lab's commands, with their shared flags and files. It may use the lab and below."""
