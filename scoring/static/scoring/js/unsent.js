// Showing what is not yet sent: provisional totals and winner, and a card for each hand or refusal.
import "../../marquoir/js/site.js";
import { $, $$, write } from "./ui/dom.js";
import { toNumber } from "./engine.js";
import { sheet, state } from "./live.js";
import { actions, amend, find, held, offline } from "./outbox.js";
import { pointsOf } from "./provisional.js";
import { removed } from "./removal.js";
import { say } from "./words.js";

/** @typedef {import("./outbox.js").Action} Action */
/** @typedef {import("./provisional.js").Game} Game */

const MAX_TARGET = 200;
/** @type {Action[]} */
let shown = [];
let cardsShown = "";

/** @type {(element: Element) => Action | undefined} The action whose card this element is in. */
export function actionAt(element) {
  const action = shown.find(({ id }) => id === element.closest(".unsent").dataset.id);
  return removed.has(action) ? action : find(action);
}

/** Scopas that the scorer adds go into the entry itself, where totals and corrections see them.
 * @type {(hand: Action, answer: HTMLButtonElement) => Action} */
export function answered(hand, { name, value }) {
  const values = { ...hand.values };
  if (name !== "add_taps") return { ...hand, values: { ...values, [name]: value } };
  for (const tap of value.split(" ").filter((id) => state.taps[id])) {
    const field = `scopas_${state.taps[tap]}`;
    values[field] = `${(toNumber(values[field]) ?? 0) + 1}`;
    values.seen += ` ${tap}`;
  }
  return amend(hand, values);
}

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

/** @type {(action: Action, playing: string) => HTMLElement} `playing` is the id of the game on the screen. */
function card(action, playing) {
  const { id, game, kind, values } = action;
  const gone = removed.has(action);
  const refusal = gone ? undefined : action.refusal;
  const element = $("#unsent-card").content.firstChild.cloneNode(true);
  element.dataset.id = id;
  for (const label of $$("[data-kind]", element)) label.hidden = label.dataset.kind !== kind;
  element.classList.toggle("gone", gone);
  $("mark", element).hidden = game === playing || kind === "rematch";
  $("[data-correct]", element).hidden = gone || kind !== "hand";
  $("[data-discard]", element).hidden = gone || (kind === "rematch" && actions(`${game}+`).length > 0);
  $("[data-undo]", element).hidden = !gone;
  if (kind === "hand") {
    write($("b", element), say("hand", values));
    write($(".running", element), pointsOf(action).map((points, index) => `${state.names[index]} +${points}`).join(" · "));
  }
  const titled = (/** @type {string[]} */ [point, error]) => [$(`#title-${point}`)?.textContent.trim(), error].filter(Boolean).join(" · ");
  write($(".error", element), Object.entries(refusal?.errors ?? {}).map(titled).join(" "));
  if (refusal?.question) {
    $(".row", element).insertAdjacentHTML("beforebegin", `<div class="question" role="alert">${refusal.question}</div>`);
    $(".row:has([data-discard])", element).hidden = true;
  }
  return element;
}

/** @type {(game: Game) => void} */
function showCards({ id: playing, unsent }) {
  const real = unsent.filter(({ id, kind, refusal }) => id !== held && (refusal || kind === "hand" || kind === "rematch"));
  const { classList } = document.body;
  classList.toggle("has-unsent", real.length > 0 || (offline && unsent.length > 0));
  classList.toggle("has-refused", real.some(({ refusal }) => refusal));
  shown = [...real, ...removed].sort((a, b) => b.order - a.order);

  // Cards are rebuilt only when they change, or a tap on one could land on nothing.
  const refusals = shown.map((action) => [action.id, removed.has(action), { ...action.refusal, revision: 0 }]);
  const now = JSON.stringify([playing, state.names, refusals, actions(`${sheet}+`).length > 0]);
  if (now === cardsShown) return;
  cardsShown = now;
  const waiting = shown.filter(({ refusal }) => !refusal);
  $("#refused").replaceChildren(...shown.filter(({ refusal }) => refusal).map((action) => card(action, playing)));
  $("#waiting div").replaceChildren(...waiting.map((action) => card(action, playing)));
  $("#waiting").hidden = !waiting.length;
}

/** @type {(game: Game) => void} */
export function showUnsent(game) {
  document.body.classList.toggle("provisional-game", game.provisional);
  document.body.classList.toggle("next-game", game.id !== sheet);
  showBoard(game);
  showOutcome(game);
  showCards(game);

  // The answer about an unsent hand settles its scopas too, so they are not asked about apart.
  const counted = game.unsent.flatMap(({ kind, values }) => (kind === "hand" ? values.seen.split(" ") : []));
  for (const question of $$("[data-tap]")) question.hidden = counted.includes(question.dataset.tap);

  // Each game's page sends its own outbox.
  const other = $$("#series [data-sheet]").find(({ dataset }) => actions(dataset.sheet).length);
  Object.assign($("#elsewhere"), { hidden: !other, href: other?.href ?? "" });
}
