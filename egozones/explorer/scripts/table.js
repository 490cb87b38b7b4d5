// Show one listing as a sortable table.
//
// A listing has a `title`, its `rows` in their first order, and `columns`. A column has a `name`
// and a row's `value`, and may have `help` and a row's `link`. Its values are numbers, which may
// be a `share`, or else `text`, which may be a `list`. Any value may be lacking.

import { byId, html } from "dom";
import { range } from "lists";
import { copyRows, saveRows } from "spreadsheet";
import { recalled, remember } from "state";
import { counted, figure, measure } from "wording";

const FIRST_ROWS = 100;
const PRINTED_ROWS = 1000;
const LONGEST_LIST = 6;
const BY_NAME = new Intl.Collator("en", { numeric: true }).compare;

export function showTable(listing, fileName) {
  const columns = listing.columns.filter(Boolean).map(withGaps);
  const table = byId("table");
  const key = `table ${listing.title}`;
  let choices = { shown: FIRST_ROWS, ...recalled()[key] };
  let rows;

  function choose(changes) {
    choices = { ...choices, ...changes };
    remember({ [key]: choices });
    if (!rows || "ascending" in changes) sort();
    fill();
  }

  function sort() {
    const place = columns.findIndex(({ name }) => name === choices.sortedBy);
    rows = place < 0 ? listing.rows : sorted(listing.rows, columns[place], choices.ascending);
    for (const [at, heading] of table.tHead.querySelectorAll("th").entries()) {
      if (at === place)
        heading.setAttribute("aria-sort", choices.ascending ? "ascending" : "descending");
      else heading.removeAttribute("aria-sort");
    }
  }

  function fill(count = choices.shown) {
    const visible = rows.slice(0, count);
    table.tBodies[0].replaceChildren(
      ...Array.from(visible, (row) => html("tr", {}, ...columns.map((c) => cell(c, row)))),
    );
    const all = counted(rows.length, "row");
    byId("row-count").textContent =
      visible.length < rows.length ? `The first ${figure(count)} of ${all}.` : `${all}.`;
    byId("more").hidden = visible.length === rows.length;
    fitColumns(columns.length, choices.wide);
  }

  function sortBy({ name, text }) {
    choose({ sortedBy: name, ascending: name === choices.sortedBy ? !choices.ascending : !!text });
  }

  table.caption.textContent = listing.title;
  table.tHead.replaceChildren(html("tr", {}, ...columns.map((column) => heading(column, sortBy))));
  byId("terms").replaceChildren(...columns.filter((column) => column.help).map(term));
  byId("more").onclick = () => choose({ shown: choices.shown + Math.min(4 * choices.shown, 2000) });
  byId("wide").onclick = () => {
    choose({ wide: !choices.wide });
    byId("rows").scrollLeft = byId("rows").clientWidth / 2;
  };
  byId("copy").onclick = () => (byId("row-count").textContent = copyRows(columns, rows));
  byId("save-csv").onclick = () => saveRows(columns, rows, fileName);
  onbeforeprint = () => fill(Math.max(choices.shown, listing.printedWhole ? PRINTED_ROWS : 0));
  onafterprint = () => fill();
  onresize = () => fitColumns(columns.length, choices.wide);
  choose({});
}

/** No column is cut: the last ones wait behind a button until the table fits. */
function fitColumns(count, wide) {
  const [style, button] = [byId("fitting"), byId("wide")];
  const hideFrom = (first) =>
    (style.textContent = `@media screen { tr > :nth-child(n + ${first + 1}) { display: none } }`);
  let fitting = count;
  byId("table").classList.remove("wide");
  for (hideFrom(count); fitting > 1 && byId("table").offsetWidth > byId("rows").clientWidth;)
    hideFrom(--fitting);
  if (wide) hideFrom(count);
  byId("table").classList.toggle("wide", Boolean(wide) && fitting < count);
  button.hidden = fitting === count;
  button.textContent = wide ? "Fewer columns" : counted(count - fitting, "more column");
}

/** Whatever stands for a lacking value becomes undefined. */
const withGaps = (column) => ({
  ...column,
  value(row) {
    const value = column.value(row) ?? NaN;
    return Number.isNaN(value) ? undefined : value;
  },
});

function heading(column, sortBy) {
  const button = html("button", { onclick: () => sortBy(column), title: column.help }, column.name);
  return html("th", { scope: "col", class: column.text ? "text" : undefined }, button);
}

function cell(column, row) {
  const value = column.value(row);
  if (value === undefined) return html("td", {});
  if (!column.text) return html("td", {}, column.share ? value.toFixed(3) : measure(value));
  const text = column.list ? firstOf(value.split(" · ")) : value;
  const content = column.link ? html("a", { href: column.link(row) }, text) : text;
  return html(
    "td",
    { class: `text${text.length > 16 ? " long" : ""}${column.list ? " list" : ""}` },
    content,
  );
}

const firstOf = (items) =>
  items.slice(0, LONGEST_LIST).join("\u00A0· ") +
  (items.length > LONGEST_LIST ? ` and ${figure(items.length - LONGEST_LIST)} more` : "");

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
