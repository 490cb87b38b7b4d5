// Make elements. Users' text enters the page only here, as text and never as markup.

const NOT_IN_XML = /[\0-\x08\v\f\x0E-\x1F\p{Surrogate}\uFFFE\uFFFF]/gu;

export const byId = (id) => document.getElementById(id);

export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export function svg(tag, attributes, ...children) {
  const savable = children.map((child) =>
    typeof child === "string" ? child.replace(NOT_IN_XML, "�") : child,
  );
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, savable);
}

/** A function is a handler, as in `onclick`. Attributes without a value are left out. */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
