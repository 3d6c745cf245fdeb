// The primiera calculator: the guide on its own. The address holds the cards, so nothing is stored.
import "./other.js";
import { problemsOf } from "../core/checks.js";
import { answered } from "../core/guide.js";
import { bestField, ofKind, range, tableOf } from "../core/table.js";
import { Guide } from "../form/guide.js";
import { $, $$, on, write } from "../ui/dom.js";
import { comeBackWith } from "../ui/place.js";
import { given, say, sayProblem } from "../ui/words.js";

/** @import { Fields } from "../core/table.js" */

const asked = new URLSearchParams(location.search);
const sideCount = range(2, 6).find((count) => count === Number(asked.get("sides"))) ?? 2;
const players = range(1, sideCount).map((seat) => say("player", { seat }));
const lenient = $("#options [name=missing_suit_zero]");
lenient.checked = ["on", "true", "1"].includes(asked.get(lenient.name)?.toLowerCase() ?? "");

function calculatorTable() {
  const table = tableOf(given.scheme, sideCount, lenient.checked ? lenient.name : "plain");
  return { ...table, points: ofKind(table, "primiera") };
}

/** An address may hold any cards. If they cannot all be true, none is kept: the rest could name a false winner.
 * @returns {[Fields, string]} */
function cardsInAddress() {
  const table = calculatorTable();
  const known = table.sides.flatMap((side) => table.suits.map((suit) => bestField(side, suit)));
  let fields = {};
  for (const [name, written] of asked) {
    const value = written.trim().toLowerCase();
    if (!known.includes(name) || !(table.scale.has(value) || value === "none")) continue;
    fields = answered(fields, { name, value });
  }
  const [problem] = problemsOf(fields, table, true);
  return problem ? [{}, sayProblem(problem, players)] : [fields, ""];
}

let [cards, complaint] = cardsInAddress();
const calculator = new Guide(
  {
    look: () => ({ fields: cards, table: calculatorTable(), names: players }),
    enter(fields) {
      cards = fields;
      showCalculator();
    },
  },
  true,
);

function showCalculator() {
  const game = $("#options [name=game]").value;
  const rule = (lenient.checked ? `&${lenient.name}=on` : "") + (game === "scopa" ? "" : `&game=${game}`);
  const query = `?${new URLSearchParams({ sides: `${sideCount}`, ...cards })}${rule}`;
  history.replaceState(null, "", query);
  comeBackWith(query);
  for (const link of $$("a[data-sides]")) {
    link.search = `sides=${link.dataset.sides}${rule}`;
    link.setAttribute("aria-current", +link.dataset.sides === sideCount);
  }
  document.body.dataset.sides = `${sideCount}`;
  calculator.show();
  write($("#guide .error"), complaint);
  complaint = "";
}

on("change", "#options input", showCalculator);
showCalculator();
