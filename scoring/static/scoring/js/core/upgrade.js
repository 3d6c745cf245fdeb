// Brings what an earlier release stored on the phone up to date. No other script knows an older format.
import { FORMAT, Outbox } from "./outbox.js";
import { range, without } from "./table.js";
import { isScopas, tapsOf } from "./taps.js";

/** @import { Action, Store } from "./outbox.js" */

const REMOVAL = { number: 1, seen: "", edition: 2, removed: "on" };

/** @type {(ids?: string) => string[]} */
const split = (ids = "") => ids.split(" ").filter(Boolean);

/** @type {(state: any) => any} Serials used to be in the order of the hands. */
const withOrder = (state) => state && { order: range(1, state.serial - 1), ...state };

/** A refusal is dropped, so that the server asks its question afresh.
 * A corrected hand used to take a new id, and to list its old ones in `amends`. It goes back to the first. If it
 * arrived under another, the server finds a hand in its place and asks.
 * @type {(old: any) => Action} */
function upgradedAction({ serial, begun, refusal, was, state, values: { amends, ...values }, ...action }) {
  if (serial && ["hand", "scopa"].includes(action.kind)) values.after = serial - 1;
  if (amends) [action.id, values.edition] = [split(amends)[0], REMOVAL.edition + 1];
  return { ...action, format: FORMAT, values, state: withOrder(state) };
}

/** A "withdraw" removed a hand under every id that it had had, and took back its taps.
 * @type {(outbox: Outbox, old: any) => void} */
function upgradeAction(outbox, old) {
  const { game, order, kind, values } = old;
  if (kind !== "withdraw") outbox.put(upgradedAction(old));
  if (kind === "withdraw" || values.amends) outbox.drop(old);
  for (const id of split(values.request_ids)) {
    // A hand that was put back may have this id again.
    if (!outbox.find({ game, id }))
      outbox.put({ format: FORMAT, id, game, order, kind: "hand", values: REMOVAL });
  }
  for (const tap of split(values.taps)) outbox.add(game, "minus", { tap });
}

/** The first release let scopas be typed into a draft. They become taps.
 * @type {(outbox: Outbox, game: string, old: any) => void} */
function upgradeDraft(outbox, game, { serial, editing, ...old }) {
  const draft = { ...old, format: FORMAT, after: serial - 1, fields: without(old.fields, isScopas) };
  for (const name of Object.keys(old.fields).filter(isScopas)) {
    const side = +name.slice(-1);
    const [typed, tapped] = [+old.fields[name] || 0, tapsOf(old.taps, side)];
    for (const tap of tapped.slice(typed)) outbox.add(game, "minus", { tap });
    for (const _ of range(tapped.length + 1, typed)) outbox.add(game, "scopa", { side, after: draft.after });
  }
  if (editing?.arrived) delete editing.action.values.amends; // The server knows it by its latest id.
  if (editing) draft.editing = { action: upgradedAction(editing.action), fields: editing.fields };
  outbox.keepDraft(game, draft);
}

/** @param {Store} store */
export function upgradeStorage(store) {
  const outbox = new Outbox(store);
  for (const name of store.names("")) {
    const [game, kind] = name.split(":");
    const item = store.load(name);
    if (game === "live" && item?.state && !item.state.order)
      store.keep(name, { ...item, state: withOrder(item.state) });
    else if (kind === "outbox" && item?.format === 1) upgradeAction(outbox, item);
    else if (kind === "draft" && item?.format === 1) upgradeDraft(outbox, game, item);
  }
}
