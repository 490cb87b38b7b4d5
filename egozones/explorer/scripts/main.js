// Load the data, wire the controls, and show what the address asks for.

import { addressOf, placeAt } from "address";
import { coversOf } from "cover";
import { byId, html } from "dom";
import { Drawing } from "drawing";
import { Network } from "network";
import { savePicture } from "picture";
import { setUpSearch } from "searchbox";
import { recalled, remember } from "state";
import { showTable } from "table";
import { pageData } from "unpack";
import { viewOf, whyNone } from "views";
import { figure, shortened } from "wording";

const data = await pageData();
const covers = coversOf(new Network(data.network), data.covers);
const drawing = new Drawing(byId("drawing"));
const pageTitle = document.title;
let look = { colour: data.colour, values: false }; // a new view starts with that of the last
let place, view, scene;

function show() {
  place = placeAt(location.hash || data.start, covers);
  view = viewOf(place, covers);
  const { cover, problems } = place;
  const { zoom, scroll } = recalled();
  if (!location.hash && !covers[0].count && cover.count)
    problems.push(`${whyNone(covers[0])} The page opens on ${cover.heading}.`);
  document.title = `${view.title} - ${pageTitle}`;
  byId("problems").textContent = problems.join(" ");
  byId("name").textContent = view.title;
  byId("facts").textContent = view.facts;
  byId("method-shown").textContent = cover.heading;
  byId("overview").href = addressOf(cover.levels.find((level) => level.opens));
  byId("trail").replaceChildren(...view.trail.map(piece));
  byId("details").replaceChildren(...view.details.filter(Boolean).flatMap(detail));
  showChoices();
  showListing();
  showScene(recalled().look, zoom);
  byId("rows").scrollTop = scroll ?? 0;
}

const piece = (part) =>
  part.href ? html("a", { href: part.href }, part.text) : html("span", {}, part);

function detail([heading, ...parts]) {
  const pieces = parts.filter(Boolean).map(piece);
  return pieces.length ? [html("dt", {}, heading), html("dd", {}, ...pieces)] : [];
}

/** Fill a menu with [value, text] pairs. One that offers no choice is hidden, unless it says what is shown. */
function offer(id, pairs, chosen) {
  const options = pairs.map(
    ([value, text = value]) => new Option(text, value, false, value === chosen),
  );
  byId(id).replaceChildren(...options);
  byId(id).parentNode.hidden = options.length < (["method", "k"].includes(id) ? 1 : 2);
}

function showChoices() {
  const { cover } = place;
  const methods = new Set(covers.map((each) => each.method));
  const ks = covers
    .filter((each) => each.method === cover.method && each.k)
    .map((each) => [each.k]);
  const levels = cover.levels.map(({ level, count }) => [
    level,
    `${level} (${figure(count)} groups)`,
  ]);
  offer(
    "method",
    [...methods].map((method) => [method]),
    cover.method,
  );
  offer(
    "k",
    ks.sort(([one], [other]) => one - other),
    cover.k,
  );
  offer("level", levels.reverse(), cover.level);
}

function showListing() {
  const listing = view.listings.find(({ title }) => title === recalled().table) ?? view.listings[0];
  const tab = (each) => {
    const text = `${each.title} (${figure(each.size ?? each.rows.length)})`;
    const onclick = () => {
      remember({ table: each.title });
      showListing();
      byId("rows").scrollTo(0, 0);
      byId("tabs").querySelector("[aria-pressed=true]").focus();
    };
    return html("button", { "aria-pressed": each === listing, onclick }, text);
  };
  byId("tabs").replaceChildren(...view.listings.map(tab));
  showTable(listing, fileName(listing.title));
}

function showScene(changes, zoom) {
  look = { ...look, ...changes };
  remember({ look });
  const names = Object.keys(view.scenes);
  const name = look[names.join()] ?? names[0]; // each menu keeps its own choice
  scene = view.scenes[name](look.colour);
  const colours = scene.colourings?.map((colouring) => [colouring.name]) ?? [];
  const entry = ({ text, colour, href }) =>
    html(
      href ? "a" : colour ? "span" : "b",
      { href, style: colour && `--colour: ${colour}` },
      text,
    );
  offer(
    "links",
    names.map((each) => [each]),
    name,
  );
  offer("colour", [["", "plain"], ...colours], look.colour);
  byId("key").replaceChildren(...scene.key.map(entry));
  byId("caption").textContent = scene.caption;
  byId("left-out").textContent = scene.leftOut;
  byId("values").checked = look.values;
  byId("values").parentNode.hidden = !scene.links.some((link) => link.value || link.values);
  drawing.show(scene, look.values);
  if (zoom) drawing.zoom.set(zoom);
}

/** Files that differ in content differ in name. */
const fileName = (what) =>
  [shortened(pageTitle, 40), shortened(place.cover.heading, 40), view.subject, what].join(" - ");

function save(format) {
  const [shown, colour] = [byId("links").value, byId("colour").value];
  const name = fileName(colour ? `${shown} by ${shortened(colour, 30)}` : shown);
  const heading = { title: view.title, subtitle: `${pageTitle}: ${place.cover.heading}` };
  savePicture(drawing, { ...scene, ...heading }, name, format);
}

/** Another method, k or level keeps the node in view. */
function choose(fits) {
  go(addressOf(covers.find(fits), { node: view.node }));
}

function go(address) {
  remember({ zoom: drawing.zoom.get(), scroll: byId("rows").scrollTop });
  location.hash = address;
}

/** In a notebook's frame a link would lead to the notebook's address, so it is followed by hand. */
function follow(event) {
  const address = event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!address || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  go(address);
  byId("name").focus({ preventScroll: true });
  scrollTo(0, 0);
}

const onChoice = (id, act) => (byId(id).onchange = ({ target }) => act(target.value));
onChoice("method", (method) =>
  choose(
    (cover) => cover.method === method && cover[view.node === undefined ? "opens" : "isChosen"],
  ),
);
onChoice("k", (k) => choose((cover) => cover.method === place.cover.method && cover.k === +k));
onChoice("level", (level) => choose((cover) => cover === place.cover.levels[level]));
onChoice("links", (name) => showScene({ [Object.keys(view.scenes).join()]: name }));
onChoice("colour", (colour) => showScene({ colour }, drawing.zoom.get()));
onChoice("values", () => showScene({ values: byId("values").checked }, drawing.zoom.get()));
byId("zoom-in").onclick = () => drawing.zoom.by(1.5);
byId("zoom-out").onclick = () => drawing.zoom.by(1 / 1.5);
byId("zoom-reset").onclick = () => drawing.zoom.reset();
for (const format of ["png", "svg"]) byId(`save-${format}`).onclick = () => save(format);
document.addEventListener("click", follow);
setUpSearch(() => place.cover);
addEventListener("hashchange", show);
show();
document.body.removeAttribute("aria-busy");
