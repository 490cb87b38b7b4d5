// A link opens what it leads to, and printing opens everything.
function reveal(hash = "") {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  for (let part = target; part; part = part.parentElement) {
    if (part.tagName === "DETAILS") part.open = true;
  }
  if (target?.id === "networks") target.nextElementSibling.open = true;
  return target;
}
addEventListener("click", (event) => reveal(event.target.closest("a[href^='#']")?.hash));
for (const name of ["load", "hashchange"]) {
  addEventListener(name, () => reveal(location.hash)?.scrollIntoView());
}

const folded = [];
addEventListener("beforeprint", () => {
  folded.push(...document.querySelectorAll("details:not([open])"));
  for (const part of folded) part.open = true;
});
addEventListener("afterprint", () => {
  for (const part of folded.splice(0)) part.open = false;
});
