"""A real server that deals each test the same games every time. FUDABA_DEALS chooses others."""

import collections
import functools
import os
import sys
import tempfile
from pathlib import Path

from fudaba.cli import main
from fudaba.core.contract.chance import derive
from fudaba.play import record
from tests.hosts import running


@functools.cache
def _test_name_file():
    """One server may serve several tests, in any order."""
    return tempfile.NamedTemporaryFile()


def deal_for(test):
    Path(_test_name_file().name).write_text(f"{test} {os.environ.get('FUDABA_DEALS', '')}", "utf-8")


def running_server(data, *flags):
    return running.running_server(data, *flags, program=[__name__, _test_name_file().name])


def _serve(test_name_file):
    dealt = collections.Counter()

    def next_seed():
        test = test_name_file.read_text("utf-8")
        dealt[test] += 1
        return derive(test, str(dealt[test]))

    assert "fudaba.app" not in sys.modules, "it would keep the real function"
    record.secret_seed = next_seed
    main()


if __name__ == "__main__":
    _serve(Path(sys.argv.pop(1)))
