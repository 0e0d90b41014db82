"""Installs what ciaotui needs, with any extras that are named, but not ciaotui itself.

An editable install would tie the environment to this folder's path. Before 3.12.4, Python on
Windows also misreads such a path unless it is in the system's code page.
"""

import subprocess
import sys
import tomllib
from pathlib import Path

pyproject = Path(__file__).parents[1] / "pyproject.toml"
project = tomllib.loads(pyproject.read_text("utf-8"))["project"]
extras = [each for extra in sys.argv[1:] for each in project["optional-dependencies"][extra]]
pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
sys.exit(subprocess.call([*pip, *project["dependencies"], *extras]))
