// A sheet opened with its scoring link.
import "./site.js";
import { Outbox } from "../core/outbox.js";
import { Scorer } from "../core/scorer.js";
import { sendAll } from "../core/sending.js";
import { without } from "../core/table.js";
import { isScopas } from "../core/taps.js";
import { fieldsInForm, HandForm } from "../form/hand-form.js";
import { reopenRefused } from "../form/refused.js";
import { showInTiles, wireScopas } from "../form/scopas.js";
import { copyOf } from "../sync/copies.js";
import { keepTrying, movedTo, sendOthers, withItsPage } from "../sync/courier.js";
import { LiveSheet } from "../sync/live.js";
import { askToPersist } from "../sync/persist.js";
import { request } from "../sync/request.js";
import { store } from "../sync/store.js";
import { wireActs } from "../ui/acts.js";
import { pinTotals, showStatus } from "../ui/board.js";
import { $, on, write } from "../ui/dom.js";
import { firstState, showGame, swapRegions, wireSheet } from "../ui/sheet.js";
import { showLines, showOutcome } from "../ui/unsent.js";
import { given, say } from "../ui/words.js";

/** @import { Line } from "../core/game.js" */
/** @import { OpenHand } from "../core/scorer.js" */

/** On a good network the answer comes within this time, and nothing is ever shown as unsent. */
const MOMENT = 700;

const early = without(fieldsInForm(), isScopas);
const outbox = new Outbox(store);
const live = new LiveSheet(String(document.body.dataset.path), firstState(), (html) => {
  if (html) swapRegions(html);
  scorer.follow();
  paint();
  if (html) queueMicrotask(flush);
});
const scorer = new Scorer(outbox, given.scheme, () => live.state);
const form = new HandForm({
  look() {
    const { fields, table, game } = scorer.look();
    return { fields, table, names: game.names };
  },
  enter: (fields) => act(() => scorer.enter(fields)),
  save() {
    removed = [];
    act(() => scorer.save());
    askToPersist();
    scrollTo(0, 0);
  },
});
/** @type {Line[]} They can be put back until the next hand is saved. */
let removed = [];
let sending = false;
/** The sheet's id. A game that the server has not heard of has none, and is sent like any other page's. */
const own = live.state.revision ? live.state.id : undefined;
let shownId = live.state.id;
let unfolded = false;
let savedAtFirst = live.state.serials.at(-1) ?? 0;

/** A second scorer who has not noticed a save would enter that hand again, or the next one under its number.
 * @param {OpenHand} open */
function sayWhichHand({ game, draft, begun, overtaken, editing }) {
  const justSaved = (game.serials.at(-1) ?? 0) > savedAtFirst && !game.unsent.length && !game.winner;
  if (begun && !overtaken) savedAtFirst = game.serials.at(-1) ?? 0;
  write($("#saved"), justSaved && !begun ? say("saved", { number: game.number - 1 }) : "");
  $("#overtaken").hidden = !overtaken || !!editing;
  write($("#overtaken p"), say("overtaken", { number: draft.number }));
  write($("[data-next-hand]"), say("next-hand", { number: game.number }));
  if (editing) write($("#status b"), say("correcting", { number: editing.number }));
  if (editing) write($("#status span"), say("unsent"));
  document.body.classList.toggle("correcting", !!editing);
}

/** @param {string} path Another game's, or this one's, which does not count. */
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
      line !== editing && (line.action.refusal || (slow && ["hand", "rematch"].includes(line.action.kind))),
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
}

/** The game on show may have become a sheet, through this page or another. */
function followGame() {
  const path = movedTo(shownId);
  if (path && !document.body.inert) {
    document.body.inert = true;
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    location[own ? "assign" : "replace"](path);
  }
  return path;
}

/** Once a table has used other points they are open. That happens once, so that they can be folded again.
 * @param {OpenHand} open */
