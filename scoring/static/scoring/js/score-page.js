// A sheet opened with its scoring link: what each of the scorer's buttons does.
import { $, on } from "../../marquoir/js/site.js";
import { addScopas, changed, form, localErrors, rules, scopasOf, showErrors } from "./entry.js";
import { read } from "./fields.js";
import { start } from "./live.js";
import { begun, blank, draft, follow as followInForm, gameId, moveOn, overtaken, use } from "./open-hand.js";
import { add, drop, find, flush, offline, resend } from "./outbox.js";
import { follow } from "./playing.js";
import { provisionalGame } from "./provisional.js";
import { keep, load, newId } from "./store.js";
import { actionAt, offerUndo, showUnsent } from "./unsent.js";

// On a good network the answer comes within this time, and nothing provisional is ever shown.
const MOMENT = 600;
const DOUBLE_TAP = 700;
const MOST_SCOPAS = 20;

const device = load("device") ?? newId();
keep("device", device);
let waiting = false;
let savedAt = 0;

function paint() {
  if (waiting) return;
  const game = provisionalGame();
  showUnsent(game);
  followInForm(game);
  follow(game);
}

/** Hold the screen still while an action is sent, for a moment at most unless `patient`.
 * @type {(action: import("./outbox.js").Action, patient?: boolean) => Promise<void>} */
async function sendAndWait(action, patient) {
  const busy = form();
  waiting = busy.inert = true;
  const sending = resend(action);
  if (!offline) await Promise.race([sending, new Promise((resolve) => patient || setTimeout(resolve, MOMENT))]);
  waiting = busy.inert = false;
}

/** @type {(action: import("./outbox.js").Action) => void} Put an unsent hand back in the form. */
function edit(action) {
  use({ ...draft, editing: { action, fields: action.values } });
  paint();
  $("#editing").scrollIntoView({ block: "center" });
  showErrors(action.refusal?.errors ?? {});
}

/** A new id, since the entry is new. It names the old ones, in case one of them did arrive.
 * @type {() => import("./outbox.js").Action} */
function amended() {
  const old = find(draft.editing.action) ?? draft.editing.action;
  const { number, seen, amends = "" } = old.values;
  drop(old);
  const values = { ...read(form()), number, seen, house_rules: rules(), amends: `${amends} ${old.id}` };
  return { ...old, id: newId(), values };
}

async function save() {
  const errors = localErrors();
  const unscorable = Object.keys(errors).length > 0;
  const queued = provisionalGame().unsent.some(({ kind }) => kind === "hand");
  if (waiting || (Date.now() - savedAt < DOUBLE_TAP && !begun() && !draft.editing)) return;
  if (unscorable && (offline || queued || draft.editing)) return showErrors(errors);

  const before = draft;
  const values = { ...read(form()), number: draft.number, house_rules: rules(), seen: Object.keys(draft.taps).join(" ") };
  const action = draft.editing ? amended() : add(gameId, "hand", values, draft.serial);
  // From here the entry is in the outbox and no longer a draft, though the form still shows it.
  moveOn(before.editing ? { ...before, editing: undefined } : blank(before.serial + 1, before.number + 1));
  await sendAndWait(action, unscorable);

  const left = find(action);
  if (left && !before.editing && (unscorable || left.refusal?.status === 422)) {
    drop(left);
    moveOn(before);
    paint();
    return showErrors(left.refusal?.status === 422 ? left.refusal.errors : errors);
  }
  savedAt = Date.now();
  offerUndo();
  use(draft);
  paint();
  scrollTo(0, 0);
}

on("submit", "#hand", (_, event) => {
  event.preventDefault();
  save();
});

on("click", "[data-scopa], [data-minus]", (button) => {
  const side = +(button.dataset.scopa ?? button.dataset.minus);
  const more = button.dataset.scopa ? 1 : -1;
  const taps = Object.keys(draft.taps).filter((id) => draft.taps[id] === side);
  if (waiting || scopasOf(side) + more > MOST_SCOPAS) return;
  // A hand that is over is only being written down, and a count that was typed has no tap to take back.
  if (overtaken || draft.editing || (more < 0 && (scopasOf(side) > taps.length || !taps.length))) addScopas(side, more);
  else if (more < 0) add(gameId, "minus", { tap: taps.at(-1) }, draft.serial);
  else add(gameId, "scopa", { side, device, seen: Object.keys(draft.taps).join(" ") }, draft.serial);
  paint();
  changed(button);
  flush();
});

on("click", "[data-rematch], [data-play-on]", async (button, event) => {
  event.preventDefault();
  if (waiting) return;
  const action = button.value ? add(gameId, "target", { target: +button.value }) : add(gameId, "rematch", {});
  await sendAndWait(action);
  paint();
});

on("click", "[data-correct]", (button) => {
  const action = actionAt(button);
  if (action) edit(action);
});

document.addEventListener("outbox", paint);
document.addEventListener("sheet", () => {
  paint();
  queueMicrotask(flush);
});
start();
