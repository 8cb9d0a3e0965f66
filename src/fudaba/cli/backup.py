"""`fudaba backup`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from fudaba.cli.arguments import AsJson, file_argument
from fudaba.cli.output import localised, print_json, reporting_problems, say
from fudaba.core.text import Text
from fudaba.files.data_folder import data_folder

_WRITTEN = Text(
    "Wrote {path}. Keep it private: it holds your key and every hidden card. "
    "To restore it, stop Fudaba, move the folder {data} aside, and unzip it as that folder.",
    "{path} を作りました。持ち主の鍵や非公開のカードも入っているので、ほかの人には渡さないで"
    "ください。戻すには、Fudaba を終了し、フォルダー {data} を別の場所へ移してから、"
    "同じ名前のフォルダーに展開します。",
)

Target = Annotated[
    Path,
    file_argument(
        "The ZIP file to write, or a folder for one named by the time.",
        "作る ZIP ファイル。フォルダーを指定すると、日時の名前で作ります。",
    ),
]
Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", readable=False, help=localised("The data folder.", "データフォルダー。")
    ),
]


def backup(file: Target = Path(), data: Data = None, as_json: AsJson = False) -> None:
    from fudaba.server.storage.backup import write_backup

    data = data or data_folder()
    if file.is_dir():
        file /= time.strftime("fudaba-%Y%m%d-%H%M%S.zip")
    with reporting_problems(as_json=as_json):
        files = write_backup(data, file)
    if as_json:
        print_json({"backup": str(file), "files": files, "problems": []})
    else:
        say(_WRITTEN.fill(path=file, data=data))
