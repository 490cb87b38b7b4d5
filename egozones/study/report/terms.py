"""The terms that a report uses, each defined once."""

import re

from markupsafe import Markup, escape

# Each term has a pattern for the words that link to it, if any do, and a definition.
TERMS = {
    "community": (
        "",
        "A group of nodes that are linked more densely than their degrees explain. Where no method "
        "is named, they are the overlapping communities: a node may be in several, or in none.",
    ),
    "dependency": (
        "",
        "How much of a node's ties lead to one neighbour, directly or through neighbours that "
        "they share. A node depends on a neighbour if that reaches the threshold, by default 0.5.",
    ),
    "zone, ego": (
        "",
        "A node, called the ego, with all nodes that depend on it directly or through others "
        "(the inner zone), and the further nodes on which those depend (the outer zone).",
    ),
    "liaison, co-liaison": (
        r"(?:[Cc]o-)?[Ll]iaison(?:ship|s)?",
        "A node of the outer zone. It is a co-liaison if it depends on another node of the outer "
        "zone. A node's liaisonship and co-liaisonship count the zones in which it has that role.",
    ),
    "membership": ("Membership", "The number of zones or communities that hold a node."),
    "multi-ego zone": (r"[Mm]ulti-ego", "A zone that several egos share."),
    "alternative zone": ("[Aa]lternative", "A zone with another zone's members in other roles."),
    "OwDep, OwIndep, TwDep, TwIndep": (
        r"[OT]w(?:Dep|Indep)",
        "A node's neighbours by type. It depends on them one way (OwDep), they depend on it one "
        "way (OwIndep), each depends on the other (TwDep), or neither does (TwIndep).",
    ),
    "NetDep": ("NetDep", "The share of edges along which at least one end depends on the other."),
    "prominent node, centre": (
        r"prominent|[Pp]rominency|centres",
        "A node on which some neighbour depends one way. It is strongly prominent if it depends "
        "on no node itself, and weakly otherwise. Its prominency is 1 if it is strongly "
        "prominent, between 0 and 1 if weakly, and 0 if it is not prominent.",
    ),
    "embeddedness": (
        r"[Ee]mbedded(?:ness)?",
        "The share of a group's edge ends whose edges stay inside the group.",
    ),
    "density": ("", "The share of a group's pairs of nodes that are linked."),
    "overlap": ("", "The nodes that two zones share, if neither zone contains the other."),
    "clustering": (
        r"[Cc]lustering",
        "The share of the pairs of a node's neighbours that are linked, averaged over the nodes.",
    ),
    "modularity": (
        r"[Mm]odularity",
        "How much more of the edges' weight lies inside communities than chance would put there.",
    ),
    "Louvain method": (
        "Louvain",
        "A method that puts each node into one community, so that the modularity is high. Its "
        "result depends on a random seed.",
    ),
    "clique percolation": (
        "",
        "A method whose communities are chains of cliques of k nodes, in which each clique shares "
        "all but one node with the next.",
    ),
    "known groups, ground truth": (
        r"ground-truth",
        "Groups that are known from outside the network, such as complexes or journals.",
    ),
    "MCC": (
        "MCC",
        "Matthews' correlation between two sets of nodes: 1 if they are equal, and about 0 if "
        "they are unrelated.",
    ),
    "F1": ("F1", "Twice the nodes that two groups share, divided by the sum of their sizes."),
    "overlapping NMI": (
        "NMI",
        "Overlapping normalised mutual information: how much two sets of groups tell about each "
        "other, from 0 to 1. Both missed and surplus groups lower it.",
    ),
    "control": (
        "",
        "Groups made without looking for structure. A method has found something only as far as "
        "it beats them.",
    ),
}
GENERATORS = {
    "ER, BA, TC, LFR": (
        r"(?:ER|BA|TC|LFR)(?!-)",
        "Generated networks: random (Erdős and Rényi), grown by preferential attachment "
        "(Barabási and Albert), grown by triadic closure, and with planted overlapping "
        "communities (Lancichinetti, Fortunato and Radicchi). Numbers in a name are its settings.",
    ),
}
SCORES = {
    "Omega index": (
        "Omega",
        "The share of pairs of nodes that lie together in equally many found and known groups, "
        "corrected so that chance gives 0.",
    ),
    "maximum matching ratio": (
        "matching ratio",
        "Each known group gets at most one found group of its own, so that their match scores add "
        "up to the most. This is their mean score. The match score of two groups is the square of "
        "their shared nodes, divided by the product of their sizes.",
    ),
    "geometric accuracy": (
        "Geometric accuracy",
        "The geometric mean of how well each known group is covered by one found group, and how "
        "much of each found group lies in one known group.",
    ),
    "fraction matched, precision": (
        "Fraction matched|Precision",
        "The share of known groups, and of found groups, that have a partner with a match score "
        "above 0.25.",
    ),
}
_LINKED = {term: entry for term, entry in (TERMS | GENERATORS | SCORES).items() if entry[0]}
_WORDS = re.compile("|".join(rf"\b({pattern})\b" for pattern, _ in _LINKED.values()))


def defined(generators: bool, scores: bool) -> list[tuple[str, str, str]]:
    """List each term with its anchor and its definition."""
    terms = TERMS | (GENERATORS if generators else {}) | (SCORES if scores else {})
    return [(term, _anchor(term), text) for term, (_, text) in terms.items()]


def explained(text: str, generators: bool = False) -> Markup:
    """Link the first use of each term in a text to its definition."""
    seen = set() if generators else set(GENERATORS)

    def link(word: re.Match[str]) -> str:
        term = list(_LINKED)[(word.lastindex or 1) - 1]
        if term in seen:
            return word[0]
        seen.add(term)
        return f'<a class="term" href="#{_anchor(term)}">{word[0]}</a>'

    return Markup(_WORDS.sub(link, str(escape(text))))


def _anchor(term: str) -> str:
    return "term-" + term.partition(",")[0].lower().replace(" ", "-")
