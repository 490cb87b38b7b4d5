"""The claims about the two networks with which the paper explains its terms."""

from egozones.methods.dependency import dependency_values
from egozones.methods.zones import Zones
from egozones.paper.checks import Check, Finding
from egozones.paper.node_checks import about, dependencies, depends_on, labels, roles, these
from egozones.paper.verdicts import BY_CONSTRUCTION, Claim

BUILT = "The paper gives no edges or weights for Fig. 4, so ours were chosen to fit its caption."


def _dependency(x: str, y: str) -> Check:
    def compute(zones: Zones) -> float:
        net = zones.network
        entry = (net.sources == net.position(x)) & (net.indices == net.position(y))
        return float(dependency_values(net)[entry][0])

    return about("figure_1", compute)


def _free(zones: Zones) -> Finding:
    free = [node for node in zones.network.labels if not depends_on(zones, node) & {"4", "7"}]
    holds, text = these("nodes that depend on neither", free, "4", "7")
    targets = depends_on(zones, "4") | depends_on(zones, "7")
    return holds and not targets, f"{text} They depend on {labels(targets)}."


def _overlap(zones: Zones) -> Finding:
    shared = zones.zone_of("4").members & zones.zone_of("7").members
    return these("shared nodes", shared, "4", "5", "6", "7")


def _largest(zones: Zones) -> Finding:
    egos = zones.first_egos[zones.sizes >= sorted(zones.sizes)[-2]]
    return these("egos of the two largest zones", zones.network.labels[egos], "4", "7")


def _denser(zones: Zones) -> Finding:
    inside, one, other = (zones.density[zones.zone_of(ego).index] for ego in "547")
    text = (
        f"The density is {inside:.2f} in the overlap, and {one:.2f} and {other:.2f} in the zones."
    )
    return inside == 1 > max(one, other), text


def _role_counts(zones: Zones) -> Finding:
    counts = zones.role_counts[zones.zone_of("Ego").index].tolist()
    counts.append(zones.network.n_nodes - sum(counts))
    text = "Egos: {}; other inner nodes: {}; liaisons: {}; co-liaisons: {}; outside: {}."
    return counts == [1, 4, 1, 2, 4], text.format(*counts)


def _prominent(zones: Zones) -> Finding:
    strong, weak = (zones.network.labels[zones.prominency_types == kind] for kind in (2, 1))
    first, one = these("strongly prominent", strong, "Liaison")
    second, two = these("weakly prominent", weak, "Ego", "Co-liaison 1", "Co-liaison 2", "a")
    return first and second, f"{one} {two}"


CLAIMS = [
    Claim("Fig. 1", "The example: the number of zones", about("figure_1", len), "7"),
    Claim("Fig. 1", "The example: the dependency of 4 on 7", _dependency("4", "7"), "0.33"),
    Claim("Fig. 1", "The example: the dependency of 7 on 4", _dependency("7", "4"), "0.4"),
    Claim(
        "Fig. 1",
        "Nodes 4 and 7 depend on no node, and every other node depends on one of them",
        about("figure_1", _free),
    ),
    Claim(
        "Fig. 1",
        "Nodes 5 and 6 depend on each other, and so do 8 and 9",
        dependencies("figure_1", ("5", "6"), ("6", "5"), ("8", "9"), ("9", "8")),
    ),
    Claim("Fig. 1", "The zones of 4 and 7 are the two largest", about("figure_1", _largest)),
    Claim("Fig. 1", "The zones of 4 and 7 overlap in nodes 4 to 7", about("figure_1", _overlap)),
    Claim(
        "Fig. 1",
        "The overlap of 4's and 7's zones is a zone with egos 5 and 6 and liaisons 4 and 7",
        roles("figure_1", "5", ego="5 6", liaison="4 7"),
    ),
    Claim(
        "Fig. 1",
        "The overlap of 4's and 7's zones is a clique, and denser than both",
        about("figure_1", _denser),
    ),
    Claim(
        "Fig. 1",
        "Nodes 1, 2 and 3 each form a zone with node 4",
        roles("figure_1", "1", ego="1", liaison="4")
        & roles("figure_1", "2", ego="2", liaison="4")
        & roles("figure_1", "3", ego="3", liaison="4"),
    ),
    Claim(
        "Fig. 1",
        "Nodes 8 and 9 are the egos of a zone with node 7",
        roles("figure_1", "8", ego="8 9", liaison="7"),
    ),
    Claim(
        "Fig. 4",
        "The zone in Fig. 4 has an ego, 4 other inner nodes, a liaison and 2 co-liaisons, and "
        "leaves out 4 nodes",
        about("figure_4", _role_counts),
        basis=BY_CONSTRUCTION,
        note=BUILT,
    ),
    Claim(
        "Fig. 4",
        "In Fig. 4 the liaison is strongly prominent; the ego, the co-liaisons and one inner node "
        "are weakly prominent",
        about("figure_4", _prominent),
        basis=BY_CONSTRUCTION,
        note=BUILT,
    ),
]
