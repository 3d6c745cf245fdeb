// A sheet opened with its scoring link.
import "../ui/site.js";
import { isHand, isInDoubt } from "../core/game.js";
import { Outbox } from "../core/outbox.js";
import { Scorer } from "../core/scorer.js";
import { sendAll } from "../core/sending.js";
import { without } from "../core/table.js";
import { isScopas } from "../core/taps.js";
import { fieldsInForm, HandForm, reopenRefused, showInTiles } from "../form/hand-form.js";
import { copyOf } from "../sync/copies.js";
import { keepTrying, movedTo, sendOthers, withItsPage } from "../sync/courier.js";
import { startHtmx } from "../sync/htmx.js";
import { LiveSheet } from "../sync/live-sheet.js";
import { keepPosts, send } from "../sync/outbox-extension.js";
import { askToPersist, cookie, store } from "../sync/store.js";
import { pinTotals, showFirstDeal, showStatus } from "../ui/board.js";
import { $, on, write } from "../ui/dom.js";
import { showGame, wireActs, wireSheet } from "../ui/sheet.js";
import { showLines, showOutcome } from "../ui/unsent.js";
import { given, say } from "../ui/words.js";

/** @import { Line } from "../core/game.js" */
/** @import { OpenHand } from "../core/scorer.js" */

/** On a good network the answer comes within this time, and nothing is ever shown as unsent. */
const MOMENT = 700;

const early = without(fieldsInForm(), isScopas);
const outbox = new Outbox(store);
const live = new LiveSheet((swapped) => {
  scorer.follow();
  paint();
  if (swapped) queueMicrotask(flush);
});
const scorer = new Scorer(outbox, given.scheme, () => live.state);
const form = new HandForm({
  look() {
    const { fields, table, game, state, editing } = scorer.look();
    const totals = editing || state === "overtaken" ? undefined : game.totals;
    return { fields, table, names: game.names, totals };
  },
  enter: (fields) => act(() => scorer.enter(fields)),
  scopa: (side, more) => act(() => scorer.scopa(side, more)),
  guiding(open) {
    endFirstHand();
    act(() => (open ? scorer.begin() : scorer.rest()));
  },
});
/** @type {Line[]} Removed unsent actions, which can be put back until the next hand is saved. */
let removed = [];
let sending = false;
/** The sheet's id. A game that started on the phone has none yet, and `sendOthers` sends it. */
const own = live.state.revision ? live.state.id : undefined;
let shownId = live.state.id;
let unfolded = false;
let savedAtFirst = live.state.serial;

/** Say which hand the form is for and which was just saved, or a second scorer might enter that one again.
 * @param {OpenHand} open */
function sayWhichHand({ game, draft, state, editing }) {
  const justSaved =
    game.serial > savedAtFirst &&
    game.serials.at(-1) === game.order.at(-1) &&
    !game.unsent.length &&
    !game.winner;
  if (state === "begun") savedAtFirst = game.serial;
  write($("#saved"), justSaved && state === "empty" ? say("saved", { number: game.number - 1 }) : "");
  const isLeftBehind = !editing && (state === "overtaken" || (state !== "empty" && !!game.winner));
  const news = isLeftBehind
    ? say(state === "overtaken" ? "overtaken" : "ended", { number: draft.number })
    : "";
  $("#overtaken").hidden = !news;
  write($("#overtaken p"), news);
  write($("#guide-news"), news);
  write($("#guide-hand"), say("hand", { number: editing?.number ?? draft.number }));
  write($("[data-next-hand]"), say("next-hand", { number: game.number }));
  $("[data-next-hand]").hidden = !!game.winner;
  document.body.classList.toggle("entering", state !== "empty");
  if (editing) write($("#status b"), say("correcting", { number: editing.number }));
  if (editing) write($("#status span"), say("unsent"));
  document.body.classList.toggle("correcting", !!editing);
}

