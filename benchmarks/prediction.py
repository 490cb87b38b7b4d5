"""How often function prediction is right on Yeast's classes, with a tenth hidden at a time."""

from collections import Counter

import numpy as np

import egozones as ez
from benchmarks.common import heading, network, network_file, row

UNCHARACTERISED = "3"
FOLDS = 10


def main() -> None:
    net = network("Yeast")
    classes = ez.read_groups(network_file("Yeast"), net, member="Yeast.clu")
    named = dict(zip(classes.names or (), classes, strict=True))
    known = {
        node: name for name, nodes in named.items() if name != UNCHARACTERISED for node in nodes
    }
    order = [node for node in net.labels if node in known]
    np.random.default_rng(0).shuffle(order)
    commonest = Counter(known.values()).most_common(1)[0][0]
    covers = {
        "communities": ez.overlapping_communities(net),
        "zones": ez.ego_zones(net),
        **{f"cliques, k = {k}": cover for k, cover in ez.clique_communities(net, [3, 4]).items()},
        "Louvain": ez.louvain_communities(net),
    }
    heading("Groups", f"Predicted, of {len(known):,}", "Right, %", "Commonest class, %")
    for method, cover in covers.items():
        guesses: dict[object, str] = {}
        for hidden in (set(order[fold::FOLDS]) for fold in range(FOLDS)):
            shown = {
                name: nodes - hidden for name, nodes in named.items() if name != UNCHARACTERISED
            }
            first = ez.predict_functions(cover, shown).drop_duplicates("node")
            guesses |= {
                n: term for n, term in zip(first.node, first.term, strict=True) if n in hidden
            }
        right = np.mean([known[node] == term for node, term in guesses.items()])
        row(
            method,
            len(guesses),
            100 * right,
            100 * np.mean([known[n] == commonest for n in guesses]),
        )


if __name__ == "__main__":
    main()
