// The primiera calculator on its own.
import { $, on } from "../../marquoir/js/site.js";
import { makeRoom, showPrimiera, showSide, toggle, turnToNextSide } from "./calculator.js";
import { complete } from "./engine.js";
import { fill, read } from "./fields.js";

const form = $("#calculator");
const sides = +form.dataset.sides;
const given = read(form);

function show() {
  const rules = form.elements.missing_suit_zero.checked ? "missing_suit_zero" : "plain";
  const all = complete(given, sides, rules);
  fill(form, given, all);
  turnToNextSide(form, all, sides);
  showPrimiera(form, all, sides, rules);
  // The language switch takes the cards along.
  const query = new URLSearchParams({ sides, ...given, ...(rules === "plain" ? {} : { [rules]: "on" }) });
  const link = $(".language");
  link.search = new URLSearchParams({ next: `${link.dataset.place.split("?")[0]}?${query}` });
}

on("click", ".suit input", (radio, event) => {
  toggle(given, radio, event);
  makeRoom(given, radio.name, sides);
  $(".error").textContent = "";
  show();
});
on("click", "[data-tab]", (tab) => showSide(form, +tab.dataset.tab));
on("change", "[type=checkbox]", show);
show();