/** @param {string} path Whether it is another game of this series, with a refused action. */
function hasRefusalInSeries(path) {
  const state = path !== live.path && copyOf(path)?.state;
  return (
    state && state.series === live.state.series && outbox.actions(state.id).some(({ refusal }) => refusal)
  );
}

/** @param {OpenHand} open */
function showUnsent({ game, editing }) {
  const slow =
    !own ||
    live.behind ||
    game.unsent.some(({ action }) => Math.abs(Date.now() - Number(action.at)) > MOMENT);
  const lines = game.unsent.filter(
    (line) =>
      line !== editing &&
      (line.action.refusal || (slow && (isHand(line.action) || line.action.kind === "rematch"))),
  );
  const { classList } = document.body;
  classList.toggle("has-unsent", slow && game.unsent.length > 0);
  classList.toggle(
    "has-refused",
    lines.some(({ action }) => action.refusal),
  );
  classList.toggle("provisional-game", game.provisional);
  classList.toggle("next-game", game.id !== live.state.id);
  showOutcome(game);
  showLines(game, lines, removed);

  // A refusal is answered on its own game's page.
  const other = store.names("path:").map(store.load).find(hasRefusalInSeries);
  Object.assign($("#elsewhere"), { hidden: !other, href: other ?? "" });
  const undone = store.names("undone:").find((name) => outbox.actions(name.slice(7)).some(isHand));
  Object.assign($("#undone") ?? {}, { hidden: !undone, href: undone && store.load(undone) });
}

/** Go to the sheet that an unsent start or rematch has become, if it has. Returns its path. */
function followGame() {
  const path = movedTo(shownId);
  if (path && !document.body.inert) {
    document.body.inert = true;
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    location[own ? "assign" : "replace"](path);
  }
  return path;
}

/** Unfold "other points" for a table that has used them, but only once, so that they can be folded again.
 * @param {OpenHand} open */
function unfoldOthers({ game, table }) {
  const unsent = game.unsent.some(({ action }) =>
    table.sides.some((side) => +action.values[`extra_${side}`]),
  );
  if (!unfolded && (game.extra || unsent)) $(".others").open = unfolded = true;
}

function endFirstHand() {
  if ($(".first-hand")) document.cookie = "first=;path=/;max-age=0";
}

/** @param {OpenHand} open */
function showForm({ game, state, editing }) {
  const isFirst = cookie("first") === game.id && game.number === 1 && state === "empty";
  const opening = isFirst ? $("#first-hand")?.dataset.over : undefined;
  form.show(say(editing ? "save-correction" : state === "overtaken" ? "compare" : "save"), opening);
  document.body.classList.toggle("first-hand", !!opening);
}

function paint() {
  if (followGame()) return;
  const open = scorer.look();
  const { state, editing, asking } = open;
  // No winner shows while this phone has a question whose answer could change it.
  const undecided = asking || isInDoubt(open.game);
  const game = undecided ? { ...open.game, winner: null } : open.game;
  document.body.classList.toggle("undecided", undecided);
  shownId = game.id;
  // Closing the guide scrolls back to where it was opened, which may be far from the reason.
  if (live.gone && !$("#guide").hidden) form.guide.close().then(() => scrollTo(0, 0));
  unfoldOthers(open);
  showForm(open);
  showInTiles(form.owner.look(), !!editing || (state === "begun" && !game.winner));
  showStatus(game);
  showFirstDeal(game, state === "empty" && !editing);
  sayWhichHand(open);
  showUnsent({ ...open, game });
  showGame(game, live);
}

/** Another tab may have sent this game's outbox, and stored a newer copy of the sheet. */
function lookAgain() {
  if (!live.showCopy()) paint();
}

/** @type {(kind: string) => HTMLFormElement} Taking a scopa back has no form of its own. */
const formFor = (kind) => $(`[data-outbox=${kind}]`) ?? $("#scopas");

