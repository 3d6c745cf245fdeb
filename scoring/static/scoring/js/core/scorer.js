// What each of a scorer's taps does to the draft and the outbox. It keeps nothing of its own, so two tabs agree.
import { draftToShow, handBeingPlayed, hasAnswers, stateOf } from "./draft.js";
import { gameOf, isHand } from "./game.js";
import { asTold, complete, pointsOf } from "./points.js";
import { tableOf, without } from "./table.js";
import { isScopas, tapsOf, withScopas } from "./taps.js";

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

/** @type {(draft: Draft, game: Game) => Line | undefined} */
function lineInForm({ editing }, game) {
  if (!editing) return undefined;
  const unsent = game.unsent.find(({ action }) => action.id === editing.action.id);
  return unsent ?? { action: editing.action, number: editing.action.values.number };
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
    keep("device", load("device") ?? newId());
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

  /** Tie the draft to the hand being played, so that it does not slide into the next when another phone saves. */
  begin() {
    const { game, draft, editing } = this.look();
    if (!editing && !draft.begun) this.keep(game, { ...draft, begun: true });
  }

  /** Undo `begin` if the guide was closed with no answer given. */
  rest() {
    const { draft, editing } = this.look();
    if (draft.begun && !editing && !hasAnswers(draft)) this.clear();
  }

  /** Call it when the sheet changes. It copies the taps into the draft, which needs them if another phone saves first. */
  follow() {
    const { game, draft, state } = this.look();
    const kept = this.outbox.draft(game.id);
    if (!kept || state === "empty") return;
    if (state === "vacated") {
      // The draft's taps went with the removed hand, so they are noted again.
      this.keep(game, { ...kept, ...handBeingPlayed(game) });
      for (const [id, side] of Object.entries(kept.taps)) if (!game.taps[id]) this.scopa(side, 1);
    } else if (JSON.stringify(kept) !== JSON.stringify(draft)) {
      this.keep(game, draft); // Only on a change, since each write wakes the other tabs.
    }
  }

  /** The scorer says that an overtaken entry is not the hand that another phone saved. */
  makeNextHand() {
    const { game, draft } = this.look();
    const open = handBeingPlayed(game);
    this.keep(game, { ...draft, ...open, clash: `next:${open.after}:0` });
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
      taps[this.outbox.add(game.id, "scopa", { side, after: draft.after }).id] = side;
    } else if (more < 0 && last) {
      this.outbox.add(game.id, "minus", { tap: last });
      delete taps[last];
    }
    this.keep(game, { ...draft, taps });
  }

  save() {
    const { game, draft, fields, table, editing } = this.look();
    const entry = complete(fields, table);
    this.clear();
    if (editing) {
      const { action } = editing;
      const was = this.outbox.find(action) ? action.was : pointsOf(action.values, table);
      this.outbox.revise({ ...action, was }, entry);
    } else {
      const values = {
        ...entry,
        house_rules: table.rules,
        number: draft.number,
        after: draft.after,
        clash: draft.clash,
        seen: Object.keys(draft.taps).join(" "),
      };
      this.outbox.add(game.id, "hand", values);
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

  /** Remove an unsent action. A hand may have arrived with its answer lost, so the server is told of its removal.
   * @type {(line: Line) => Action} What `putBack` takes. */
  remove({ action, rival }) {
    if (!isHand(action)) {
      this.outbox.drop(action);
      return action;
    }
    const { game, state } = this.look();
    const later = this.outbox.actions(action.game).filter(({ order }) => order > action.order);
    let { seen } = action.values;
    if (rival) {
      this.outbox.placed(action, rival, game.order); // Later hands still come after the one that is saved.
    } else if (state !== "empty" || later.some(({ values }) => "after" in values)) {
      // A later hand has begun, and must not inherit this one's taps. If none has, they return to the form.
      for (const tap of seen.split(" ").filter(Boolean)) this.outbox.add(action.game, "minus", { tap });
      seen = "";
    }
    return this.outbox.revise(
      { ...action, values: { ...action.values, seen } },
      { ...action.values, removed: "on" },
    );
  }

  /** Once a hand's removal has been sent, this phone's other hands may be in its place. It then goes last.
   * @param {Action} action */
  putBack(action) {
    if (action.kind !== "hand") return this.outbox.put({ ...action, refusal: undefined });
    const after = this.outbox.find(action)?.values.after ?? this.state().order.at(-1) ?? 0;
    const values = { ...action.values, after, removed: undefined };
    this.outbox.revise({ ...action, values }, values);
  }

  /** @type {(action: Action, name: string, value: string) => void} Answer the question that a refusal asked. */
  reply(action, name, value) {
    this.outbox.put({ ...action, refusal: undefined, values: { ...action.values, [name]: value } });
  }
}
