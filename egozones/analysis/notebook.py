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
        about = {"Neighbours": self["degree"]}
        tables: dict[str, list[dict[str, Any]]] = {f"Node {self['node']}": [about]}
        if "levels" in self:
            tables["Its communities"] = list(map(_membership, self["overlapping_communities"]))
            if any(row["level"] for row in self["levels"]):
                tables["At every level"] = [
                    {name.capitalize(): row[name] for name in ("level", "community", "size")}
                    for row in self["levels"]
                ]
        if "zone" in self:
            about["Prominency"] = f"{self['prominency']:.2f}, {self['prominency_type']}"
            tables["Its zone"] = [
                {"Role": role, "Nodes": _names(nodes)}
                for role, nodes in self["zone"].items()
                if nodes
            ]
            tables["Other zones that hold it"] = [
                {"Ego": row["ego"], "Its role": row["role"], "Size": row["size"]}
                for row in sorted(self["roles"], key=lambda row: -row["size"])
            ]
            tables["Dependencies"] = list(map(_dependency, self["neighbours"]))
        for method, groups in {"clique": self.get("communities"), **self.get("groups", {})}.items():
            if groups is not None:
                rows = [{"Size": len(group), "Members": _names(group)} for group in groups]
                tables[f"Its {method} communities"] = rows
        return _html(tables)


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


def core(membership: dict[str, Any]) -> str:
    """Name the zones at the core of an entry of `overlapping_communities`, if it has any."""
    egos = [zone["ego"] for zone in membership["zones"]]
    return f"the zone{'s' * (len(egos) > 1)} of {_names(egos)}" if egos else ""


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
        "At its core": core(row),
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
