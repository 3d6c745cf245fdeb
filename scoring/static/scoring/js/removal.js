// Removing something from the outbox, and putting it back.
import { sheet, state } from "./live.js";
import { actions, drop, moveLater, put } from "./outbox.js";
import { provisionalGame } from "./provisional.js";
import { newId } from "./store.js";

/** @typedef {import("./outbox.js").Action} Action */

/** @type {Set<Action>} They can be put back until the next hand is saved. */
export const removed = new Set();

/** @type {(action: Action) => Action | undefined} The first hand or tap that came after it. */
const following = ({ game, order }) => actions(game).find((action) => action.order > order && action.serial);

/** @type {(hand: Action) => boolean} Whether the sheet has a hand in its place, so that it leaves no gap. */
const placeTaken = ({ game, serial }) => game === sheet && serial <= state.last;

/**
 * A try that got no answer may have arrived, so the server is told of a removed hand too.
 * @param {Action} action
 * @param {boolean} nextBegun Whether the form holds the next hand. If not, the scopas wait in it for a new entry.
 */
export function remove(action, nextBegun) {
  const { id, game, order, kind, values } = action;
  const taps = nextBegun || following(action) ? values.seen : "";
  drop(action);
  removed.add(taps ? { ...action, values: { ...values, seen: "" } } : action);
  if (kind !== "hand") return;
  put({ format: 1, id: newId(), game, order, kind: "withdraw", values: { request_ids: `${values.amends ?? ""} ${id}`, taps } });
  if (!placeTaken(action)) moveLater(action, action.serial - 1);
}

/** It comes back under a new id, since the old one is withdrawn.
 * @type {(action: Action) => void} */
export function putBack(action) {
  const back = { ...action, id: newId(), order: action.order + 0.5, refusal: undefined };
  removed.delete(action);
  if (action.kind === "hand" && !(action.refusal && placeTaken(action))) {
    const game = provisionalGame();
    back.serial = following(back)?.serial ?? (game.id === action.game ? game.serial : action.serial);
    moveLater({ ...back, serial: back.serial - 1 }, back.serial);
  }
  put(back);
}
