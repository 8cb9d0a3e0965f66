"""The message for a library that is not installed."""

import contextlib
from collections.abc import Iterator


@contextlib.contextmanager
def research_extra(package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs {package}, which cannot be imported ({error}). Install Fudaba "
            f'with its research extra (pip install ".[research]"), or run: pip install {package}',
            name=error.name,
        ) from None
