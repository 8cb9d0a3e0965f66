"""The last step, which sees every file of the site."""

from tools.sources import Files


def finish(files: Files) -> Files:
    return files
