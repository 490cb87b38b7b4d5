"""The kinds of table in a study: a title, a caption, and each column's key and heading."""

from dataclasses import dataclass

from egozones.core.measures import DEFAULT_MEASURES, MEASURES


@dataclass(frozen=True)
class Kind:
    title: str
    caption: str
    columns: dict[str, str]
    record: str = "zones"  # the one that holds these; a list under `rows` gives several rows
    optional: tuple[str, ...] = ()  # the keys that a row may lack; any other is an error


@dataclass(frozen=True)
class TablePlan:
    """One table of a study: its file's stem, its title, its kind and its networks."""

    stem: str
    title: str
    kind: str
    networks: list[str]
    groups: dict[str, list[str]] | None = None  # if given, a row is a mean over these networks
    settings: str = ""  # a sentence that states those behind it
    subject: str = ""  # a few words, where the title is only a number

    def needs(self) -> list[tuple[str, str]]:
        return [(name, KINDS[self.kind].record) for name in self.networks]


SCORES = {name: MEASURES[name].heading for name in DEFAULT_MEASURES}
ROBUST = {
    "net_dep": "NetDep",
    "strongly_prominent_percent": "Strongly prominent, %",
    "weakly_prominent_percent": "Weakly prominent, %",
    "mean_zone": "Zone size, mean",
    "max_zone": "Zone size, max",
    "mean_embeddedness": "Embeddedness",
}
PER_NETWORK = ("properties", "dependencies", "zones", "memberships", "overlaps")


def _extent(key: str, heading: str) -> dict[str, str]:
    return {f"max_{key}": f"{heading}, max", f"mean_{key}": f"{heading}, mean"}


def _scores(pattern: str, whose: str) -> dict[str, str]:
    return {pattern.format(key): f"{whose}: {heading}" for key, heading in SCORES.items()}


