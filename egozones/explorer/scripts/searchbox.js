// The search field and its list of results. The arrow keys move through them, and / leads to it.

import { byId, html } from "dom";
import { search } from "search";
import { counted, figure } from "wording";

const MOST_RESULTS = 10;

/** `addressFor` turns a node or a search into an address, in the method that is shown. */
export function setUpSearch(net, addressFor) {
  const [form, field, results] = ["search-form", "search", "results"].map(byId);
  const close = () => results.replaceChildren();
  const stops = () => [field, ...results.querySelectorAll("a")];

  field.oninput = () =>
    results.replaceChildren(...(field.value.trim() ? listed(net, field.value, addressFor) : []));
  form.onsubmit = (event) => {
    event.preventDefault();
    field.oninput();
    stops()[1]?.click();
  };
  form.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops()[stops().indexOf(event.target) + step]?.focus();
    } else if (event.key === "Escape") {
      field.focus();
      close();
    }
  };
  document.addEventListener("click", ({ target }) => {
    if (target === field) return;
    if (target.closest("#results a")) field.value = "";
    close();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === field) return;
    event.preventDefault();
    field.focus();
  });
}

function listed(net, text, addressFor) {
  const { nodes, near } = search(net, text);
  if (!nodes.length) return [html("p", {}, "No node has such a name.")];
  const links = nodes
    .slice(0, MOST_RESULTS)
    .map((node) => html("a", { href: addressFor({ node }) }, net.labels[node]));
  const more = nodes.length > MOST_RESULTS;
  const count = more
    ? `The first ${MOST_RESULTS} of ${figure(nodes.length)} nodes`
    : counted(nodes.length, "node");
  return [
    html("p", {}, near ? `No exact match. ${count} of a similar name:` : `${count}:`),
    ...links,
    ...(more
      ? [html("a", { href: addressFor({ search: text }), class: "all" }, "List them all")]
      : []),
  ];
}
