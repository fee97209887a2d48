"""One folder for each feature, and the list that installs them."""

from importlib import import_module

from sim.app.feature import Features

_INSTALLED = (
    "shelves",
    "classic",
    "streak",
    "rivals",
    "puzzles",
    "daily",
    "lessons",
    "review",
    "sandbox",
    "worksheets",
    "classroom",
    "friends",
    "live",
    "games",
    "tables",
    "guide",
    "settings",
    "shop",
)

FEATURES = Features(import_module(f"{__name__}.{name}").FEATURE for name in _INSTALLED)
