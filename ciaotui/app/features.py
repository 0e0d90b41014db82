"""The one list of features, in the order of `--help`. Nothing else names a feature."""

from importlib import import_module

from ciaotui.base.feature import Feature

_MODULES = (
    "app.core",
    "features.tutorial",
    "features.puzzles",
    "features.expedition",
    "features.explore",
    "features.hosting",
    "features.records",
    "features.simulate",
)
FEATURES: list[Feature] = [import_module(f"ciaotui.{name}").FEATURE for name in _MODULES]
