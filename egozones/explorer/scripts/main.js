// Load the data, wire the controls, and show what the address asks for.

import { addressOf, placeAt } from "address";
import { coverOf } from "cover";
import { byId, html } from "dom";
import { Drawing } from "drawing";
import { Network } from "network";
import { savePicture } from "picture";
import { setUpSearch } from "searchbox";
import { showTable } from "table";
import { pageData } from "unpack";
import { viewOf } from "views";
import { figure, shortened } from "wording";

const data = await pageData();
const net = new Network(data.network);
const covers = data.covers.map((cover) => coverOf(net, cover));
const drawing = new Drawing(byId("drawing"));
const pageTitle = document.title;
let place, view, scene;

function show() {
  place = placeAt(location.hash || data.start, covers);
  view = viewOf(place, covers);
  document.title = `${view.title} - ${pageTitle}`;
  byId("problems").textContent = place.problems.join(" ");
  byId("name").textContent = view.title;
  byId("facts").textContent = view.facts;
  byId("method-shown").textContent = place.cover.heading;
  byId("overview").href = addressOf(place.cover);
  showChoices();
  showListing(view.listings[0]);
  showScene();
}

function showChoices() {
  const { method, k } = place.cover;
  const methods = new Set(covers.map((cover) => cover.method));
  const ks = covers.filter((cover) => cover.method === method && cover.k).map((cover) => cover.k);
  const options = (values, chosen) =>
    values.map((value) => new Option(value, value, false, value === chosen));
  byId("method").replaceChildren(...options([...methods], method));
  byId("k").replaceChildren(
    ...options(
      ks.sort((one, other) => one - other),
      k,
    ),
  );
  byId("k").parentNode.hidden = !k;
  byId("links").parentNode.hidden = !view.hasArrows;
}

function showListing(listing) {
  const tab = (each) => {
    const text = `${each.title} (${figure(each.size ?? each.rows.length)})`;
    const onclick = () => {
      showListing(each);
      byId("tabs").querySelector("[aria-pressed=true]").focus();
    };
    return html("button", { "aria-pressed": each === listing, onclick }, text);
  };
  byId("tabs").replaceChildren(...view.listings.map(tab));
  byId("rows").scrollTo(0, 0);
  showTable(listing, fileName());
}

function showScene() {
  scene = view.scene(byId("links").value === "dependencies");
  const entry = ({ text, colour, href }) =>
    html(href ? "a" : "span", { href, style: `--colour: ${colour}` }, text);
  byId("key").replaceChildren(...scene.key.map(entry));
  byId("caption").textContent = scene.caption;
  byId("left-out").textContent = scene.leftOut;
  byId("values").parentNode.hidden = !scene.links.some((link) => link.value);
  drawing.show(scene);
}

const fileName = () => shortened(view.title, 60);

/** Another method or k keeps the node in view. */
function choose(fits) {
  location.hash = addressOf(covers.find(fits), { node: view.node });
}

/** In a notebook's frame a link would lead to the notebook's address, so it is followed by hand. */
function follow(event) {
  const address = event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!address || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  location.hash = address;
  byId("name").focus({ preventScroll: true });
  scrollTo(0, 0);
}

byId("method").onchange = ({ target }) => choose((cover) => cover.method === target.value);
byId("k").onchange = ({ target }) =>
  choose((cover) => cover.method === place.cover.method && cover.k === Number(target.value));
byId("links").onchange = showScene;
byId("values").onchange = ({ target }) => drawing.showValues(target.checked);
byId("zoom-in").onclick = () => drawing.zoom.by(1.5);
byId("zoom-out").onclick = () => drawing.zoom.by(1 / 1.5);
byId("zoom-reset").onclick = () => drawing.zoom.reset();
for (const format of ["png", "svg"])
  byId(`save-${format}`).onclick = () => savePicture(drawing, scene, fileName(), format);
document.addEventListener("click", follow);
setUpSearch(net, (target) => addressOf(place.cover, target));
addEventListener("hashchange", show);
show();
document.body.removeAttribute("aria-busy");
