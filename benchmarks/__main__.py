import argparse
import os
import tempfile
import warnings
from importlib import import_module
from pathlib import Path

PARTS = (
    "start",
    "keys",
    "review",
    "many",
    "solver",
    "bots",
    "coach",
    "advice",
    "tells",
    "head_starts",
    "expedition",
    "ssh",
    "phones",
    "evening",
    "club",
)

parser = argparse.ArgumentParser("scripts/bench")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; all if none")
parts = parser.parse_args().parts or PARTS
warnings.filterwarnings("ignore", module="asyncssh")
with tempfile.TemporaryDirectory() as work:
    os.environ.update(
        {f"CIAOTUI_{name}": f"{work}/{name}" for name in ("SAVES", "CONFIG", "CACHE")}
    )
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for part in parts:
        import_module(f"benchmarks.{part}").run(Path(work))
