"""Learn from irregular, asynchronous multivariate time series with CoGRUODE."""

__version__ = "0.3.0.dev1"

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .estimators.events import EventClassifier, EventRegressor
    from .files.panels import read_panel
    from .files.tables import read_table
    from .estimators.forecaster import Forecaster
    from .estimators.imputer import Imputer
    from .data.panel import Panel
    from .estimators.loading import load
    from .estimators.series import SeriesClassifier, SeriesRegressor
    from .estimators.survival import SurvivalEstimator
    from .validation.folds import validate

__all__ = [
    "EventClassifier",
    "EventRegressor",
    "Forecaster",
    "Imputer",
    "Panel",
    "SeriesClassifier",
    "SeriesRegressor",
    "SurvivalEstimator",
    "load",
    "read_panel",
    "read_table",
    "validate",
]

_MODULES = {
    "EventClassifier": "estimators.events",
    "EventRegressor": "estimators.events",
    "Forecaster": "estimators.forecaster",
    "Imputer": "estimators.imputer",
    "Panel": "data.panel",
    "SeriesClassifier": "estimators.series",
    "SeriesRegressor": "estimators.series",
    "SurvivalEstimator": "estimators.survival",
    "load": "estimators.loading",
    "read_panel": "files.panels",
    "read_table": "files.tables",
    "validate": "validation.folds",
}


# OpenMP's idle threads spin for milliseconds. Where other programs hold the cores, that makes a fit dozens of times
# slower. A short spin costs an idle machine a tenth at most. OpenMP reads this as PyTorch is imported.
if "OMP_WAIT_POLICY" not in os.environ:
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")


def __getattr__(name: str) -> Any:
    """Import on first use, so that `cogruode --help` does not wait for PyTorch."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
