"""The results of `explain` and `removal_effects`: plain data, which notebooks show as tables."""

from collections.abc import Iterable
from html import escape
from typing import Any

from egozones.core.wording import counted, listed_labels

MOST_ROWS = 30
MOST_NAMES = 12
CELL = ' style="text-align: left; vertical-align: top"'


class Explanation(dict[str, Any]):
    """What `explain` found out about a node."""

    def _repr_html_(self) -> str:
        about = {
            "Neighbours": self["degree"],
            "Prominency": f"{self['prominency']:.2f}, {self['prominency_type']}",
        }
        zone = [
            {"Role": role, "Nodes": _names(nodes)} for role, nodes in self["zone"].items() if nodes
        ]
        roles = [
            {"Ego": row["ego"], "Its role": row["role"], "Size": row["size"]}
            for row in sorted(self["roles"], key=lambda row: -row["size"])
        ]
        tables = {
            f"Node {self['node']}": [about],
            "Its communities": list(map(_membership, self["overlapping_communities"])),
            "Its zone": zone,
            "Other zones that hold it": roles,
        }
        if self["communities"] is not None:
            tables["Its clique communities"] = [
                {"Size": len(group), "Members": _names(group)} for group in self["communities"]
            ]
        return _html(tables | {"Dependencies": list(map(_dependency, self["neighbours"]))})


class Effects(list[dict[str, Any]]):
    """What `removal_effects` found to change."""

    def _repr_html_(self) -> str:
        rows = [
            {
                "Kind": "zone" if effect["kind"] == "zone" else "clique community",
                "Egos": _names(sorted(effect.get("egos", ()), key=str)),
                "Members": _names(sorted(effect["members"], key=str)),
                "Fate": effect["fate"],
                "Size": len(effect["members"]),
                "Sizes afterwards": _names(sorted(map(len, effect["becomes"]), reverse=True)),
            }
            for effect in sorted(self, key=lambda effect: -len(effect["members"]))
        ]
        return _html({"Groups that change without the node": rows})


def origin(membership: dict[str, Any]) -> str:
    """Say what the community of an entry of `overlapping_communities` grew from."""
    egos = [zone["ego"] for zone in membership["zones"]]
    if egos:
        return f"the zone{'s' * (len(egos) > 1)} of {_names(egos)}"
    return "no zone; it is a whole component" if membership["whole_component"] else "triangles"


def _membership(row: dict[str, Any]) -> dict[str, object]:
    return {
        "Community": row["community"],
        "Size": len(row["members"]),
        "Strength": f"{row['strength']:,.1f}",
        "The node's strength": f"{row['membership_strength']:,.1f}",
        "Share of its weight": f"{row['share']:.0%}",
        "Of what its other communities leave": f"{row['free_share']:.0%}",
        "By chance": f"{row['chance_share']:.1%}",
        "Its neighbours there": _names(row["neighbours"]),
        "Grown from": origin(row),
    }


def _dependency(row: dict[str, Any]) -> dict[str, object]:
    values = {"It on them": f"{row['on']:.3f}", "They on it": f"{row['of']:.3f}"}
    return {"Neighbour": row["node"], **values, "Relation": row["relation"]}


def _names(labels: Iterable[object]) -> str:
    return listed_labels(labels, MOST_NAMES)


def _html(tables: dict[str, list[dict[str, Any]]]) -> str:
    """Return titled tables. The classes keep notebooks from setting `$…$` in a label as maths."""
    parts = (f"<h4>{escape(title)}</h4>{_table(rows)}" for title, rows in tables.items())
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _table(rows: list[dict[str, Any]]) -> str:
    if not rows:
        return "<p>None.</p>"
    body = "".join(_row("td", row.values()) for row in rows[:MOST_ROWS])
    rest = f"<p>The result holds {counted(len(rows) - MOST_ROWS, 'more row')}.</p>"
    table = f"<table><thead>{_row('th', rows[0])}</thead><tbody>{body}</tbody></table>"
    return table + rest * (len(rows) > MOST_ROWS)


def _row(tag: str, cells: Iterable[object]) -> str:
    return f"<tr>{''.join(f'<{tag}{CELL}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"
