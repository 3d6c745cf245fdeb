// The entry in the form: which hand it is for, the scopas that it has counted, and its draft on the phone.
import "../../marquoir/js/site.js";
import { $, on, write } from "./ui/dom.js";
import { numbered, toNumber } from "./engine.js";
import { addScopas, enter, entered, form, showErrors, showPreview } from "./entry.js";
import { read } from "./fields.js";
import { sheet, state } from "./live.js";
import { hold, tell } from "./outbox.js";
import { forget, keep, load } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {object} Draft
 * @property {number} serial
 * @property {number} number
 * @property {import("./engine.js").Fields} fields
 * @property {Record<string, number>} taps Those that the fields have counted.
 * @property {{action: import("./outbox.js").Action, fields: import("./engine.js").Fields}} [editing] An unsent
 *   hand that is in the form for now, in place of this draft.
 */

/** @type {Draft} */
export let draft;
/** The game that the draft belongs to. */
export let gameId = "";
/** Whether another phone has saved the hand that the draft is for. */
export let overtaken = false;
/** @type {HTMLFormElement} */
let filledForm;
let stored = false;
/** The last hand that was saved from under this form, as "GAME:SERIAL". */
let savedElsewhere = "";

/** @type {(serial: number, number: number) => Draft} */
export const blank = (serial, number) => ({ format: 1, serial, number, fields: {}, taps: {} });

/** @type {() => boolean} Whether the draft holds anything but the taps, which the sheet has too. */
export function begun() {
  const sides = Object.values(draft.taps);
  const tapped = (/** @type {number} */ side) =>
    (toNumber(draft.fields[`scopas_${side}`]) ?? 0) === sides.filter((each) => each === side).length;
  return Object.keys(draft.fields).some((name) => !name.startsWith("scopas")) || !numbered(state.names.length).every(tapped);
}

/** Another tab may be entering this hand, so an empty draft clears only what this tab stored. */
function store() {
  const worthKeeping = begun() || !!draft.editing;
  if (worthKeeping) keep(`${gameId}:draft`, draft);
  else if (stored) forget(`${gameId}:draft`);
  stored = worthKeeping;
}

function takeFromForm() {
  (draft.editing ?? draft).fields = entered();
  store();
}

/** @type {(next: Draft) => void} Change the draft, leaving the form as it looks. */
export function moveOn(next) {
  draft = next;
  hold(draft.editing?.action.id);
  store();
}

/** @type {(next: Draft) => void} Put a draft in the form. */
export function use(next) {
  moveOn(next);
  filledForm = form();
  enter((draft.editing ?? draft).fields);
  showErrors({});
}

/** Count the taps that are new to the form, and uncount those taken back. What was typed stays.
 * @type {(taps: Record<string, number>) => void} */
export function countTaps(taps) {
  for (const [id, side] of Object.entries(taps)) if (!draft.taps[id]) addScopas(side, 1);
  for (const [id, side] of Object.entries(draft.taps)) if (!taps[id]) addScopas(side, -1);
  const changed = `${Object.keys(taps)}` !== `${Object.keys(draft.taps)}`;
  draft.taps = taps;
  if (changed) takeFromForm();
}

/** @type {(game: import("./provisional.js").Game) => void} Make the draft that of the hand being played. */
function advance({ serial, number, taps }) {
  // Another version of this hand was saved, then removed. It used up the taps, so here they become typed counts.
  if (draft.serial < serial && begun()) draft.taps = Object.fromEntries(Object.entries(draft.taps).filter(([id]) => taps[id]));
  Object.assign(draft, { serial, number });
  if (!draft.editing) countTaps(taps);
}

/** Bring the form in line with the game, without touching what someone is entering.
 * @type {(game: import("./provisional.js").Game) => void} */
export function formFollows(game) {
  if (game.id !== gameId) {
    gameId = game.id;
    const kept = load(`${gameId}:draft`);
    stored = !!kept;
    use(kept ?? { ...blank(game.serial, game.number), ...(draft ? {} : enteredEarly(game)) });
  } else if (form() !== filledForm) {
    use(draft);
  }
  if (draft.serial && game.last >= draft.serial) savedElsewhere = `${game.id}:${game.last}`;
  if (game.last >= draft.serial && !begun() && !draft.editing) use(blank(game.serial, game.number));
  overtaken = game.last >= draft.serial;
  // A page that the Back button or a second tab has left behind knows less than the draft does.
  if (!overtaken && !(begun() && draft.serial > game.serial)) advance(game);

  form().elements.number.value = draft.number;
  form().hidden = !!game.winner && !begun() && !draft.editing;
  sayWhichHand(game);
  showPreview();
}

/** A second scorer who has not noticed a save would enter that hand again, or the next one under its number.
 * @type {(game: import("./provisional.js").Game) => void} */
function sayWhichHand({ id, last, number, winner }) {
  $("#editing").hidden = !draft.editing;
  $("#overtaken").hidden = !overtaken || !!draft.editing;
  $("#saved").hidden = savedElsewhere !== `${id}:${last}` || overtaken || !!draft.editing;
  $("[data-next-hand]").hidden = !!winner;
  write($("#overtaken p"), say("overtaken", draft));
  write($("[data-next-hand]"), say("next-hand", { number }));
  write($("#saved"), say("saved", { saved: number - 1, number }));
}

/** What the form holds as the script starts: a quick player's first taps, or an entry that the server sent back.
 * @type {(game: import("./provisional.js").Game) => Partial<Draft>} */
function enteredEarly(game) {
  const fields = Object.entries(read(form())).filter(([name]) => !name.startsWith("scopas"));
  return game.id === sheet ? { fields: Object.fromEntries(fields) } : {};
}

document.addEventListener("entered", takeFromForm);

document.addEventListener("placed", ({ detail }) => {
  if (detail.game !== gameId || (draft.serial > detail.serial && !detail.back) || overtaken) return;
  draft.serial = detail.serial + 1;
  store();
});

on("click", "[data-clear]", () => {
  use(draft.editing ? { ...draft, editing: undefined } : blank(0, 0));
  tell();
});
