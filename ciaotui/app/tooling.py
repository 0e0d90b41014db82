"""The commands schema and completion."""

from argparse import Namespace

import orjson
import shtab

from ciaotui.app.arguments import build
from ciaotui.log.schema import json_schema


def schema(args: Namespace) -> None:
    print(orjson.dumps(json_schema(), option=orjson.OPT_INDENT_2).decode())


def completion(args: Namespace) -> None:
    offers = dict.fromkeys(("FILE", "PATH", "OUT"), shtab.FILE) | {"DIR": shtab.DIRECTORY}
    print(shtab.complete(build(completions=offers), args.shell))
