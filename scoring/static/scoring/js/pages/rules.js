// The rules read fully without this. It keeps the reader's place, switches suits in place, and knows the way back.
import "./other.js";
import { $, $$, on } from "../ui/dom.js";
import { lastPlace } from "../ui/way-back.js";

const READING_LINE = 120;
const WEEK = 7 * 24 * 3600;

/** @type {() => string} The anchor of the section being read. The last ones cannot scroll up to the line. */
function currentSection() {
  const top = (/** @type {Element} */ heading) => heading.getBoundingClientRect().top;
  const target = $("article :target");
  if (target && top(target) >= 0 && top(target) < innerHeight) return target.id;
  return $$("article [id]").findLast((heading) => top(heading) < READING_LINE)?.id ?? "";
}

function showSuits() {
  const { suits } = document.documentElement.dataset;
  for (const link of $$(".signs a")) link.setAttribute("aria-current", link.dataset.suits === suits);
}

function showWayBack() {
  const place = lastPlace();
  if (!place) return;
  Object.assign($("#resume"), { href: place.path, hidden: false });
  $("#resume").classList.toggle("to-calculator", place.path.includes("/primiera/"));
  $("#resume b").textContent = place.score;
  $("#new-game").classList.remove("main");
}

on("click", ".language", (link) => {
  link.hash = currentSection();
});

on("click", ".signs a", (link, event) => {
  event.preventDefault();
  const secure = location.protocol === "https:" ? ";secure" : "";
  // Safari ends a script's cookie after a week. This one only stands in, until the server's comes.
  // biome-ignore lint/suspicious/noDocumentCookie: older phones have no Cookie Store.
  document.cookie = `suits=${link.dataset.suits};path=/;max-age=${WEEK};samesite=lax${secure}`;
  fetch(link.href, { redirect: "manual", keepalive: true }).catch(() => {});
  document.documentElement.dataset.suits = link.dataset.suits;
  showSuits();
});
showSuits();
showWayBack();
addEventListener("pageshow", showWayBack);
