const folds = [...document.querySelectorAll("details")];
const unfolded = () => folds.map((fold) => fold.open);
const unfold = (open) => folds.forEach((fold, at) => (fold.open = open[at]));

// A link opens what it leads to.
function reveal(hash = "") {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  for (let part = target; part; part = part.parentElement) {
    if (part.tagName === "DETAILS") part.open = true;
  }
  if (target?.id === "networks") target.nextElementSibling.open = true;
  return target;
}

// Back, forward and reload return to the reader's place, with the same parts open.
history.scrollRestoration = "manual";
const remember = () => history.replaceState({ open: unfolded(), top: scrollY }, "");
function arrive() {
  if (!history.state) return reveal(location.hash)?.scrollIntoView();
  unfold(history.state.open);
  scrollTo(0, history.state.top);
}
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link) remember();
  reveal(link?.hash);
});
addEventListener("scrollend", remember);
addEventListener("load", arrive);
addEventListener("popstate", arrive);

// Printing opens everything.
let beforePrint;
addEventListener("beforeprint", () => {
  beforePrint = unfolded();
  unfold(folds.map(() => true));
});
addEventListener("afterprint", () => unfold(beforePrint));

// Each picture is saved from the page. Other files are offered if one of the folder's is there.
for (const link of document.querySelectorAll("a.picture")) {
  link.href = link.closest("figure").querySelector("img").src;
}
const probe = new Image();
probe.onload = () => {
  document.body.classList.add("in-folder");
  for (const link of document.querySelectorAll("[data-href]")) link.href = link.dataset.href;
};
probe.src = document.body.dataset.probe;

// An arrow marks a table or a figure that goes on to the right.
for (const box of document.querySelectorAll(".wide")) {
  const mark = () => box.classList.toggle("more", box.scrollWidth - box.scrollLeft > box.clientWidth + 1);
  box.addEventListener("scroll", mark);
  new ResizeObserver(mark).observe(box);
}
