// Save the drawing as it stands, with its key and caption below it.

import { INK } from "colours";
import { download, html, svg } from "dom";
import { FONT_SIZE, textWidth } from "lettering";

const MARGIN = 12;
const LINE = 1.5 * FONT_SIZE;
const PNG_SCALE = 3;

export async function savePicture(drawing, scene, name, format) {
  const picture = standalone(drawing, scene);
  const blob = new Blob([new XMLSerializer().serializeToString(picture)], {
    type: "image/svg+xml",
  });
  download(format === "svg" ? blob : await asPng(blob), `${name}.${format}`);
}

function standalone({ element, width, height }, scene) {
  const layers = [...element.cloneNode(true).children];
  for (const link of layers.flatMap((layer) => [...layer.querySelectorAll("a")])) {
    // Some programs take a link for text, and the address means nothing outside the page.
    link.replaceWith(svg("g", { transform: link.getAttribute("transform") }, ...link.children));
  }
  const words = `${scene.caption} ${scene.leftOut}`.split(" ").filter(Boolean);
  const rows = [
    ...wrapped(scene.key, width, (entry) => textWidth(entry.text) + 40).map(keyRow),
    ...wrapped(words, width, (word) => textWidth(`${word} `)).map(textRow),
  ];
  const whole = height + LINE * rows.length + MARGIN;
  return svg(
    "svg",
    {
      width,
      height: whole,
      viewBox: `0 0 ${width} ${whole}`,
      "font-family": "sans-serif",
      "font-size": FONT_SIZE,
    },
    svg("rect", { width, height: whole, fill: "#FFFFFF" }),
    ...layers,
    svg("rect", { y: height, width, height: whole - height, fill: "#FFFFFF" }),
    ...rows.map((row, at) =>
      svg(
        "g",
        { transform: `translate(${MARGIN},${height + LINE * (at + 1)})`, fill: INK },
        ...row,
      ),
    ),
  );
}

/** Break items into rows of [item, x], with room to spare for a wider font. */
function wrapped(items, width, widthOf) {
  const rows = [];
  let x = Infinity;
  for (const item of items) {
    if (x + widthOf(item) > 0.88 * width) {
      rows.push([]);
      x = 0;
    }
    rows.at(-1).push([item, x]);
    x += widthOf(item);
  }
  return rows;
}

const textRow = (row) => [svg("text", {}, row.map(([word]) => word).join(" "))];

const keyRow = (row) =>
  row.flatMap(([{ text, colour }, x]) => [
    svg("circle", { cx: x + 6, cy: -4.5, r: 6, fill: colour, stroke: INK, "stroke-width": 0.5 }),
    svg("text", { x: x + 17 }, text),
  ]);

async function asPng(blob) {
  const image = html("img", { src: URL.createObjectURL(blob) });
  await image.decode();
  const canvas = html("canvas", {
    width: PNG_SCALE * image.width,
    height: PNG_SCALE * image.height,
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
