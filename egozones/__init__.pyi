import typing

from . import export as export
from . import generate as generate
from . import limits as limits
from . import plot as plot
from .analysis.comparison import agreement as agreement
from .analysis.comparison import compare as compare
from .analysis.comparison import neighbourhoods as neighbourhoods
from .analysis.comparison import random_groups as random_groups
from .analysis.comparison import union_curve as union_curve
from .analysis.description import Description as Description
from .analysis.description import describe as describe
from .analysis.enrichment import enriched_terms as enriched_terms
from .analysis.enrichment import predict_functions as predict_functions
from .analysis.explanation import explain as explain
from .analysis.removal import removal_effects as removal_effects
from .analysis.robustness import against_chance as against_chance
from .analysis.robustness import rewirings as rewirings
from .analysis.robustness import threshold_sweep as threshold_sweep
from .analysis.support import support as support
from .analysis.tracking import History as History
from .analysis.tracking import track as track
from .core.cover import Cover as Cover
from .core.network import Network as Network
from .errors import InputError as InputError
from .errors import LimitError as LimitError
from .explorer import explore as explore
from .explorer import write_explorer as write_explorer
from .io.groups.reading import attribute_groups as attribute_groups
from .io.groups.reading import read_groups as read_groups
from .io.networks import as_cover as as_cover
from .io.networks import as_network as as_network
from .io.networks import read_network as read_network
from .methods.cliques import clique_communities as clique_communities
from .methods.cliques import clique_scan as clique_scan
from .methods.communities import overlapping_communities as overlapping_communities
from .methods.communities.result import Communities as Communities
from .methods.dependency import dependencies as dependencies
from .methods.louvain import louvain_communities as louvain_communities
from .methods.zones import Zone as Zone
from .methods.zones import Zones as Zones
from .methods.zones import ego_zones as ego_zones

__version__: str

def __getattr__(name: str) -> typing.Any: ...  # any further function in the table of methods
