// A sheet opened with its scoring link: what each of the scorer's buttons does.
import "../../marquoir/js/site.js";
import { $, on } from "./ui/dom.js";
import { addScopas, changed, entry, form, localErrors, rules, scopasOf, showErrors } from "./entry.js";
import { start } from "./live.js";
import { begun, blank, countTaps, draft, formFollows, gameId, moveOn, overtaken, use } from "./open-hand.js";
import { add, amend, drop, find, flush, offline, resend, tell } from "./outbox.js";
import { follow } from "./playing.js";
import { provisionalGame } from "./provisional.js";
import { putBack, remove, removed } from "./removal.js";
import { keep, load, newId } from "./store.js";
import { actionAt, answered, showUnsent } from "./unsent.js";
import { say } from "./words.js";

// On a good network the answer comes within this time, and nothing provisional is ever shown.
const MOMENT = 600;
const JUST_SAVED = 700;
const MOST_SCOPAS = 20;

const device = load("device") ?? newId();
keep("device", device);
let waiting = false;
let savedAt = 0;

function paint() {
  if (waiting) return;
  const game = provisionalGame();
  showUnsent(game);
  formFollows(game);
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
  scrollTo(0, 0);
  showErrors(action.refusal?.errors ?? {});
}

async function save() {
  const errors = localErrors();
  const unscorable = Object.keys(errors).length > 0;
  const { winner, unsent } = provisionalGame();
  const queued = unsent.some(({ kind }) => kind === "hand");
  if (waiting || (Date.now() - savedAt < JUST_SAVED && !begun() && !draft.editing)) return;
  if (winner && !overtaken && !draft.editing) return showErrors({ form: say("game-over") });
  if (unscorable && (offline || queued || draft.editing)) return showErrors(errors);

  const before = draft;
  const values = { ...entry(), house_rules: rules() };
  const action = draft.editing
    ? amend(find(draft.editing.action) ?? draft.editing.action, values)
    : add(gameId, "hand", { ...values, number: draft.number, seen: Object.keys(draft.taps).join(" ") }, draft.serial);
  // From here the entry is in the outbox and no longer a draft, though the form still shows it.
  moveOn(before.editing ? { ...before, editing: undefined } : blank(before.serial + 1, before.number + 1));
  await sendAndWait(action, unscorable);

  const left = find(action);
  const invalid = left?.refusal?.cause === "invalid";
  if (left && !before.editing && (unscorable || invalid)) {
    drop(left);
    moveOn(before);
    paint();
    return showErrors({ ...errors, ...(invalid && left.refusal.errors) });
  }
  savedAt = Date.now();
  removed.clear();
  use(draft);
  paint();
  scrollTo(0, 0);
}

/** @type {(side: number) => void} */
function noteScopa(side) {
  const { id } = add(gameId, "scopa", { side, device, seen: Object.keys(draft.taps).join(" ") }, draft.serial);
  countTaps({ ...draft.taps, [id]: side });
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
  // An unsent hand is only being corrected, and a count that was typed has no tap to take back.
  if (draft.editing || (more < 0 && (scopasOf(side) > taps.length || !taps.length))) {
    addScopas(side, more);
  } else if (more < 0) {
    const { [taps.at(-1)]: _, ...rest } = draft.taps;
    add(gameId, "minus", { tap: taps.at(-1) }, draft.serial);
    countTaps(rest);
  } else {
    noteScopa(side);
  }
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

// The entry leaves behind the scopas that the saved hand has scored, and takes along those that came too late for it.
on("click", "[data-next-hand]", () => {
  const late = Object.entries(draft.taps).filter(([id]) => $(`.late[data-tap="${id}"]`) || find({ game: gameId, id }));
  for (const [tap] of late) add(gameId, "minus", { tap }, draft.serial);
  moveOn({ ...draft, serial: provisionalGame().serial });
  paint();
  for (const [, side] of late) noteScopa(side);
  paint();
  flush();
});

on("click", ".unsent button", (button) => {
  const action = actionAt(button);
  if (!action) return;
  if (button.matches("[data-correct]")) return edit(action);
  if (button.name) return resend(answered(action, button));
  if (removed.has(action)) putBack(action);
  else remove(action, begun());
  tell();
  flush();
});

document.addEventListener("outbox", paint);
document.addEventListener("sheet", () => {
  paint();
  queueMicrotask(flush);
});
start();
