"""Follow a network's groups through time."""

from egozones.analysis.tracking.following import track
from egozones.analysis.tracking.history import History

__all__ = ["History", "track"]
