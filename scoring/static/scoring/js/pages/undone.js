// After a contest's round was undone: the hands that this phone had not sent, and the offer to put them into the new
// match.
import "./contest.js";
import { isHand } from "../core/game.js";
import { Outbox } from "../core/outbox.js";
import { store } from "../sync/store.js";
import { $, on } from "../ui/dom.js";
import { forgetStranded, lineOf } from "../ui/stranded.js";

const outbox = new Outbox(store);
const { sheet } = $("#held").dataset;
const unsentHands = () => outbox.actions(sheet).filter(isHand);

addEventListener("pageshow", () => {
  const hands = unsentHands();
  $("#held ol").replaceChildren(...hands.map(lineOf));
  $("#held").hidden = !hands.length;
});

// The new sheet has none of the old one's hands or taps, so each hand goes to it as a new entry.
on("click", "[data-carry]", ({ dataset: { carry }, pathname }) => {
  for (const [index, { values }] of (carry ? unsentHands() : []).entries()) {
    outbox.add(carry, "hand", { ...values, number: index + 1, after: 0, seen: "", clash: undefined });
    store.keep(`path:${carry}`, pathname);
  }
  forgetStranded(sheet);
});