function unfoldOthers({ game, table }) {
  const unsent = game.unsent.some(({ action }) =>
    table.sides.some((side) => +action.values[`extra_${side}`]),
  );
  if (!unfolded && (game.extra || unsent)) $(".others").open = unfolded = true;
}

function paint() {
  if (followGame()) return;
  const open = scorer.look();
  const { game, begun, overtaken, editing } = open;
  shownId = game.id;
  // Closing the guide scrolls back to where it was opened, which may be far from the winner.
  if ((live.gone || (game.winner && !editing)) && !$("#guide").hidden)
    form.guide.close().then(() => scrollTo(0, 0));
  Object.assign(given.words, game.messages);
  unfoldOthers(open);
  form.show(say(editing ? "save-correction" : "save"));
  showInTiles(form.owner.look(), !!editing || (begun && !overtaken && !game.winner));
  showStatus(game);
  sayWhichHand(open);
  showUnsent(open);
  showGame(game, live);
}

/** Another page may have sent this game's outbox, and kept the answer. */
function lookAgain() {
  const copy = copyOf(live.path);
  if (Number(copy?.state?.revision) > live.state.revision) live.heard(copy);
  else paint();
}

async function flush() {
  if (!own || live.gone) return;
  // So that any page can send what this one leaves.
  if (outbox.actions(own).length) store.keep(`path:${own}`, live.path);
  // So that deleting the series finds a draft or an outbox that has no copy of its sheet.
  if (store.names(own).length) store.keep(`series:${own}`, live.state.series);
  else store.forget(`series:${own}`);
  if (sending) return;
  sending = true;
  await sendAll(outbox, own, {
    async post(route, values) {
      const answer = await withItsPage(await live.post(route, values));
      if (!answer) live.heard(undefined);
      return answer;
    },
    revision: () => live.state.revision,
    heard(answer) {
      reopenRefused(scorer, form);
      live.heard(answer);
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

wireScopas((side, more) => act(() => scorer.scopa(side, more)));
on("click", "[data-clear]", () => act(() => scorer.clear()));
on("click", "[data-next-hand]", () => act(() => scorer.makeNextHand()));
on("click", "[data-rematch], [data-play-on]", ({ value }, event) => {
  event.preventDefault();
  const { id } = scorer.look().game;
  store.forget(`moved:${id}+`); // An earlier rematch may have been deleted since.
  act(() => (value ? outbox.add(id, "target", { target: +value }) : outbox.add(id, "rematch", {})));
});
on("click", ".unsent button", (button) => {
  const { id } = button.closest(".unsent").dataset;
  const line = [...scorer.look().game.unsent, ...removed].find(({ action }) => action.id === id);
  if (!line) return;
  const { action } = line;
  const job = button.name === "job" && button.value;
  act(() => {
    removed = removed.filter((each) => each !== line);
    if (job === "correct") scorer.edit(action);
    else if (job === "remove") removed.push({ ...line, action: scorer.remove(line) });
    else if (job === "put-back") scorer.putBack(action);
    else scorer.reply(action, button.name, button.value);
  });
  if (job !== "correct") return;
  scrollTo(0, 0);
  form.refuse(action.refusal?.errors ?? {});
});

// A form that was posted before this script came lands on another address.
if (location.pathname !== live.path) history.replaceState(null, "", live.path);
if (Object.keys(early).length && !scorer.look().begun) scorer.enter(early);
// A refusal that was about the link, not the sheet, is worth another try on a page that has just opened.
for (const action of outbox.actions(live.state.id)) {
  if (action.refusal) outbox.put({ ...action, refusal: { ...action.refusal, revision: 0 } });
}
wireSheet(live);
wireActs(live);
pinTotals();
if (own) live.start();
else paint();
keepTrying(() => {
  flush();
  sendOthers(outbox, request, own).then(followGame);
});
addEventListener("storage", lookAgain);
addEventListener("pageshow", lookAgain);
