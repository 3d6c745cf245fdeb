// The rules read fully without this. It keeps the reader's place, switches suits in place, and names the game.
import { setCookie } from "../marquoir/js/site.js";
import { $, $$, on } from "../scoring/js/ui/dom.js";
import { load } from "../scoring/js/store.js";

const READING_LINE = 120;

/** @type {() => string} The anchor of the section being read. The last ones cannot scroll up to the line. */
function currentSection() {
  const top = (/** @type {Element} */ heading) => heading.getBoundingClientRect().top;
  const target = $("article :target");
  if (target && top(target) >= 0 && top(target) < innerHeight) return target.id;
  return $$("article [id]").findLast((heading) => top(heading) < READING_LINE)?.id ?? "";
}

function showSuits() {
  for (const link of $$(".signs a")) link.ariaCurrent = link.dataset.suits === document.documentElement.dataset.suits ? "true" : null;
}

on("click", ".language", (link) => (link.hash = currentSection()));

on("click", ".signs a", (link, event) => {
  event.preventDefault();
  setCookie("suits", link.dataset.suits);
  document.documentElement.dataset.suits = link.dataset.suits;
  showSuits();
});
showSuits();

// Straight to the sheet, which also works with no signal.
const last = load("last");
if (last) {
  Object.assign($("#resume"), { href: last.path, hidden: false });
  $("#resume b").textContent = last.score;
  $("#new-game").classList.remove("main");
}
