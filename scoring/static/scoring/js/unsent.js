// Showing what is not yet sent: provisional totals and winner, and a card for each hand or refusal.
import { $, $$, on } from "../../marquoir/js/site.js";
import { sheet, state } from "./live.js";
import { drop, find, flush, moveLater, offline, put, resend, tell } from "./outbox.js";
import { pointsOf } from "./provisional.js";
import { say, write } from "./words.js";

/** @typedef {import("./outbox.js").Action} Action */
/** @typedef {import("./provisional.js").Game} Game */

const MAX_TARGET = 200;
/** @type {Action[]} */
let shown = [];
let cardsShown = "";
/** @type {Action | undefined} */
let discarded;

/** @type {(element: Element) => Action | undefined} The action whose card this element is in. */
export const actionAt = (element) => find(shown.find(({ id }) => id === element.closest(".unsent").dataset.id));

/** @type {(game: Game) => void} */
function showBoard(game) {
  const dealing = ((game.dealer - 1) % game.names.length) + 1;
  $$(".tile").forEach((tile, index) => {
    const scopas = Object.values(game.taps).filter((side) => side === index + 1).length;
    write($(".provisional", tile), game.provisional ? game.totals[index] : "");
    write($(".stars", tile), scopas ? `★${scopas}` : "");
    Object.assign($("progress", tile), { max: game.target, value: game.totals[index] });
    tile.classList.toggle("won", game.winner === index + 1);
    tile.classList.toggle("dealing", !game.winner && dealing === index + 1);
  });
  write($(".dealer"), game.winner ? "" : say("deals", { name: game.seats[game.dealer - 1] }));
  write($("#status b"), game.winner ? say("over") : say("hand", game));
  write($("#status span"), say("target", game));
}

/** @type {(game: Game) => void} */
function showOutcome({ provisional, winner, totals, target, names }) {
  const top = Math.max(...totals);
  const further = Math.floor((Math.max(target, top) - 1) / 10) * 10 + 11;
  const playOn = $("#unsent [data-play-on]");
  $("#unsent").hidden = !provisional;
  $("#unsent .victory").hidden = $("#unsent .after").hidden = !winner;
  $("#unsent .level").hidden = !!winner || top < target;
  write($("#unsent bdi"), names[winner - 1] ?? "");
  write(playOn, say("play-on", { target: further }));
  Object.assign(playOn, { value: further, hidden: further > MAX_TARGET });
}

/** @type {(action: Action) => HTMLElement} */
function card(action) {
  const { id, kind, values, refusal } = action;
  const element = $("#unsent-card").content.firstChild.cloneNode(true);
  element.dataset.id = id;
  for (const label of $$("[data-kind]", element)) label.hidden = label.dataset.kind !== kind;
  $("[data-correct]", element).hidden = kind !== "hand";
  if (kind === "hand") {
    write($("b", element), say("hand", values));
    write($(".running", element), pointsOf(action).map((points, index) => `${state.names[index]} +${points}`).join(" · "));
  }
  write($(".error", element), Object.values(refusal?.errors ?? {}).join(" "));
  if (refusal?.question) {
    $(".row", element).insertAdjacentHTML("beforebegin", `<div class="question" role="alert">${refusal.question}</div>`);
    $(".row:has([data-discard])", element).hidden = true;
  }
  return element;
}

/** @type {(game: Game) => void} */
export function showUnsent(game) {
  const { classList } = document.body;
  const cards = game.unsent.filter(({ kind, refusal }) => refusal || kind === "hand" || kind === "rematch");
  classList.toggle("has-unsent", cards.length > 0 || (offline && game.unsent.length > 0));
  classList.toggle("provisional-game", game.provisional);
  classList.toggle("next-game", game.id !== sheet);
  showBoard(game);
  showOutcome(game);

  // Cards are rebuilt only when they change, or a tap on one could land on nothing.
  const now = JSON.stringify([state.names, cards.map((action) => [action.id, { ...action.refusal, revision: 0 }])]);
  shown = cards;
  if (now === cardsShown) return;
  cardsShown = now;
  const waiting = cards.filter(({ refusal }) => !refusal).reverse();
  $("#refused").replaceChildren(...cards.filter(({ refusal }) => refusal).map(card));
  $("#waiting div").replaceChildren(...waiting.map(card));
  $("#waiting").hidden = !waiting.length;
}

/** @type {(action?: Action) => void} */
export function offerUndo(action) {
  discarded = action;
  $("#discarded").hidden = !action;
}

on("click", ".unsent .question button", (button) => {
  const action = actionAt(button);
  if (action) resend({ ...action, values: { ...action.values, [button.name]: button.value } });
});

on("click", "[data-discard]", (button) => {
  const action = actionAt(button);
  if (!action) return;
  drop(action);
  if (action.kind === "hand") moveLater(action, action.serial - 1);
  offerUndo(action);
  tell();
  flush();
});

on("click", "[data-undo]", () => {
  if (discarded.kind === "hand") moveLater({ ...discarded, serial: discarded.serial - 1 }, discarded.serial);
  put(discarded);
  offerUndo();
  tell();
  flush();
});
