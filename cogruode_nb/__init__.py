"""Learn from irregular, asynchronous multivariate time series with CoGRUODE."""

__version__ = "0.2.1"

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .event_classifier import EventClassifier
    from .files import read_panel, read_table
    from .forecaster import Forecaster
    from .panel import Panel
    from .saving import load
    from .series import SeriesClassifier, SeriesRegressor

__all__ = [
    "EventClassifier",
    "Forecaster",
    "Panel",
    "SeriesClassifier",
    "SeriesRegressor",
    "load",
    "read_panel",
    "read_table",
]

_MODULES = {
    "EventClassifier": "event_classifier",
    "Forecaster": "forecaster",
    "Panel": "panel",
    "SeriesClassifier": "series",
    "SeriesRegressor": "series",
    "load": "saving",
    "read_panel": "files",
    "read_table": "files",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `cogruode --help` does not wait for PyTorch."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
