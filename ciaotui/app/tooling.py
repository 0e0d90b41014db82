"""schema and completion."""

from argparse import Namespace


def schema(args: Namespace) -> None:
    import orjson

    from ciaotui.log.schema import json_schema

    print(orjson.dumps(json_schema(), option=orjson.OPT_INDENT_2).decode())


def completion(args: Namespace) -> None:
    import shtab

    from ciaotui.app.arguments import build

    print(shtab.complete(build(files=shtab.FILE, folders=shtab.DIRECTORY), args.shell))
