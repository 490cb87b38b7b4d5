// Hand all rows of a table to a spreadsheet, in which text stays text.

import { download } from "dom";
import { counted } from "wording";

const FORMULA = /^\s*[=+@-]/;
const SIGNED_NUMBER = /^[-+]\d+(\.\d+)?$/;

function field(value) {
  if (typeof value !== "string") return value ?? "";
  const text = FORMULA.test(value) && !SIGNED_NUMBER.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function delimited(columns, rows, separator) {
  const line = (value) => columns.map((column) => field(value(column))).join(separator) + "\r\n";
  const body = Array.from(rows, (row) => line((column) => column.value(row)));
  return line((column) => column.name) + body.join("");
}

/** The byte order mark tells Excel that the file is UTF-8. */
export function saveRows(columns, rows, name) {
  download(
    new Blob(["\uFEFF", delimited(columns, rows, ",")], { type: "text/csv" }),
    `${name}.csv`,
  );
}

/** Copy, and return what to tell the reader. `navigator.clipboard` is missing on plain HTTP. */
export function copyRows(columns, rows) {
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", delimited(columns, rows, "\t"));
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  return copied
    ? `Copied ${counted(rows.length, "row")}.`
    : "The browser refused to copy. Save the table instead.";
}
