// What each of a scorer's taps does to the draft and the outbox. It keeps nothing of its own, so two tabs agree.
import { draftToShow, handBeingPlayed, hasAnswers, stateOf } from "./draft.js";
import { gameOf, savedFrom } from "./game.js";
import { asTold, complete, pointsOf } from "./points.js";
import { tableOf, without } from "./table.js";
import { isScopas, scopasOf, tapsOf, withScopas } from "./taps.js";

/** @import { DraftState } from "./draft.js" */
/** @import { Game, Line, SheetState } from "./game.js" */
/** @import { Action, Draft, Outbox } from "./outbox.js" */
/** @import { Fields, Scheme, Table } from "./table.js" */

/**
 * @typedef {object} OpenHand What the form shows.
 * @property {Game} game
 * @property {Draft} draft
 * @property {Table} table
 * @property {Fields} fields With the scopas.
 * @property {DraftState} state The draft's.
 * @property {boolean} asking Whether this phone has yet to say if a hand is the same as another phone's.
 * @property {Line} [editing] The unsent hand that is in the form, in the draft's place.
 */

/** @typedef {Action & {followed?: boolean}} Removed An unsent action, and whether anything had come after it. */

/** @type {(draft: Draft, game: Game) => Line | undefined} */
function lineInForm({ editing }, game) {
  if (!editing?.arrived) return game.unsent.find(({ action }) => action.id === editing?.action.id);
  const saved = savedFrom(game, Number(editing.action.serial));
  return { action: editing.action, number: saved ? game.serials.indexOf(saved) + 1 : game.number };
}

export class Scorer {
  /**
   * @param {Outbox} outbox
   * @param {Scheme} scheme
   * @param {() => SheetState} state
   */
  constructor(outbox, scheme, state) {
    this.outbox = outbox;
    this.scheme = scheme;
    this.state = state;
    const { load, keep, newId } = outbox.store;
    /** @type {string} */
    this.device = load("device") ?? newId();
    keep("device", this.device);
  }

  /** @returns {OpenHand} */
  look() {
    const game = gameOf(this.state(), this.outbox, this.scheme);
    const kept = this.outbox.draft(game.id);
    const state = stateOf(kept, game);
    const draft = draftToShow(kept, game, state, this.scheme);
    const editing = lineInForm(draft, game);
    const table = tableOf(this.scheme, game.names.length, editing?.action.values.house_rules ?? game.rules);
    const asking =
      state === "overtaken" ||
      game.unsent.some(({ action }) => action.game === game.id && action.refusal?.question);
    const open = { game, draft, table, state, asking };
    if (editing && draft.editing) return { ...open, editing, fields: draft.editing.fields };
    const scopas = table.sides.map((side) => [`scopas_${side}`, `${tapsOf(draft.taps, side).length}`]);
    return { ...open, fields: { ...Object.fromEntries(scopas), ...draft.fields } };
  }

  /** @type {(game: Game, draft: Draft) => void} An empty draft is not worth keeping. */
  keep(game, draft) {
    this.outbox.keepDraft(game.id, draft.editing || draft.begun || hasAnswers(draft) ? draft : undefined);
  }

  /** From now on the entry belongs to the hand being played, whatever another phone saves. */
  begin() {
    const { game, draft, editing } = this.look();
    if (!editing && !draft.begun) this.keep(game, { ...draft, begun: this.outbox.store.now() });
  }

  /** The guide is closed. A look at it with no answer given begins nothing. */
  rest() {
    const { draft, editing } = this.look();
    if (draft.begun && !editing && !hasAnswers(draft)) this.clear();
  }

  /** Call it whenever the sheet has changed. The draft remembers its scopas, in case its hand is saved elsewhere. */
  follow() {
    const { game, draft, state } = this.look();
    const kept = this.outbox.draft(game.id);
    if (!kept || state === "empty") return;
    if (Object.keys(kept.fields).some(isScopas)) {
      this.#tapTypedScopas(kept);
    } else if (state === "vacated") {
      const spent = Object.keys(kept.taps).filter((id) => !game.taps[id]);
      this.moveOn(kept, spent);
    } else if (JSON.stringify(kept) !== JSON.stringify(draft)) {
      this.keep(game, draft); // Only on a change, since each write wakes the other tabs.
    }
  }

