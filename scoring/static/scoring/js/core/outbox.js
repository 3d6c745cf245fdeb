// What the scorer did and the server has not yet confirmed. Every hand and scopa passes through, signal or not.
// A later release must still send what is stored here: see upgrade.js.
import { placeAfter } from "./game.js";

/** @import { SheetState } from "./game.js" */
/** @import { Fields } from "./table.js" */

/**
 * @typedef {object} Store
 * @property {(name: string) => any} load
 * @property {(name: string, value: unknown) => void} keep
 * @property {(name: string) => void} forget
 * @property {(start: string) => string[]} names
 * @property {() => string} newId
 * @property {() => number} now
 *
 * @typedef {object} Action
 * @property {number} format
 * @property {string} id
 * @property {string} game A sheet's id, or the phone's own until its start is sent; then a "+" for each rematch that
 *   is not yet sent.
 * @property {number} order
 * @property {number} [at] When it was done.
 * @property {number[]} [was] Of a hand that corrects one that has arrived: the points that the sheet has for it.
 * @property {"start" | "hand" | "scopa" | "minus" | "dealer" | "target" | "rematch"} kind
 * @property {Record<string, any>} values The fields to post. A hand or a scopa has `after`, the serial of the
 *   last hand that the phone knew of. A hand keeps its id for good, and its `edition` rises with each change.
 * @property {Refusal} [refusal]
 * @property {SheetState} [state] Of a start: the game to show until the server has made it.
 * @property {string} [into] Of a start: the address of a sheet whose series the game is to join, or the id of
 *   another game that only this phone knows, until that one is made.
 *
 * @typedef {object} Refusal
 * @property {string} cause As in the Marquoir-Error header.
 * @property {number} [revision] The sheet's at the time. Once that changes, the action is tried again.
 * @property {Record<string, string>} errors Messages by point.
 * @property {string} [question] HTML.
 *
 * @typedef {object} Draft A half-entered hand.
 * @property {number} format
 * @property {number} after As in an action's values.
 * @property {number} number
 * @property {boolean} [begun] Whether the guide was opened for it, or an answer given.
 * @property {Fields} fields
 * @property {string} [rules] The house rules under which the fields were given.
 * @property {Record<string, number>} taps Its scopas: a side for each tap's id.
 * @property {string} [clash] The answer "two hands", if the scorer gave it before saving.
 * @property {{action: Action, fields: Fields}} [editing] An unsent hand that is in the form for now. It is still sent
 *   meanwhile, and its correction then follows it.
 */

export const FORMAT = 2;

/** @type {(action: Pick<Action, "game" | "id">) => string} */
const storedAs = ({ game, id }) => `${game}:outbox:${id}`;

export class Outbox {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @type {(game: string) => Action[]} In the order in which they were done. */
  actions(game) {
    const all = this.store.names(`${game}:outbox:`).map(this.store.load);
    return all.filter(Boolean).sort((a, b) => a.order - b.order);
  }

  /** @returns {Action[]} Of the games that only this phone knows, the latest first. */
  starts() {
    const waiting = this.store.names("path:").flatMap((name) => this.actions(name.slice(5)));
    return waiting.filter(({ kind }) => kind === "start").sort((a, b) => b.order - a.order);
  }

  /** @type {(action: Pick<Action, "game" | "id">) => Action | undefined} The action as it is now, if it is here. */
  find(action) {
    return this.store.load(storedAs(action));
  }

  /** @param {Action} action */
  put(action) {
    this.store.keep(storedAs(action), action);
  }

  /** @param {Action} action */
  drop(action) {
    this.store.forget(storedAs(action));
  }

  /** @type {(game: string, kind: Action["kind"], values: Action["values"]) => Action} */
  add(game, kind, values) {
    const at = this.store.now();
    const order = Math.max(at, (this.actions(game).at(-1)?.order ?? 0) + 1);
    const action = { format: FORMAT, id: this.store.newId(), game, order, at, kind, values };
    this.put(action);
    return action;
  }

  /** Store a hand's next edition. The server applies it to the earlier one, should that have arrived.
   * @type {(hand: Action, fields: Record<string, unknown>) => Action} */
  revise(hand, fields) {
    const { number, after, seen, house_rules, edition = 1, clash } = hand.values;
    // Of the answers to "Is yours the same hand?", only "two hands" still holds once the entry has changed.
    const kept = { number, after, seen, house_rules, clash: clash?.startsWith("next:") ? clash : undefined };
    const next = { ...hand, refusal: undefined, values: { ...fields, ...kept, edition: edition + 1 } };
    this.put(next);
    return next;
  }

  /** @type {(game: string) => Draft | undefined} */
  draft(game) {
    return this.store.load(`${game}:draft`);
  }

  /** @type {(game: string, draft?: Draft) => void} */
  keepDraft(game, draft) {
    if (draft) this.store.keep(`${game}:draft`, draft);
    else this.store.forget(`${game}:draft`);
  }

  /** An unsent hand has become the hand `serial`. Make the later actions and the draft come after that one.
   * @type {(hand: Action, serial: number, order: number[]) => void} */
  placed(hand, serial, order) {
    const isBefore = (/** @type {number} */ after) => placeAfter(order, after) < placeAfter(order, serial);
    for (const action of this.actions(hand.game)) {
      if (action.order > hand.order && isBefore(action.values.after))
        this.put({ ...action, values: { ...action.values, after: serial } });
    }
    const draft = this.draft(hand.game);
    if (draft && isBefore(draft.after)) this.keepDraft(hand.game, { ...draft, after: serial });
  }

  /** The server has made the sheet for a start or a rematch. Record where the game has moved, and move its outbox.
   * @type {(action: Action, sheet: {id: string, path: string}) => void} */
  made(action, sheet) {
    const game = action.game + (action.kind === "start" ? "" : "+");
    // This comes first, or another tab would find its game gone with nowhere to go.
    this.store.keep(`moved:${game}`, sheet);
    for (const start of this.starts()) if (start.into === game) this.put({ ...start, into: sheet.path });
    this.drop(action);
    this.rename(game, sheet.id);
    this.store.keep(`path:${sheet.id}`, sheet.path);
  }

  /** Store a game's actions and draft, and those of its unsent rematches, under its new sheet's id.
   * @type {(game: string, sheet: string) => void} */
  rename(game, sheet) {
    const { names, keep, load, forget } = this.store;
    /** @type {(action: Action) => Action} */
    const refiled = (action) => ({ ...action, game: action.game.replace(game, sheet) });
    for (const name of names(game)) {
      /** @type {Action | Draft | undefined} */
      let item = load(name);
      if (!item) continue; // Another tab has just moved it.
      if ("kind" in item) item = refiled(item);
      else if (item.editing) item.editing.action = refiled(item.editing.action);
      keep(name.replace(game, sheet), item);
      forget(name);
    }
  }
}
