// What the scorer did and the server has not yet confirmed. It is sent in order, and stops at the first refusal.
// Every hand and scopa passes through here, signal or not. After each change it sends an "outbox" event.
import "../../marquoir/js/site.js";
import { $, $$ } from "./ui/dom.js";
import { gone, path, refresh, sheet, showAnswer, state } from "./live.js";
import { request } from "./request.js";
import { DOUBLE_TAP } from "./slips.js";
import { forget, keep, load, names, newId } from "./store.js";

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} game A sheet's id, with a "+" for each rematch that is not yet sent.
 * @property {number} order
 * @property {number} [at] When it was done.
 * @property {"hand" | "withdraw" | "scopa" | "minus" | "target" | "rematch"} kind
 * @property {number} [serial] Of the hand that it belongs to.
 * @property {Record<string, any>} values The fields to post.
 * @property {Refusal} [refusal]
 *
 * @typedef {object} Refusal
 * @property {string} cause As in the Marquoir-Error header.
 * @property {number} revision The sheet's at the time. Once that changes, the action is tried again.
 * @property {Record<string, string>} errors Messages by point.
 * @property {string} [question] HTML.
 */

const RETRY = 3000;
const ROUTES = {
  hand: "hands/",
  withdraw: "hands/withdraw/",
  scopa: "scopas/",
  minus: "scopas/",
  target: "play-on/",
  rematch: "rematch/",
};

/** @type {Promise<void> | undefined} */
let sending;
/** @type {string | undefined} The action that is being corrected; sending waits for it. */
export let held;
/** Whether the last try got no answer. */
export let offline = false;

const nameOf = (/** @type {Action} */ { game, id }) => `${game}:outbox:${id}`;
export const tell = () => document.dispatchEvent(new Event("outbox"));

/** @type {(game: string) => Action[]} */
export const actions = (game) =>
  names(`${game}:outbox:`)
    .map(load)
    .filter(Boolean)
    .sort((a, b) => a.order - b.order);

/** @type {(action: Action) => Action | undefined} The action as it is now, if it is still here. */
export const find = (action) => load(nameOf(action));

/** @type {(action: Action) => void} */
export const put = (action) => keep(nameOf(action), action);

/** @type {(action: Action) => void} */
export const drop = (action) => forget(nameOf(action));

/** @type {(id?: string) => void} */
export const hold = (id) => (held = id);

/** @type {(game: string, kind: Action["kind"], values: Action["values"], serial?: number) => Action} */
export function add(game, kind, values, serial) {
  const order = Math.max(Date.now(), (actions(game).at(-1)?.order ?? 0) + 1);
  const action = { format: 1, id: newId(), game, order, at: Date.now(), kind, serial, values };
  put(action);
  return action;
}

/** A changed hand takes a new id. It names the old ones, in case one of them did arrive.
 * @type {(hand: Action, fields: import("./engine.js").Fields) => Action} */
export function amend(hand, fields) {
  const { number, seen, clash, skip_taps, amends = "" } = hand.values;
  const action = { ...hand, id: newId(), refusal: undefined };
  action.values = { number, seen, clash, skip_taps, ...fields, amends: `${amends} ${hand.id}` };
  put(action);
  drop(hand);
  return find(action);
}

/**
 * A hand has taken another place than the phone expected, or left its own: move what was done after it.
 * A "placed" event then names the last serial that this phone has used, for the form to come next.
 * @param {Action} hand
 * @param {number} serial The last one now in use before them.
 */
export function moveLater(hand, serial) {
  const later = actions(hand.game).filter((action) => action.order > hand.order && action.serial);
  const by = serial > hand.serial ? Math.max(0, serial + 1 - (later[0]?.serial ?? 0)) : serial - hand.serial;
  if (by) for (const action of later) put({ ...action, serial: action.serial + by });
  const last = later.findLast(({ kind }) => kind === "hand");
  const detail = { game: hand.game, back: serial < hand.serial, serial: last ? last.serial + by : serial };
  document.dispatchEvent(new CustomEvent("placed", { detail }));
}

/** @type {(action: Action) => Promise<import("./request.js").Answer | undefined>} */
function send({ id, kind, serial, values, at }) {
  const age = Math.max(0, Math.round((Date.now() - at) / 1000));
  const added = { hand: { request_id: id, serial }, scopa: { tap: id, serial, age }, minus: { answer: "minus" } };
  const route = ROUTES[kind] + (kind === "minus" ? `${values.tap}/` : "");
  return request("POST", path + route + location.search, { ...values, ...added[kind] });
}

/** @type {(answer: import("./request.js").Answer) => Refusal} */
function refusalOf({ header, html }) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const errors = $$(".error:not(:empty), #flash", page).map(({ id, textContent }) => [id.slice(6) || "form", textContent]);
  const question = $("#question", page)?.innerHTML;
  return { cause: header("Error"), revision: state.revision, errors: Object.fromEntries(errors), question };
}

/** The rematch exists now. What was played in it meanwhile is its own page's to send.
 * @type {(answer: import("./request.js").Answer) => Promise<never>} */
function goToRematch(answer) {
  const renamed = (/** @type {string} */ text) => text.replaceAll(`${sheet}+`, answer.header("Sheet"));
  for (const name of names(`${sheet}+`)) {
    keep(renamed(name), JSON.parse(renamed(JSON.stringify(load(name)))));
    forget(name);
  }
  document.body.inert = true;
  addEventListener("pageshow", () => location.reload());
  setTimeout(() => location.assign(answer.header("Path")), DOUBLE_TAP);
  return new Promise(() => {});
}

/** A hand refused because the game is over holds up neither playing on nor the rematch.
 * @type {() => Action | undefined} */
function nextToSend() {
  const ready = (/** @type {Action} */ { id, refusal }) => id !== held && refusal?.revision !== state.revision;
  const [first, ...rest] = actions(sheet);
  if (!first || ready(first)) return first;
  if (first.refusal?.cause === "game-over") return rest.find((action) => /target|rematch/.test(action.kind) && ready(action));
}

async function sendAll() {
  for (let action; !gone && (action = nextToSend()); ) {
    const answer = await send(action);
    const cause = answer?.header("Error");
    if (cause === "csrf") await refresh(); // It brings a new cookie.
    // A rematch stays in the outbox until its page has come, and the service worker has it.
    const stranded = answer?.header("Path") && !(await request("GET", answer.header("Path")));
    offline = !answer || stranded || cause === "csrf" || cause === "no-sheet";
    if (offline || answer.status === 429) {
      if (cause) showAnswer(answer);
      return tell();
    }
    const now = find(action);
    if (!cause) drop(action);
    if (answer.header("Sheet")) return goToRematch(answer);
    if (!cause && now?.kind === "hand") moveLater(now, +answer.header("Serial"));
    showAnswer(answer);
    if (cause && now) put({ ...now, refusal: refusalOf(answer) });
    tell();
  }
}

/** @type {() => Promise<void>} Resolves when all is sent, or nothing more can be for now. */
export const flush = () => (sending ??= sendAll().finally(() => (sending = undefined)));

/** Send again at once, whatever refusal stood in the way.
 * @type {(action: Action) => Promise<void>} */
export async function resend(action) {
  put({ ...action, refusal: undefined });
  tell();
  await sending;
  return flush();
}

// A refusal that was about the link, not the sheet, is worth another try on a page that has just opened.
for (const action of actions(sheet)) if (action.refusal) put({ ...action, refusal: { ...action.refusal, revision: 0 } });
setInterval(flush, RETRY);
addEventListener("online", flush);
addEventListener("storage", ({ key }) => key?.includes(":outbox:") && tell());
