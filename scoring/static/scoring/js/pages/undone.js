// After a contest's round was undone: the hands that this phone had not sent, and the offer to put them into the new
// match.
import "./contest.js";
import { isHand } from "../core/game.js";
import { Outbox } from "../core/outbox.js";
import { store } from "../sync/store.js";
import { $, on } from "../ui/dom.js";
import { forgetStranded, handsOf, lineOf } from "../ui/stranded.js";

const outbox = new Outbox(store);
const { sheet } = $("#held").dataset;

addEventListener("pageshow", () => {
  const hands = handsOf(sheet, outbox);
  $("#held ol").replaceChildren(...hands.map(lineOf));
  $("#held").hidden = !hands.length;
});

/** The new sheet has none of the old one's hands or taps, so each hand goes to it as a new entry.
 * @type {(from: string, to: string) => void} */
function carryOver(from, to) {
  const actions = outbox.actions(from);
  for (const [index, { values }] of actions.filter(isHand).entries()) {
    outbox.add(to, "hand", { ...values, number: index + 1, after: 0, seen: "", clash: undefined });
  }
  if (!actions.some(({ kind }) => kind === "rematch")) return;
  outbox.add(to, "rematch", {});
  carryOver(`${from}+`, `${to}+`);
}

on("click", "[data-carry]", ({ dataset: { carry }, pathname }) => {
  if (carry) {
    carryOver(sheet, carry);
    store.keep(`path:${carry}`, pathname);
  }
  forgetStranded(sheet);
});
