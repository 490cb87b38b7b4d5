"""The claims about the two networks with which the paper explains its terms."""

from dataclasses import replace

from egozones.methods.dependency import dependency_values
from egozones.methods.zones import Zones
from egozones.paper.checks import Finding
from egozones.paper.evidence import Measure, Results
from egozones.paper.node_checks import (
    dependencies,
    depends_on,
    on,
    prominent,
    roles,
    these,
    two_largest,
)
from egozones.paper.teaching import EXAMPLES
from egozones.paper.verdicts import BY_CONSTRUCTION, Claim, numbers

ONE, FOUR = EXAMPLES
BUILT = "We lack the picture, so this network was built to fit its caption."


def _dependency(x: str, y: str) -> Measure:
    def compute(results: Results) -> float:
        net = results.cover().network
        entry = (net.sources == net.position(x)) & (net.indices == net.position(y))
        return float(dependency_values(net)[entry][0])

    return Measure(f"the dependency of {x} on {y}", compute)


def _denser(zones: Zones) -> Finding:
    inside, one, other = (zones.density[zones.zone_of(ego).index] for ego in "547")
    text = f"The density is {inside:.2f} in the overlap, against {one:.2f} and {other:.2f}."
    return inside == 1 > max(one, other), text


# fmt: off
_CLAIMS = [
    *numbers("Fig. 1", Measure("the number of zones", lambda r: len(r.cover())), {ONE: "7"}),
    *numbers("Fig. 1", _dependency("4", "7"), {ONE: "0.33"}),
    *numbers("Fig. 1", _dependency("7", "4"), {ONE: "0.4"}),
    Claim("Fig. 1", "Nodes 4 and 7 depend on no node, and every other node depends on one of them",
          these(ONE, "strongly prominent", lambda z: prominent(z, True), "4", "7")
          & these(ONE, "dependent on neither",
                  lambda z: (x for x in z.network.labels if not depends_on(z, x) & {"4", "7"}),
                  "4", "7")),
    Claim("Fig. 1", "Nodes 5 and 6 depend on each other, and so do 8 and 9",
          dependencies(ONE, ("5", "6"), ("6", "5"), ("8", "9"), ("9", "8"))),
    Claim("Fig. 1", "The zones of 4 and 7 are the two largest",
          these(ONE, "their egos", two_largest, *"47")),
    Claim("Fig. 1; Cause of overlaps",
          "The zones of 4 and 7 overlap in a zone with egos 5 and 6 and liaisons 4 and 7",
          these(ONE, "shared", lambda z: z.zone_of("4").members & z.zone_of("7").members, *"4567")
          & roles(ONE, "5", ego="5 6", liaison="4 7")),
    Claim("Fig. 1", "The overlap of 4's and 7's zones is a clique, and denser than both",
          on(ONE, _denser)),
    Claim("Fig. 1", "Nodes 1, 2 and 3 each form a zone with node 4",
          roles(ONE, "1", ego="1", liaison="4") & roles(ONE, "2", ego="2", liaison="4")
          & roles(ONE, "3", ego="3", liaison="4")),
    Claim("Fig. 1", "Nodes 8 and 9 are the egos of a zone with node 7",
          roles(ONE, "8", ego="8 9", liaison="7")),
    Claim("Fig. 4", "The zone in Fig. 4 has an ego, 4 other inner nodes, a liaison and 2 "
          "co-liaisons, and leaves out 4 nodes",
          these(FOUR, "other inner nodes", lambda z: z.zone_of("Ego").inner - {"Ego"}, *"abcd")
          & these(FOUR, "co-liaisons", lambda z: z.zone_of("Ego").co_liaisons,
                  "Co-liaison 1", "Co-liaison 2")
          & these(FOUR, "outside", lambda z: {*z.network.labels} - z.zone_of("Ego").members,
                  *"wxyz")),
    Claim("Fig. 4", "In Fig. 4, the liaison is strongly prominent; the ego, the co-liaisons and "
          "one inner node are weakly prominent",
          these(FOUR, "strongly prominent", lambda z: prominent(z, True), "Liaison")
          & these(FOUR, "weakly prominent", lambda z: prominent(z, False),
                  "Ego", "Co-liaison 1", "Co-liaison 2", "a")),
]
# fmt: on
CLAIMS = [replace(claim, basis=BY_CONSTRUCTION, note=BUILT) for claim in _CLAIMS]
