// On the home page: hands that this phone could not send, because their link was replaced or their sheet deleted.
import { isHand } from "../core/game.js";
import { pointsOf } from "../core/points.js";
import { tableOf } from "../core/table.js";
import { isScopas } from "../core/taps.js";
import { strandedSheets } from "../sync/courier.js";
import { store } from "../sync/store.js";
import { $, make } from "./dom.js";
import { given, nameOf, say } from "./words.js";

/** @import { Action, Outbox } from "../core/outbox.js" */

/** @type {(sheet: string, outbox: Outbox) => Action[]} Those of its unsent rematches too. */
export function handsOf(sheet, outbox) {
  const actions = outbox.actions(sheet);
  const later = actions.some(({ kind }) => kind === "rematch") ? handsOf(`${sheet}+`, outbox) : [];
  return [...actions.filter(isHand), ...later];
}

/** @type {(hand: Action) => HTMLElement} */
export function lineOf({ game, values }) {
  /** @type {string[] | undefined} */
  const names = store.load(`names:${game.replace(/\+*$/, "")}`);
  const sides = names?.length ?? Object.keys(values).filter(isScopas).length;
  const points = pointsOf(values, tableOf(given.scheme, sides, values.house_rules));
  const known = names ?? points.map((_, index) => say("player", { seat: index + 1 }));
  const scores = points.flatMap((count, index) => [" · ", nameOf(index + 1, known), `\u00a0+${count}`]);
  return make("li", {}, make("b", {}, say("hand", { number: values.number })), scores);
}

/** @param {string} sheet */
export function forgetStranded(sheet) {
  for (const kind of ["series", "names", "path", "undone"]) store.forget(`${kind}:${sheet}`);
  store.names(sheet).forEach(store.forget);
}

/** @param {Outbox} outbox */
export function showStranded(outbox) {
  const cards = strandedSheets().flatMap((sheet) => {
    const hands = handsOf(sheet, outbox);
    if (!hands.length) return [];
    const card = $("#stranded-card").content.firstElementChild.cloneNode(true);
    $("ol", card).append(...hands.map(lineOf));
    const undone = store.load(`undone:${sheet}`);
    Object.assign($("a", card), { hidden: !undone, href: undone ?? "" });
    $("a + p", card).hidden = !!undone;
    $("button", card).onclick = () => {
      forgetStranded(sheet);
      card.remove();
    };
    return [card];
  });
  $("#stranded").replaceChildren(...cards);
}