KINDS = {
    "properties": Kind(
        "Size and structure",
        "Size, degree, mean clustering coefficient, modularity of a Louvain partition, and the "
        "percentage of strongly and of weakly prominent nodes.",
        {
            "nodes": "Nodes",
            "edges": "Edges",
            **_extent("degree", "Degree"),
            "mean_clustering": "Clustering",
            "modularity": "Modularity",
            "strongly_prominent_percent": "Strongly prominent, %",
            "weakly_prominent_percent": "Weakly prominent, %",
        },
    ),
    "dependencies": Kind(
        "Dependencies",
        "Neighbours per node by type: it depends on them (OwDep), they depend on it (OwIndep), "
        "both (TwDep) or neither (TwIndep). NetDep is the share of edges with a dependency.",
        {
            **_extent("ow_dep", "OwDep"),
            **_extent("ow_indep", "OwIndep"),
            **_extent("tw_dep", "TwDep"),
            **_extent("tw_indep", "TwIndep"),
            "net_dep": "NetDep",
        },
    ),
    "zones": Kind(
        "Zones",
        "Distinct zones and their sizes. Trivial zones, dyads and triads have one, two and three "
        "members. An alternative zone has another zone's members in other roles.",
        {
            "zones": "Zones",
            **_extent("zone", "Size"),
            **_extent("inner", "Inner"),
            **_extent("outer", "Outer"),
            "trivial_zones": "Trivial",
            "dyads": "Dyads",
            "triads": "Triads",
            "multi_ego_zones": "Multi-ego",
            "alternative_zones": "Alternative",
            "mean_embeddedness": "Embeddedness",
        },
    ),
    "memberships": Kind(
        "Memberships",
        "Zones per node: in any role, as a liaison, and as a co-liaison.",
        {
            **_extent("membership", "Membership"),
            **_extent("liaisonship", "Liaisonship"),
            **_extent("co_liaisonship", "Co-liaisonship"),
        },
    ),
    "overlaps": Kind(
        "Overlaps",
        "Pairs of zones that share nodes, neither containing the other, among zones of the least "
        "size given. In each overlap of four nodes or more, the largest zone within it is sought.",
        {
            "overlap_min_size": "Least zone size",
            "overlaps": "Overlaps",
            **_extent("overlap", "Size"),
            "overlaps_with_zone": "Holding a zone",
            "zones_in_overlaps": "Distinct zones held",
            **_extent("zone_in_overlap", "Their size"),
        },
    ),
    "louvain": Kind(
        "Zones and Louvain's communities",
        "Louvain communities, each beside the zone that matches it best. Tiny communities can "
        "carry the mean MCC, so it is also given weighted by community size.",
        {
            "louvain_communities": "Communities",
            **_extent("louvain_size", "Size"),
            **_extent("louvain_zone", "Zone size"),
            **_extent("louvain_mcc", "MCC"),
            "weighted_louvain_mcc": "MCC, weighted",
            "louvain_embeddedness": "Embeddedness, communities",
            "louvain_zone_embeddedness": "Embeddedness, zones",
        },
    ),
    "ground_truth": Kind(
        "Zones and known groups",
        "Known groups and the zones that match them. Each group takes its best zone; each zone "
        "so taken then keeps its best group. The scores run over those zones.",
        {
            "truth_groups": "Groups",
            "min_truth_size": "Size, min",
            **_extent("truth_size", "Size"),
            "matched": "Zones",
            "mean_matched_mcc": "MCC, mean",
            "perfect_percent": "MCC = 1, %",
            "close_percent": "MCC > 0.9, %",
        },
    ),
    "communities": Kind(
        "Communities",
        "Overlapping communities: their number, their sizes, and the share of the nodes that are "
        "in at least one.",
        {
            "communities": "Communities",
            **_extent("community", "Size"),
            "covered_share": "Nodes covered",
        },
        "cover-communities",
    ),
    "cliques": Kind(
        "Clique communities",
        "k-clique communities. f* is the share of links that the weight threshold w* keeps. Degree "
        "and clustering are those of the network of overlapping communities. Shared is the mean "
        "fraction of a community's nodes that are in another too. The exponent is the cumulative "
        "size distribution's, fitted from the size given.",
        {
            "k": "k",
            "min_weight": "w*",
            "kept_share": "f*",
            "communities": "Communities",
            "max_community": "Largest",
            "second_community": "Second",
            "covered_share": "Nodes covered",
            "mean_community_degree": "Degree",
            "community_clustering": "Clustering",
            "shared_fraction": "Shared",
            "max_membership": "Membership, max",
            "size_exponent": "Exponent",
            "size_exponent_from": "From size",
        },
        "cliques",
    ),
    "methods": Kind(
        "The methods compared",
        "The methods side by side against the known groups. MCC and F1 of known groups are those "
        "groups' mean best scores, and F1 of found groups is the same from the method's side. "
        "Surplus groups lower only that and the overlapping NMI, by which the best method is bold. "
        "The random control is connected groups of the method's sizes: the mean ± the standard "
        "deviation of ten draws, or of three in a very large network. The other control is each "
        "node with its neighbours. The TSV file also has the first random draw alone.",
        {
            "method": "Method",
            "groups": "Groups",
            "covered_share": "Nodes covered",
            **SCORES,
            **_scores("random_{}", "Random, one draw"),
            **_scores("random_{}_mean", "Random, mean"),
            **_scores("random_{}_sd", "Random, standard deviation"),
            "random_draws": "Random: draws",
            "neighbours_groups": "Neighbours: groups",
            **_scores("neighbours_{}", "Neighbours"),
        },
        "scores",
    ),
    "chance": Kind(
        "Zones against chance",
        "Each measure beside its values in random networks with the same degrees.",
        {
            "measure": "Measure",
            "observed": "Observed",
            **{f"rewired_{key}": f"Rewired, {key}" for key in ("mean", "std", "min", "max")},
        },
        "chance",
    ),
    "sweep": Kind(
        "Zones at other thresholds",
        "Zones at other thresholds, with their scores against any known groups. At a point marked "
        "too large, the zones have more memberships than the sweep's limit.",
        {"threshold": "Threshold", "too_large": "Too large", "zones": "Zones", **ROBUST, **SCORES},
        "sweep",
        optional=("zones", *ROBUST, *SCORES),
    ),
    "unions": Kind(
        "Unions of zones",
        "Mean MCC of Louvain's and the known communities with the union of a few egos' zones, "
        "chosen greedily, and with unions of random connected groups of the zones' sizes.",
        {
            "count": "Egos",
            "louvain_mcc": "Louvain",
            "louvain_random_mcc": "Louvain, random",
            "truth_mcc": "Known groups",
            "truth_random_mcc": "Known groups, random",
        },
        "unions",
        optional=("truth_mcc", "truth_random_mcc"),
    ),
    "summary": Kind(
        "Means by type",
        "Means over the networks of each type.",
        {
            "net_dep": "NetDep",
            "mean_embeddedness": "Embeddedness",
            "modularity": "Modularity",
            "mean_clustering": "Clustering",
            "strongly_prominent_percent": "Strongly prominent, %",
            "weakly_prominent_percent": "Weakly prominent, %",
            "mean_co_liaisonship": "Co-liaisonship",
        },
    ),
}
