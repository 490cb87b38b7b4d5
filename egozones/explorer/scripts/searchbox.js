// The search field and its list of results. The arrow keys move through them, and / leads to it.

import { addressOf } from "address";
import { byId, html } from "dom";
import { search, told } from "search";
import { counted, figure } from "wording";

const MOST_RESULTS = 10;

/** `shownCover` returns the cover that is on the screen. */
export function setUpSearch(shownCover) {
  const [form, field, results] = ["search-form", "search", "results"].map(byId);
  const close = () => results.replaceChildren();
  const stops = () => [field, ...results.querySelectorAll("a")];

  field.oninput = () =>
    results.replaceChildren(...(field.value.trim() ? listed(shownCover(), field.value) : []));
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

function listed(cover, text) {
  const { found, near } = search(cover, text);
  if (!found.length) return [html("p", {}, `No node or ${cover.noun} has such a name.`)];
  const links = found.slice(0, MOST_RESULTS).map((match) => {
    const { name, href, kind, through } = told(cover, match);
    return html("a", { href, "data-note": through ? `${kind}; ${through}` : kind }, name);
  });
  const more = found.length > MOST_RESULTS;
  const count = more
    ? `The first ${MOST_RESULTS} of ${figure(found.length)} results`
    : counted(found.length, "result");
  const all = html(
    "a",
    { href: addressOf(cover, { search: text }), class: "all" },
    "List them all",
  );
  return [
    html("p", {}, near ? `No exact match. ${count} of a similar name:` : `${count}:`),
    ...links,
    ...(more ? [all] : []),
  ];
}
