// Starting a game: on the server if it answers at once, and otherwise on the phone.

import { NEW_GAME, sheetIn, startAddress } from "../core/addresses.js";
import { inText, ownNames } from "../core/players.js";
import { localPath, seatingIn, seriesFor, startingState, startProblems } from "../core/start.js";
import { store } from "../sync/store.js";
import { askForGame } from "./asking.js";
import { $, $$, fieldsOf, make, on } from "./dom.js";
import { dropMendedErrors } from "./table-form.js";
import { given, phrase, say } from "./words.js";

/** @import { Outbox } from "../core/outbox.js" */
/** @import { KnownSeries, StartProblem } from "../core/start.js" */
/** @import { Fields } from "../core/table.js" */

/** @type {(form: HTMLFormElement, problems: StartProblem[]) => void} */
function showStartProblems(form, problems) {
  for (const error of $$(".error", form)) error.remove();
  for (const { field, code, ...figures } of problems) {
    const input = $(`[name=${field}]`, form);
    const place = input.closest(".seat, .target, .fold");
    place.append(make("p.error", { id: `error-${field}` }, say(code, figures)));
    place.open = true;
    input.setAttribute("aria-invalid", true);
    input.setAttribute("aria-describedby", `error-${field}`);
  }
  dropMendedErrors(form);
  $(`[name=${problems[0].field}]`, form).focus({ preventScroll: true });
  $(".error", form).scrollIntoView({ block: "center" });
}

/** Store a new game in the outbox, and return its page. Returns nothing if the storage is full or refused.
 * @type {(outbox: Outbox, fields: Fields, into?: string) => string | undefined} */
function startOnPhone(outbox, fields, into) {
  const state = startingState(store.newId(), fields, given.setup, say);
  const start = { ...outbox.add(state.id, "start", fields), state, into };
  outbox.put(start);
  store.keep(`path:${state.id}`, "/");
  if (localStorage[`marquoir:path:${state.id}`]) return localPath(state, given.setup);
  outbox.drop(start);
}

/** @type {(input: HTMLInputElement) => boolean} */
const isChanged = (input) =>
  input.type === "text" ? input.value !== input.defaultValue : input.checked !== input.defaultChecked;

function wireFold() {
  const fold = $("#new-game");
  // What was typed before a change of language is back in the form.
  if ($$("input", fold).some(isChanged)) fold.open = true;
  // The kept copy of this page was made for no query.
  const asked =
    "copy" in document.documentElement.dataset && new URLSearchParams(location.search).get("game");
  for (const game of $$("[name=game]").filter(({ value }) => value === asked)) {
    fold.open = true;
    game.click();
  }
  on("click", "#new-game > summary", (_, event) => {
    event.preventDefault();
    fold.open = !fold.open;
    if (fold.open) fold.scrollIntoView();
  });
}

/** @param {Outbox} outbox */
export function wireNewGame(outbox) {
  // One request id serves until the page is shown again, so a second tap makes no second sheet.
  let requestId = "";
  let starting = false;
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) [requestId, starting] = ["", false];
  });

  on("input", ".table-form", () => offerSeries(outbox));
  wireFold();

  on("submit", "[data-starts]", async (form, event) => {
    requestId ||= store.newId();
    $("[name=request_id]", form).value = requestId;
    const into = event.submitter?.dataset.into;
    // With no service worker there is no page to score on, so the form goes as it is.
    const postsPlainly = !navigator.serviceWorker?.controller;
    // Only /new/ answers a mistake with the form.
    if (postsPlainly && !into) return;
    const { csrfmiddlewaretoken: _, ...fields } = fieldsOf(form);
    const problems = startProblems(fields, given.setup);
    if (postsPlainly && !problems.length) return;
    event.preventDefault();
    if (starting) return;
    if (problems.length) return showStartProblems(form, problems);

    starting = true;
    const sheet = sheetIn(into ?? "");
    const route = startAddress(sheet);
    // A game that joins an unsent one waits behind it on the phone.
    const answer = into && !sheet ? {} : await askForGame(route, fields);
    if (answer.refused) {
      [requestId, starting] = ["", false];
      return;
    }
    const path = answer.path ?? startOnPhone(outbox, fields, into);
    if (path) return location.assign(path);
    form.action = route;
    form.submit();
    form.action = NEW_GAME;
  });
}

/** @type {(series: KnownSeries) => string} Its title, or else its players, the leaders first. */
const seriesName = ({ title, names }) =>
  title || names.slice(0, 3).map(inText).join(", ") + (names.length > 3 ? "…" : "");

/** @type {(outbox: Outbox) => KnownSeries[]} Unsent games, then the cards, then the phone's other series. */
function knownSeries(outbox) {
  const unsent = outbox.starts().filter(({ into, refusal }) => !into && !refusal);
  return [
    ...unsent.map(({ game, values }) => ({
      names: ownNames(seatingIn(values).players, given.setup.most.name).filter(Boolean),
      into: game,
    })),
    ...$$(".recent[data-names]").map(({ dataset }) => ({
      names: JSON.parse(dataset.names),
      into: dataset.path,
      title: dataset.name,
    })),
    ...JSON.parse($("#regulars")?.dataset.series ?? "[]"),
  ];
}

/** Offer to add the new game to a series that knows all of its players. @param {Outbox} outbox */
export function offerSeries(outbox) {
  const known = seriesFor(fieldsOf($(".table-form")), knownSeries(outbox), given.setup);
  const offer = $("#count-in");
  offer.hidden = !known;
  if (known) {
    const series = make("bdi", { translate: false }, seriesName(known));
    const label = make("span.name", {}, phrase("count-in", { series }));
    // A box that loses the focus reports a change in the middle of the tap on this label.
    if (label.textContent !== $("span", offer).textContent) $("span", offer).replaceWith(label);
  }
  const start = $("#start");
  if (known && $("input", offer).checked) start.dataset.into = known.into;
  else delete start.dataset.into;
  start.formAction = startAddress(sheetIn(start.dataset.into ?? ""));
}
