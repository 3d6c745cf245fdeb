// The rules read fully without this. It keeps the reader's place, unfolds what a link leads to, and knows the way back.
import "./other.js";
import { cookie } from "../sync/store.js";
import { $, $$, on } from "../ui/dom.js";
import { lastPlace } from "../ui/place.js";

const READING_LINE = 120;

/** @type {() => string} The anchor of the section being read. The last ones cannot scroll up to the line. */
function currentSection() {
  const top = (/** @type {Element} */ heading) => heading.getBoundingClientRect().top;
  const inSight = (/** @type {Element} */ part) =>
    top(part) < innerHeight && part.getBoundingClientRect().bottom > 0;
  const opened = $$("article details[open]").filter(inSight);
  const target = $("article :target");
  if (opened.length) return $("[id]", opened.find((fold) => top(fold) >= 0) ?? opened[0]).id;
  if (target && !target.closest("details") && inSight(target)) return target.id;
  // A folded subject would open, so it is not named.
  return $$("article [id]:not(details *)").findLast((heading) => top(heading) < READING_LINE)?.id ?? "";
}

/** A link to a folded subject opens on it. */
function unfoldTarget() {
  const fold = document.getElementById(location.hash.slice(1))?.closest("details");
  if (!fold) return;
  fold.open = true;
  fold.scrollIntoView();
}

function showWayBack() {
  const fromCalculator =
    document.referrer.startsWith(location.origin) && document.referrer.includes("/primiera/");
  const place = fromCalculator ? { path: document.referrer, score: "" } : lastPlace();
  if (!place) return;
  Object.assign($("#resume"), { href: place.path, hidden: false });
  $("#resume").classList.toggle("to-calculator", fromCalculator);
  $("#resume b").textContent = place.score;
  $("#new-game").classList.remove("main");
}

/** The service worker's copy of this page may be older than the table's house rules. */
function linkToTablesMemo() {
  const rules = cookie($("#to-memo").dataset.cookie);
  $("#to-memo").search = rules ? `house_rules=${rules}` : "";
}

on("click", "[data-place]", (link) => {
  link.hash = currentSection();
});
addEventListener("beforeprint", () => {
  for (const fold of $$("article details")) fold.open = true;
});
addEventListener("hashchange", unfoldTarget);
unfoldTarget();
showWayBack();
addEventListener("pageshow", showWayBack);
addEventListener("pageshow", linkToTablesMemo);