  /** @param {Draft} kept One of format 1, where scopas could be typed. */
  #tapTypedScopas(kept) {
    const { game, table } = this.look();
    this.keep(game, { ...kept, fields: without(kept.fields, isScopas) });
    for (const side of table.sides) {
      const typed = scopasOf(kept.fields, side) - tapsOf(kept.taps, side).length;
      for (let left = Math.abs(typed); left > 0; left--) this.scopa(side, Math.sign(typed));
    }
  }

  /** @type {(draft: Draft, taps: string[]) => void} Make a draft the hand being played, and note these again in it. */
  moveOn(draft, taps) {
    const { game } = this.look();
    this.keep(game, { ...draft, ...handBeingPlayed(game) });
    for (const id of taps) this.scopa(draft.taps[id], 1);
  }

  /** An overtaken entry leaves behind the scopas that the saved hand has, and takes along those that came too late. */
  makeNextHand() {
    const { game, draft } = this.look();
    const late = Object.keys(draft.taps).filter(
      (id) => game.late.includes(id) || this.outbox.find({ game: game.id, id }),
    );
    for (const tap of late) this.outbox.add(game.id, "minus", { tap });
    this.moveOn({ ...draft, clash: `next:${game.serial - 1}:0` }, late);
  }

  /** @param {Fields} fields */
  enter(fields) {
    const answers = without(fields, isScopas);
    if (Object.keys(answers).length) this.begin();
    const { game, draft, editing } = this.look();
    const change = editing && draft.editing ? { editing: { ...draft.editing, fields } } : { fields: answers };
    this.keep(game, { ...draft, ...change });
  }

  /** @type {(side: number, more: number) => void} Note a scopa, or with -1 take the last one back. */
  scopa(side, more) {
    const { game, draft, fields, table, editing } = this.look();
    const taps = { ...draft.taps };
    const last = tapsOf(taps, side).at(-1);
    if (editing) {
      this.enter(withScopas(fields, side, more));
      return;
    }
    if (more > 0 && 2 * Object.keys(taps).length < table.deck) {
      const values = { side, device: this.device, seen: Object.keys(taps).join(" ") };
      taps[this.outbox.add(game.id, "scopa", values, draft.serial).id] = side;
    } else if (more < 0 && last) {
      this.outbox.add(game.id, "minus", { tap: last });
      delete taps[last];
    }
    this.keep(game, { ...draft, taps });
  }

  save() {
    const { game, draft, fields, table, editing } = this.look();
    const entry = complete(fields, table);
    this.clear(); // First: once a hand is amended, nothing shows that this was a correction.
    if (editing) {
      const was = draft.editing?.arrived ? pointsOf(editing.action.values, table) : editing.action.was;
      this.outbox.amend({ ...editing.action, was }, entry);
    } else {
      const values = {
        ...entry,
        house_rules: table.rules,
        number: draft.number,
        clash: draft.clash,
        seen: Object.keys(draft.taps).join(" "),
      };
      this.outbox.put({ ...this.outbox.add(game.id, "hand", values, draft.serial), begun: draft.begun });
    }
  }

  /** Empty the form, or leave a correction. */
  clear() {
    const { game, draft, editing } = this.look();
    if (editing) this.keep(game, { ...draft, editing: undefined });
    else this.outbox.keepDraft(game.id);
  }

  /** @param {Action} action An unsent hand, to put back in the form. */
  edit(action) {
    const { game, draft } = this.look();
    const table = tableOf(this.scheme, game.names.length, action.values.house_rules);
    this.keep(game, { ...draft, editing: { action, fields: asTold(action.values, table) } });
  }

  /**
   * A try that got no answer may have arrived, so the server is told of a removed hand too.
   * @param {Line} line
   * @returns {Removed} What `putBack` takes.
   */
  remove({ action, rival }) {
    const { id, game, order, kind, values } = action;
    const open = this.look();
    // If nothing came after it, its scopas wait in the form for a new entry.
    const later =
      open.state !== "empty" || this.outbox.actions(game).some((each) => each.order > order && each.serial);
    const taps = kind === "hand" && later ? values.seen : "";
    this.outbox.drop(action);
    if (kind === "hand") {
      const withdrawal = { request_ids: `${values.amends ?? ""} ${id}`, taps };
      this.outbox.put({
        format: 1,
        id: this.outbox.store.newId(),
        game,
        order,
        kind: "withdraw",
        values: withdrawal,
      });
      if (rival) this.outbox.placed(action, rival);
    }
    return { ...action, values: taps ? { ...values, seen: "" } : values, followed: later };
  }

  /** It comes back under a new id, since the old one is withdrawn.
   * It keeps the place that it was begun for, unless this phone has gone on to later hands.
   * @param {Removed} removed */
  putBack({ followed, ...action }) {
    const { game } = this.look();
    const next = this.outbox.actions(action.game).find(({ order, serial }) => order > action.order && serial);
    const moves = followed && action.serial && !action.refusal && game.id === action.game;
    const serial = moves ? (next?.serial ?? game.serial) : action.serial;
    this.outbox.put({
      ...action,
      id: this.outbox.store.newId(),
      order: action.order + 0.5,
      refusal: undefined,
      serial,
    });
  }

  /** @type {(action: Action, name: string, value: string) => void} Answer the question that a refusal asked. */
  reply(action, name, value) {
    this.outbox.put({ ...action, refusal: undefined, values: { ...action.values, [name]: value } });
  }
}
