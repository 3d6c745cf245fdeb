// The rules read fully without this. It keeps the reader's place, unfolds what a link leads to, and knows the way back.
import "./other.js";
import { cookie } from "../sync/store.js";
import { $, $$, on } from "../ui/dom.js";
import { lastPlace } from "../ui/place.js";

const READING_LINE = 120;

/** @type {() => string} The anchor of the section being read. The last ones cannot scroll up to the line. */
function currentSection() {
  const top = (/** @type {Element} */ heading) => heading.getBoundingClientRect().top;
  const target = $("article :target");
  if (target && top(target) >= 0 && top(target) < innerHeight) return target.id;
  return $$("article [id]").findLast((heading) => top(heading) < READING_LINE)?.id ?? "";
}

/** A link to a folded subject opens on it. */
function unfoldTarget() {
  const fold = document.getElementById(location.hash.slice(1))?.closest("details");
  if (!fold) return;
  fold.open = true;
  fold.scrollIntoView();
}

function showWayBack() {
  const place = lastPlace();
  if (!place) return;
  Object.assign($("#resume"), { href: place.path, hidden: false });
  $("#resume").classList.toggle("to-calculator", place.path.includes("/primiera/"));
  $("#resume b").textContent = place.score;
  $("#new-game").classList.remove("main");
}

/** The service worker's copy of this page may be older than the table's house rules. */
function linkToTablesMemo() {
  const rules = cookie($("#to-memo").dataset.cookie);
  $("#to-memo").search = rules ? `house_rules=${rules}` : "";
}

on("click", ".language, .menu .cards a", (link) => {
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
