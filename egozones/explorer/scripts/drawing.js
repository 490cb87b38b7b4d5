// Draw a scene as SVG, in pixels. Zooming moves the nodes apart while text keeps its size, so more
// names find room. All styles are attributes, so that a saved picture looks the same.
//
// A scene has `nodes`, the `links` to draw, a `key`, a `caption`, and what is `leftOut`. Either it
// `isMap`, and its nodes have a `home`, or it has `allLinks` to lay them out by. A node has a `label`,
// `tip`, `href`, `kind`, `size` and `colours`, and may be `marked`, `prominent` or `dashed`, or have a `rim`. A
// link has a `source`, `target`, `weight`, `tip` and `colour`, and may be `dashed`. It may have an
// arrow `forth` and `back`, and either one `value` or the `values` of those two arrows.

import { INK } from "colours";
import { svg } from "dom";
import { fit, fitMap, layOut } from "layout";
import { lettering } from "lettering";
import { Zoom } from "zoom";

export class Drawing {
  #scene = { nodes: [], links: [] };
  #backings = svg("g", { "pointer-events": "none" });
  #texts = svg("g", { "pointer-events": "none" });
  #showsValues = false;

  constructor(element) {
    this.element = element;
    this.zoom = new Zoom(element, () => this.#paint());
    new ResizeObserver(() => this.#resize()).observe(element);
  }

  show(scene, showsValues) {
    [this.#scene, this.#showsValues] = [scene, showsValues];
    if (!scene.isMap) layOut(scene.nodes, scene.allLinks);
    const weights = scene.links.map((link) => link.weight);
    const [lightest, heaviest] = [Math.min(...weights), Math.max(...weights)];
    const thinnest = scene.isMap || scene.links.length > 400 ? 0.7 : 1.1;
    for (const link of scene.links) {
      link.width =
        thinnest * (1 + 3 * (Math.sqrt((link.weight - lightest) / (heaviest - lightest)) || 0));
      link.element = linkElement(link);
      if (link.forth || link.back)
        link.heads = svg("path", { class: "arrows", fill: link.colour, "pointer-events": "none" });
    }
    for (const node of scene.nodes) Object.assign(node, { element: nodeElement(node), linked: [] });
    for (const { source, target } of scene.links) {
      source.linked.push(target);
      target.linked.push(source);
    }
    const layer = (items, part) => svg("g", {}, ...items.flatMap((item) => item[part] ?? []));
    const { nodes, links } = scene;
    this.element.replaceChildren(
      ...(scene.isMap ? [nodes, links] : [links, nodes]).map((items) => layer(items, "element")),
      this.#backings,
      layer(links, "heads"),
      this.#texts,
    );
    this.#fit();
  }

  /** On paper the drawing is scaled whole, and keeps its zoom. */
  #resize() {
    const { width, height } = this.element.getBoundingClientRect();
    if ((width !== this.width || height !== this.height) && !matchMedia("print").matches)
      this.#fit();
  }

  #fit() {
    ({ width: this.width, height: this.height } = this.element.getBoundingClientRect());
    this.element.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
    (this.#scene.isMap ? fitMap : fit)(this.#scene.nodes, this.width, this.height);
    this.zoom.reset();
    this.#paint();
  }

  #paint() {
    const { nodes, links, isMap } = this.#scene;
    for (const node of nodes) {
      [node.x, node.y] = this.zoom.apply(node.place);
      node.r = node.radius * (isMap ? this.zoom.scale : Math.min(this.zoom.scale ** 0.25, 1.6));
      shapeNode(node);
    }
    links.forEach(shapeLink);
    const { backings, texts } = lettering(
      this.#scene,
      this.#showsValues ? links : [],
      this.width,
      this.height,
    );
    this.#backings.replaceChildren(...backings);
    this.#texts.replaceChildren(...texts);
  }
}

const point = (x, y) => `${x.toFixed(1)},${y.toFixed(1)}`;

/** A disc of radius 10, with a slice for each colour. The tables serve the keyboard. */
function nodeElement({ colours, rim = INK, href, kind, tip }) {
  const around = (turn) =>
    point(10 * Math.sin(2 * Math.PI * turn), -10 * Math.cos(2 * Math.PI * turn));
  const slices = colours.slice(1).map((fill, at) => {
    const [from, to] = [at + 1, at + 2].map((edge) => around(edge / colours.length));
    return svg("path", { d: `M0,0L${from}A10,10 0 0 1 ${to}Z`, fill });
  });
  return svg(
    "a",
    { href, class: `node ${kind}`, tabindex: -1 },
    svg("title", {}, tip),
    svg("circle", { r: 10, fill: colours[0] }),
    ...slices,
    svg("circle", { r: 10, fill: "none", stroke: rim }),
  );
}

/** Scale a disc, but not the width of its rim or its dashes. */
function shapeNode({ element, x, y, r, marked, dashed }) {
  const unscaled = (pixels) => ((10 * pixels) / r).toFixed(2);
  element.setAttribute("transform", `translate(${point(x, y)}) scale(${(r / 10).toFixed(3)})`);
  element.lastChild.setAttribute("stroke-width", unscaled(marked ? 2.5 : dashed ? 1.3 : 0.8));
  if (dashed) element.lastChild.setAttribute("stroke-dasharray", unscaled(3));
}

function linkElement({ colour, width, dashed, opacity, tip }) {
  const paint = { stroke: colour, "stroke-opacity": opacity, "stroke-dasharray": dashed && "4 3" };
  return svg(
    "path",
    { class: "link", "stroke-width": width.toFixed(2), ...paint },
    svg("title", {}, tip()),
  );
}

/** A line from rim to rim, with a triangle at each end that has an arrow. */
function shapeLink({ source, target, forth, back, width, element, heads }) {
  const length = Math.hypot(target.x - source.x, target.y - source.y) || 1;
  const [ux, uy] = [(target.x - source.x) / length, (target.y - source.y) / length];
  const at = (along, across = 0) =>
    point(source.x + along * ux - across * uy, source.y + along * uy + across * ux);
  const [start, end, size] = [source.r + 1, length - target.r - 1, 4.5 + 3 * width];
  const head = (tip, base) => `M${at(tip)}L${at(base, 0.38 * size)}L${at(base, -0.38 * size)}Z`;
  element.setAttribute(
    "d",
    `M${at(back ? start + size : source.r)}L${at(forth ? end - size : length - target.r)}`,
  );
  heads?.setAttribute(
    "d",
    (back ? head(start, start + size) : "") + (forth ? head(end, end - size) : ""),
  );
}
