// The primiera calculator on its own.
import "../../marquoir/js/site.js";
import { $, on } from "./ui/dom.js";
import { showPrimiera, showSide, tapCard, turnToNextSide } from "./calculator.js";
import { complete } from "./engine.js";
import { fill, read } from "./fields.js";

const form = $("#calculator");
const sides = +form.dataset.sides;
const given = read(form);
/** @type {(fields: import("./engine.js").Fields) => import("./engine.js").Fields} */
const completed = (fields) => complete(fields, sides, "plain");

function show() {
  const rules = form.elements.missing_suit_zero.checked ? "missing_suit_zero" : "plain";
  const all = completed(given);
  fill(form, given, all);
  showPrimiera(form, all, sides, rules);
  // The language switch takes the cards along.
  const query = new URLSearchParams({ sides, ...given, ...(rules === "plain" ? {} : { [rules]: "on" }) });
  const link = $(".language");
  link.search = new URLSearchParams({ next: `${link.dataset.place.split("?")[0]}?${query}` });
}

on("click", ".suit input", (radio, event) => {
  tapCard(given, radio, event, completed);
  $(".error").textContent = "";
  show();
});
on("click", "[data-tab]", (tab) => showSide(form, +tab.dataset.tab));
on("change", "[type=checkbox]", show);
turnToNextSide(form, completed(given), sides);
show();
