from tests.formats.conftest import dk, examples, musha, read

__all__ = ["dk", "examples", "musha", "read"]
