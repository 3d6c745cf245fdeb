// Sending a sheet's outbox: in order, once, and no further than the first refusal.
import { ROUTES, sheetIn, startAddress } from "./addresses.js";

/** @import { SheetState } from "./game.js" */
/** @import { Action, Outbox, Refusal, Store } from "./outbox.js" */

/**
 * @typedef {object} Answer What the server said, as sync/answer.js reads it.
 * @property {number} [revision]
 * @property {SheetState} [state]
 * @property {string} [html] The sheet's fragment, if it came with a state.
 * @property {Refusal} [refusal]
 * @property {string} [moved] The sheet's new address, if this phone replaced its link.
 * @property {string} [undone] The page that says what comes next, if the sheet was undone.
 * @property {number} [serial] Where a hand went.
 * @property {{id: string, path: string}} [made] The sheet that a start or a rematch made.
 *
 * @typedef {Record<string, unknown>} Posted
 *
 * @typedef {object} Wire
 * @property {string} path The sheet's.
 * @property {(address: string, fields: Posted, kind: Action["kind"]) => Promise<Answer | undefined>} post Nothing
 *   if no answer came.
 * @property {() => number | undefined} revision The latest that the phone has heard of.
 * @property {(answer: Answer) => void} heard Called once the outbox agrees with the answer.
 */

/** Refusals that are not the action's fault, so it stays in the outbox as it is. */
const TRY_LATER = ["csrf", "no-sheet", "too-many-sheets"];

/** @type {(action: Action, path: string, store: Store) => [string, Posted]} */
function postOf({ id, kind, values, into, at = 0 }, path, store) {
  const whose = { scorer: store.load("device"), age: Math.round((store.now() - at) / 1000) };
  if (kind === "hand") return [path + ROUTES.hand, { ...values, ...whose, request_id: id }];
  if (kind === "scopa") return [path + ROUTES.scopa, { ...values, ...whose, tap: id }];
  if (kind === "minus") return [`${path}${ROUTES.scopa}${values.tap}/`, { answer: "minus" }];
  if (kind === "start") return [startAddress(into), { ...values, age: whose.age }];
  return [path + ROUTES[kind], values];
}

/** The oldest action, unless it was refused at this revision. Only a new target or a rematch may pass a refused
 * action, and only one that was refused because the game is over.
 * @type {(outbox: Outbox, game: string, revision?: number) => Action | undefined} */
function nextToSend(outbox, game, revision) {
  const ready = (/** @type {Action} */ { refusal }) =>
    !refusal || (revision !== undefined && refusal.revision !== revision);
  const [first, ...rest] = outbox.actions(game);
  if (!first || ready(first)) return first;
  if (first.refusal?.cause !== "game-over") return undefined;
  return rest.find((action) => ["target", "rematch"].includes(action.kind) && ready(action));
}

/** @type {(outbox: Outbox, tap: Action) => boolean} */
const isInUnsentHand = (outbox, { game, id }) =>
  outbox.actions(game).some(({ kind, values }) => kind === "hand" && values.seen.split(" ").includes(id));

/** @type {(outbox: Outbox, action: Action, answer: Answer, revision?: number) => void} */
function settle(outbox, action, { state, refusal, serial, made }, revision) {
  const now = outbox.find(action);
  if (!now) return;
  if (serial && state) outbox.placed(now, serial, state.order);
  if (now.values.edition !== action.values.edition) return; // It was changed while on its way.
  if (refusal && !(refusal.cause === "game-over" && isInUnsentHand(outbox, action))) {
    // A tap refused by a closed match is dropped if an unsent hand counts it. Other refusals wait for the scorer.
    outbox.put({ ...now, refusal: { ...refusal, revision: state?.revision ?? revision } });
  } else {
    if (made) outbox.made(action, made);
    outbox.drop(action);
  }
}

/** @type {(outbox: Outbox, game: string, wire: Wire) => Promise<boolean>} False if something must be tried again. */
export async function sendAll(outbox, game, wire) {
  for (;;) {
    const action = nextToSend(outbox, game, wire.revision());
    if (!action) return true;
    if (action.into && !sheetIn(action.into)) {
      // It joins another game of this phone, which goes first. If that one is refused or gone, it starts a series.
      if (outbox.starts().some((start) => start.game === action.into && !start.refusal)) return false;
      outbox.put({ ...action, into: outbox.store.load(`moved:${action.into}`)?.path });
      continue;
    }
    const answer = await wire.post(...postOf(action, wire.path, outbox.store), action.kind);
    if (!answer) return false;
    const later = TRY_LATER.includes(answer.refusal?.cause ?? "");
    if (action.into && answer.refusal && (!later || answer.refusal.cause === "no-sheet")) {
      // The series has moved, or will not take the game, which then starts its own.
      if (outbox.find(action)) outbox.put({ ...action, into: answer.moved });
      return false;
    }
    if (action.kind === "start" && answer.refusal?.cause === "no-sheet") {
      // An earlier try made a sheet, which was deleted while still empty. The game needs another.
      if (outbox.find(action)?.values.request_id === action.values.request_id)
        outbox.put({ ...action, values: { ...action.values, request_id: outbox.store.newId() } });
      return false;
    }
    if (!later) settle(outbox, action, answer, wire.revision());
    wire.heard(answer);
    if (later) return false;
  }
}
