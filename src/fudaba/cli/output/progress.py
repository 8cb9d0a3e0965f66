"""A progress bar. Rich is slow to import, so import this late."""

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


def progress_bar() -> Progress:
    """On standard error, only in a terminal, and gone when it is done."""
    console, columns = Console(stderr=True), [*Progress.get_default_columns(), MofNCompleteColumn()]
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
