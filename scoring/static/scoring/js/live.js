// Keeping the page up to date: the event stream, polling when it fails, and swapping in what changed.
// After each swap it sends a "sheet" event.
import { keepPage } from "../../marquoir/js/site.js";
import { $, $$, on, write } from "./ui/dom.js";
import { answerOf, request } from "./request.js";
import { forget, keep, load, names } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {object} SheetState What the server last said.
 * @property {number} revision
 * @property {number} serial Of the hand being played.
 * @property {number} last The serial of the last saved hand, or 0.
 * @property {number} number Of the hand being played.
 * @property {number[]} totals
 * @property {number} target
 * @property {number | null} winner
 * @property {number | null} called The winner that the table named, if it did.
 * @property {number} dealer A seat.
 * @property {string[]} names Of the sides.
 * @property {string[]} seats The players' names.
 * @property {Record<string, number>} taps The scopas of the hand being played: a side for each tap's id.
 * @property {string} form Changes when the phone needs a new form.
 */

const POLL = 5000;
const SILENCE = 35000; // The stream speaks every 15 seconds.
const RECENT_SHEETS = 12;

export const { path, sheet } = document.body.dataset;
/** @type {SheetState} */
export let state = JSON.parse($("#status").dataset.state);

/** @type {EventSource | undefined} */
let stream;
let heard = 0;
/** Whether the link has stopped working. */
export let gone = false;
let fetching = false;
let fetchAgain = false;
let fresh = false;

/** @type {(behind: boolean) => void} */
const setBehind = (behind) => document.body.classList.toggle("behind", behind);

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { id, dataset } = detail.target;
  if (id !== "hand") {
    detail.shouldSwap = fresh || id === "flash";
    return;
  }
  // The form gives way only to an empty one for the present names and rules. open-hand.js refills it.
  const { form, refused } = detail.fragment.firstChild.dataset;
  const wanted = JSON.parse($("#status").dataset.state).form;
  detail.shouldSwap = refused === undefined && form === wanted && form !== dataset.form;
  if (detail.shouldSwap) keepPage();
});

/**
 * @param {string} html
 * @param {boolean} newer Whether its regions should replace those shown.
 */
function swap(html, newer) {
  const open = $$("#story details[open]");
  const before = `${state.totals}`;
  fresh = newer;
  htmx.swap(document.body, html, { swapStyle: "none", ignoreTitle: !newer });
  for (const { id } of open) $(`#${id}`)?.setAttribute("open", "");
  state = JSON.parse($("#status").dataset.state);
  if (before !== `${state.totals}`) {
    const totals = state.names.map((name, index) => `${name} ${state.totals[index]}`).join(", ");
    write($("#announce"), `${say("totals", { totals })} ${$("#winner h2, #level")?.textContent ?? ""}`);
  }
  document.dispatchEvent(new Event("sheet"));
}

/** The service worker and the Back button bring back a page as it was loaded.
 * This keeps what changed since, to lay over it.
 * @type {(html: string) => void} */
function keepCopy(html) {
  keep(`live:${path}`, { html, revision: state.revision, at: Date.now() });
  const copies = names("live:");
  if (copies.length <= RECENT_SHEETS) return; // Sorting parses every copy.
  copies.sort((a, b) => load(b)?.at - load(a)?.at);
  copies.slice(RECENT_SHEETS).forEach(forget);
}

function closeForGood() {
  gone = true;
  document.body.classList.add("dead-link");
  stream?.close();
  forget(`live:${path}`);
  keepPage(); // Its 404 evicts the page. The outbox stays.
}

/**
 * Show an answer, unless the page already has a newer one.
 * @param {import("./request.js").Answer} answer
 * @param {number} [asked] The revision shown when it was asked for. If that still stands, the answer is the
 *   later word even with a lower revision, as after a backup was restored.
 */
export function showAnswer(answer, asked) {
  const revision = +answer.header("Revision");
  const newer = revision > state.revision || (revision > 0 && revision < state.revision && asked === state.revision);
  if (answer.header("Error") === "no-sheet") closeForGood();
  if (revision) write($("#flash"), "");
  setBehind(gone);
  swap(answer.html, newer);
  if (newer) keepCopy(answer.html);
  if (revision && $("#hand") && $("#hand").dataset.form !== state.form) refresh();
}

export async function refresh() {
  fetchAgain = fetching;
  if (fetching || gone) return;
  fetching = true;
  const asked = state.revision;
  const answer = await request("GET", `${path}live${location.search}`, { form: $("#hand")?.dataset.form ?? state.form });
  fetching = false;
  const again = fetchAgain;
  if (answer) showAnswer(answer, asked);
  else setBehind(true);
  if (again) refresh();
}

function listen() {
  stream?.close();
  heard = 0;
  // A browser stalls at six open streams to one host, so a hidden page holds none.
  if (gone || document.hidden) return;
  stream = new EventSource(`${path}events`);
  stream.onmessage = ({ data }) => {
    heard = Date.now();
    if (+data === state.revision) setBehind(false);
    else refresh();
  };
  stream.addEventListener("gone", refresh);
  stream.onerror = () => {
    stream.close();
    heard = 0;
    refresh();
  };
}

function catchUp() {
  listen();
  if (!document.hidden) refresh();
}

/** Call it once the page's own listeners are in place. */
export function start() {
  const copy = load(`live:${path}`);
  swap(copy?.revision > state.revision ? copy.html : "", true);
  listen();
  setInterval(() => {
    if (Date.now() - heard > SILENCE || document.body.classList.contains("behind")) catchUp();
  }, POLL);
  addEventListener("online", catchUp);
  addEventListener("offline", () => setBehind(true));
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  document.addEventListener("visibilitychange", catchUp);
}

// Buttons that post by themselves get the same treatment as everything else.
document.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap = false));
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.etc.handler) return;
  const answer = answerOf(detail.xhr);
  if (answer) showAnswer(answer);
  else write($("#flash"), say("offline"));
});
on("click", "#flash", (flash) => write(flash, ""));
on("click", "[data-print]", () => print());