async function flush() {
  if (!own || live.gone) return;
  // With the link and the state stored, any page can send this outbox, and the home page can add it up.
  if (outbox.actions(own).length) {
    store.keep(`path:${own}`, live.path);
    live.keepState();
  }
  // Deleting a series finds its drafts and outboxes by `series`. If the link dies, the home page needs the `names`.
  for (const [name, value] of Object.entries({ series: live.state.series, names: live.state.names })) {
    if (store.names(own).length) store.keep(`${name}:${own}`, value);
    else store.forget(`${name}:${own}`);
  }
  if (sending) return;
  sending = true;
  await sendAll(outbox, own, {
    path: live.path,
    post: (address, fields, kind) => send("post", address, fields, formFor(kind)).then(withItsPage),
    revision: () => live.revision,
    heard() {
      reopenRefused(scorer, form);
      live.changed(false);
    },
  });
  sending = false;
}

/** @param {() => unknown} change */
function act(change) {
  change();
  paint();
  flush();
  setTimeout(paint, MOMENT + 50);
}

/** @type {(button: HTMLElement) => Line | undefined} */
function lineOf(button) {
  const { id } = /** @type {HTMLElement} */ (button.closest(".unsent")).dataset;
  return [...removed, ...scorer.look().game.unsent].find(({ action }) => action.id === id);
}

keepPosts({
  hand() {
    removed = [];
    act(() => scorer.save());
    askToPersist();
    scrollTo(0, 0);
  },
  scopa: ({ name, value }) => act(() => scorer.scopa(+value, name === "minus" ? -1 : 1)),
  dealer() {
    const { id, dealer, seats, carried = 0 } = scorer.look().game;
    act(() => outbox.add(id, "dealer", { first_dealer: ((dealer - carried) % seats.length) + 1 }));
  },
  target: ({ value }) => act(() => outbox.add(scorer.look().game.id, "target", { target: +value })),
  rematch() {
    const { id } = scorer.look().game;
    store.forget(`moved:${id}+`); // An earlier rematch may have been deleted since.
    act(() => outbox.add(id, "rematch", {}));
  },
  reply(button) {
    const line = lineOf(button);
    if (line) act(() => scorer.reply(line.action, button.name, button.value));
  },
});
on("click", "#first-hand button", () => act(endFirstHand));
on("click", "[data-clear]", () => act(() => scorer.clear()));
on("click", "[data-next-hand]", () => act(() => scorer.makeNextHand()));
on("click", ".unsent [name=job]", (button) => {
  const line = lineOf(button);
  if (!line) return;
  const { action } = line;
  const job = button.value;
  act(() => {
    removed = removed.filter((each) => each !== line);
    if (job === "correct") scorer.edit(action);
    if (job === "remove") removed.push({ ...line, action: scorer.remove(line) });
    if (job === "put-back") scorer.putBack(action);
  });
  if (job !== "correct") return;
  scrollTo(0, 0);
  form.refuse(action.refusal?.errors ?? {});
});

// A form that was posted before this script came lands on another address.
if (own && location.pathname !== live.path) history.replaceState(null, "", live.path);
scorer.rest(); // A reload has closed the guide.
if (Object.keys(early).length && scorer.look().state === "empty") scorer.enter(early);
// Try each refused action once more, since its cause may have been the link that this page replaces.
for (const action of outbox.actions(live.state.id)) {
  if (action.refusal) outbox.put({ ...action, refusal: { ...action.refusal, revision: 0 } });
}
wireSheet(live);
pinTotals();
startHtmx();
if (own) live.start();
else paint();
wireActs(live);
keepTrying(() => {
  flush();
  sendOthers(outbox, own).then(() => ($("#undone") ? paint() : followGame()));
});
// Closing the guide scrolls back to where it was opened, which may be far from a winner that has come meanwhile.
addEventListener("popstate", () => {
  if ($(".finished:not(.correcting)")) requestAnimationFrame(() => setTimeout(() => scrollTo(0, 0)));
});
addEventListener("storage", lookAgain);
addEventListener("pageshow", lookAgain);
