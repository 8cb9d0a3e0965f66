"""What `play`, `play.cmd`, `check` and `make-site` run: `launch.py MODULE [arguments]`."""

import importlib
import sys
from pathlib import Path

INTERRUPTED = 130


def main() -> int:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from tools.steps import SetupError, tell  # noqa: PLC0415 - needs the line above

    try:
        status: int = importlib.import_module(f"tools.{sys.argv[1]}").main(sys.argv[2:])
    except SetupError as error:
        tell(error.japanese, error.english)
        return 1
    except OSError as error:
        print(error, file=sys.stderr)
        tell(
            "準備ができませんでした。ほかの Fudaba を終了し、ディスクの空きと、"
            "このフォルダーに書き込めることを確かめてください。",
            "Set-up failed. Close any other Fudaba, and check that the disk has room "
            "and that you may write to this folder.",
        )
        return 1
    except KeyboardInterrupt:
        tell("中断しました。", "Interrupted.")
        return INTERRUPTED
    return status


if __name__ == "__main__":
    sys.exit(main())
