// Show one listing as a sortable table.
//
// A listing has a `title`, its `rows` in their first order, and `columns`. A column has a `name`
// and a row's `value`, and may have `help` and a row's `link`. Its values are numbers, which may
// be a `share`, or else `text`, which may be `long`. Any value may be undefined.

import { byId, html } from "dom";
import { range } from "lists";
import { copyRows, saveRows } from "spreadsheet";
import { counted, figure, shortened } from "wording";

const FIRST_ROWS = 100;
const PRINTED_ROWS = 1000;
const LONGEST_CELL = 80;
const BY_NAME = new Intl.Collator("en", { numeric: true }).compare;

export function showTable(listing, subject) {
  const columns = listing.columns.filter(Boolean);
  const table = byId("table");
  let rows = listing.rows;
  let shown = FIRST_ROWS;

  function fill(count = shown) {
    const visible = rows.slice(0, count);
    table.tBodies[0].replaceChildren(
      ...Array.from(visible, (row) => html("tr", {}, ...columns.map((c) => cell(c, row)))),
    );
    const all = counted(rows.length, "row");
    byId("row-count").textContent =
      visible.length < rows.length ? `The first ${figure(count)} of ${all}.` : `${all}.`;
    byId("more").hidden = visible.length === rows.length;
  }

  function sortBy(column, heading) {
    const was = heading.getAttribute("aria-sort");
    const ascending = was ? was === "descending" : Boolean(column.text);
    for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
    rows = sorted(listing.rows, column, ascending);
    fill();
  }

  table.caption.textContent = listing.title;
  table.tHead.replaceChildren(html("tr", {}, ...columns.map((column) => heading(column, sortBy))));
  byId("terms").replaceChildren(...columns.filter((column) => column.help).map(term));
  byId("more").onclick = () => fill((shown += Math.min(4 * shown, 2000)));
  byId("copy").onclick = () => (byId("row-count").textContent = copyRows(columns, rows));
  byId("save-csv").onclick = () => saveRows(columns, rows, `${subject} - ${listing.title}`);
  window.onbeforeprint = () => fill(Math.max(shown, listing.printedWhole ? PRINTED_ROWS : 0));
  window.onafterprint = () => fill();
  fill();
}

function heading(column, sortBy) {
  const button = html(
    "button",
    { onclick: () => sortBy(column, button.parentNode), title: column.help },
    column.name,
  );
  return html("th", { scope: "col", class: column.text && "text" }, button);
}

function cell(column, row) {
  const value = column.value(row);
  if (value === undefined) return html("td", {});
  if (!column.text) return html("td", {}, column.share ? value.toFixed(3) : figure(value));
  if (column.long)
    return html("td", { class: "text long", title: value }, shortened(value, LONGEST_CELL));
  return html(
    "td",
    { class: "text" },
    column.link ? html("a", { href: column.link(row) }, value) : value,
  );
}

const term = (column) => html("p", {}, html("b", {}, column.name), `: ${column.help}`);

/** Rows without a value come last either way. */
function sorted(rows, column, ascending) {
  const values = Array.from(rows, (row) => column.value(row));
  const compare = column.text ? BY_NAME : (one, other) => one - other;
  const lacks = (at) => values[at] === undefined;
  const order = [...range(rows.length)].sort((one, other) =>
    lacks(one) || lacks(other)
      ? lacks(one) - lacks(other)
      : (ascending ? 1 : -1) * compare(values[one], values[other]),
  );
  return order.map((at) => rows[at]);
}
