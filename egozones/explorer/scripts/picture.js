// Save the drawing as it stands, with its title above it and its key and caption below.

import { INK, WHITE } from "colours";
import { download, html, svg } from "dom";
import { FONT_SIZE, textWidth, wrapped } from "lettering";
import { sum } from "lists";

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
  const room = 0.88 * width; // with some to spare for a wider font
  const paragraph = (text, bold) =>
    wrapped(text.split(" ").filter(Boolean), room, (word) => textWidth(`${word} `, bold)).map(
      (row) => [svg("text", { "font-weight": bold ? "bold" : undefined }, row.join(" "))],
    );
  const above = [...paragraph(scene.title, true), ...paragraph(scene.subtitle)];
  const below = [
    ...wrapped(scene.key, room, entryWidth).map(keyRow),
    ...paragraph(`${scene.caption} ${scene.leftOut}`),
  ];
  const top = LINE * above.length + MARGIN;
  const whole = top + height + LINE * below.length + MARGIN;
  const block = (rows, y) => [
    svg("rect", { y, width, height: LINE * rows.length + MARGIN, fill: WHITE }),
    ...rows.map((row, at) =>
      svg("g", { transform: `translate(${MARGIN},${y + LINE * (at + 1)})`, fill: INK }, ...row),
    ),
  ];
  const font = { "font-family": "sans-serif", "font-size": FONT_SIZE };
  return svg(
    "svg",
    { width, height: whole, viewBox: `0 0 ${width} ${whole}`, ...font },
    svg("title", {}, scene.title),
    svg("rect", { width, height: whole, fill: WHITE }),
    svg("g", { transform: `translate(0,${top})` }, ...layers),
    ...block(above, 0),
    ...block(below, top + height),
  );
}

const entryWidth = ({ text, colour }) => textWidth(text) + (colour ? 34 : 12);

const keyRow = (row) =>
  row.flatMap(({ text, colour }, at) => {
    const x = sum(row.slice(0, at), entryWidth);
    if (!colour) return svg("text", { x }, text);
    return [
      svg("circle", { cx: x + 6, cy: -4.5, r: 6, fill: colour, stroke: INK, "stroke-width": 0.5 }),
      svg("text", { x: x + 17 }, text),
    ];
  });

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
