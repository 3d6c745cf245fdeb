// Starting a game: on the server if it answers at once, and otherwise on the phone.
import { localPath, startingState, startProblems } from "../core/start.js";
import { withItsPage } from "../sync/courier.js";
import { fetchAnswer } from "../sync/fetching.js";
import { store } from "../sync/store.js";
import { $, $$, make, on, write } from "./dom.js";
import { dropMendedErrors } from "./table-form.js";
import { given, say } from "./words.js";

/** @import { Outbox } from "../core/outbox.js" */
/** @import { StartProblem } from "../core/start.js" */
/** @import { Fields } from "../core/table.js" */

const START_PATIENCE = 1000;
const PAGE_PATIENCE = 2000;

/** @type {<T>(patience: number, promise: Promise<T>) => Promise<T | undefined>} */
const within = (patience, promise) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(resolve, patience))]);

/** @type {(form: HTMLFormElement, problems: StartProblem[]) => void} */
function showStartProblems(form, problems) {
  for (const error of $$(".error", form)) error.remove();
  for (const { field, code, ...figures } of problems) {
    const input = $(`[name=${field}]`, form);
    const place = input.closest(".seat, .target, .switches");
    place.append(make("p.error", { id: `error-${field}` }, say(code, figures)));
    place.open = true;
    input.setAttribute("aria-invalid", true);
    input.setAttribute("aria-describedby", `error-${field}`);
  }
  dropMendedErrors(form);
  $(`[name=${problems[0].field}]`, form).focus({ preventScroll: true });
  $(".error", form).scrollIntoView({ block: "center" });
}

/** @type {(outbox: Outbox, fields: Fields) => string | undefined} Its page, unless the phone cannot store it. */
function startOnPhone(outbox, fields) {
  const state = startingState(store.newId(), fields, say);
  const start = { ...outbox.add(state.id, "start", fields), state };
  outbox.put(start);
  store.keep(`path:${state.id}`, "/");
  if (localStorage[`marquoir:path:${state.id}`]) return localPath(state);
  outbox.drop(start);
}

/** @param {Outbox} outbox */
export function wireNewGame(outbox) {
  // It is made at the first submit and serves until the page is shown again, so a second tap makes no second sheet.
  let requestId = "";
  let starting = false;
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) [requestId, starting] = ["", false];
  });

  on("submit", "[action='/new/']", async (form, event) => {
    requestId ||= store.newId();
    $("[name=request_id]", form).value = requestId;
    // With no service worker there is no page to score on, so the form goes as it is.
    if (!navigator.serviceWorker?.controller) return;
    event.preventDefault();
    if (starting) return;
    const { csrfmiddlewaretoken: _, ...fields } = /** @type {Fields} */ (
      Object.fromEntries(new FormData(form))
    );
    const problems = startProblems(fields, given.most);
    if (problems.length) return showStartProblems(form, problems);

    starting = true;
    const answer = await within(START_PATIENCE, fetchAnswer("POST", "/new/", fields));
    if (answer?.refusal && answer.refusal.cause !== "csrf") {
      [requestId, starting] = ["", false];
      write($("#flash"), answer.refusal.errors.form);
      return scrollTo(0, 0);
    }
    const path =
      (await within(PAGE_PATIENCE, withItsPage(answer)))?.made?.path ?? startOnPhone(outbox, fields);
    if (path) location.assign(path);
    else form.submit();
  });
}
