// What a sheet does for its scorer and its viewer alike.

import { ROUTES, sheetIn } from "../core/addresses.js";
import { onAnswer, onHtmx } from "../sync/htmx.js";
import { send } from "../sync/outbox-extension.js";
import { unkept } from "../sync/store.js";
import { stayAwake } from "./awake.js";
import { showNames, showTotals } from "./board.js";
import { $, $$, on, write } from "./dom.js";
import { loadExtras } from "./extras.js";
import { markPlace } from "./place.js";
import { say } from "./words.js";

/** @import { Game } from "../core/game.js" */
/** @import { LiveSheet } from "../sync/live-sheet.js" */

/** @type {(path: string) => boolean} The home page, a sheet, and the pages that have a language. */
const isKeptOffline = (path) => path === sheetIn(path) || /^\/([a-z]{2}\/.*)?$/.test(path);

const MEMO_DELAY = 1500;

let offlineFlash = "";

/** Show a message that goes once the sheet is up to date again. @param {string} word */
function flashUntilOnline(word) {
  offlineFlash = say(word);
  write($("#flash"), offlineFlash);
}

/** A hand that the reader has unfolded stays so through a swap. */
function keepDetailsOpen() {
  onHtmx("oobBeforeSwap", ({ target, fragment }) => {
    if (target.id !== "story") return;
    for (const { id } of $$("details[open]", target)) $(`#${id}`, fragment)?.setAttribute("open", "");
  });
}

/** @type {Game | undefined} */
let shownGame;

let lastNews = "";

/** The winner's banner comes with the server's answer, later than the totals.
 * @param {Game} game */
function announce(game) {
  const totals = game.names.map((name, index) => `${name} ${(game.result ?? game.totals)[index]}`).join(", ");
  const outcome = $$(".victory h2, .level").find((notice) => notice.offsetParent);
  const news = `${say("totals", { totals })} ${outcome?.textContent ?? ""}`;
  if (lastNews && news !== lastNews) write($("#announce"), news, game.names);
  lastNews = news;
}

/** @type {(game: Game, live: LiveSheet) => void} */
export function showGame(game, live) {
  const before = shownGame;
  shownGame = game;
  showNames(game.names);
  const { result } = live.state;
  showTotals(result ? { ...game, totals: result, provisional: false } : game, result ?? live.state.totals);
  if ($(".behind") && !live.behind && $("#flash").textContent === offlineFlash) write($("#flash"), "");
  document.body.classList.add("drawn");
  document.body.classList.toggle("behind", live.behind);
  document.body.classList.toggle("finished", !!game.winner);
  document.body.classList.toggle("unkept", unkept());
  document.body.classList.toggle("dead-link", !!live.gone);
  write($("#dead-link"), live.gone);
  stayAwake(!game.winner);
  if ($("#result, #earlier")) loadExtras();
  announce(game);
  if (`${before?.totals}` !== `${game.totals}`) markPlace(game.totals.join("–"));
  if (before && game.winner && !before.winner) scrollTo(0, 0);
}

/** Load the memo a moment after the sheet, or when it is asked for. */
function wireMemo() {
  /** @type {() => Promise<typeof import("../pages/memo.js")>} */
  const memo = () => import($("[data-memo]").dataset.memo);
  setTimeout(
    () =>
      memo()
        .then(({ prepare }) => prepare())
        .catch(() => {}),
    MEMO_DELAY,
  );
  on("click", "[data-memo], [data-to-memo]", (link, event) => {
    event.preventDefault();
    memo()
      .then(({ open }) => open(/** @type {Game} */ (shownGame)))
      .catch(() => ($(".behind") ? flashUntilOnline("needs-signal") : location.assign(link.href)));
  });
}

/** @param {LiveSheet} live */
export function wireSheet(live) {
  wireMemo();
  keepDetailsOpen();
  window.onbeforeunload = () => unkept() || null;
  on("click", "#flash", (flash) => write(flash, ""));
  on("click", "[data-print]", () => print());
  // The browser's error page would take the place of the sheet, and on plain http there is no way back.
  on(
    "click",
    ".behind a[href]:not([data-guide], [data-entry], [data-memo], [data-to-memo])",
    async (link, event) => {
      if (navigator.serviceWorker?.controller && isKeptOffline(link.pathname)) return;
      event.preventDefault();
      if (await send("get", live.path + ROUTES.live)) location.assign(link.href);
      else flashUntilOnline("needs-signal");
    },
  );
}

/** A removed hand's undo takes its place, and stays under the thumb whatever changes above it.
 * @type {(line: string, top?: number) => void} */
function keepInSight(line, top) {
  const element = $(line);
  if (!element) return;
  if (top !== undefined) scrollBy(0, element.getBoundingClientRect().top - top);
  element.scrollIntoView({ block: "nearest" });
  $("button, summary", element).focus({ preventScroll: true });
}

/** Wire the buttons that post at once, such as removing a saved hand.
 * @param {LiveSheet} live Already started, so that it hears an answer first. */
export function wireActs(live) {
  /** @type {{top?: number, wasWon?: boolean}} As they were at the tap. The form has one request at a time. */
  let before = {};

  onHtmx("configRequest", (request) => {
    if (request.elt.id !== "act") return;
    const button = request.triggeringEvent.submitter;
    button.ariaBusy = "true";
    before = { top: button.closest("li")?.getBoundingClientRect().top, wasWon: !!live.state.winner };
    // The anchor is for a plain post. htmx would scroll its line to the top of the screen.
    request.path = new URL(button.formAction).pathname;
  });

  onAnswer((answer, { elt, triggeringEvent }) => {
    if (elt.id !== "act") return;
    const button = triggeringEvent.submitter;
    button.ariaBusy = null;
    if (!answer) return flashUntilOnline("no-answer");
    if (!answer.refusal || live.gone) write($("#flash"), "");
    const { hash } = new URL(button.formAction);
    if (hash && (before.wasWon || !live.state.winner)) keepInSight(hash, before.top);
  });
}
