// Starting htmx, and what holds for each of its requests: the token, the time limit, and whose answers count.
import { $, make } from "../ui/dom.js";
import { answerOf } from "./answer.js";
import { csrfToken } from "./store.js";

/** @import { Answer, Posted } from "../core/sending.js" */

/**
 * @typedef {object} Request What htmx calls a request's configuration, as far as we use it.
 * @property {HTMLElement} elt The element that makes it.
 * @property {"get" | "post"} verb
 * @property {string} path
 * @property {Posted} parameters
 * @property {Record<string, string>} headers
 * @property {number} timeout
 * @property {any} triggeringEvent
 */

/** @type {() => any} */
export const htmx = () => Reflect.get(window, "htmx");

/** @type {(name: string, listener: (detail: any, event: Event) => void) => void} */
export const onHtmx = (name, listener) =>
  document.addEventListener(`htmx:${name}`, (event) => listener(Reflect.get(event, "detail"), event));

/** Called once for each request, when it is over and its answer is swapped.
 * @param {(answer: Answer | undefined, request: Request) => void} listener */
export function onAnswer(listener) {
  onHtmx("beforeSend", ({ xhr, requestConfig }) =>
    xhr.addEventListener("loadend", () => listener(answerOf(xhr), requestConfig)),
  );
}

/** @type {(request: Request, fields: Posted) => void} Send these, in place of what the form holds. */
export function replaceFields(request, fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  request.parameters = Object.fromEntries(given);
}

/** A request may take twice as long as the last of its kind, from 8 to 30 seconds: a slow link gets through in the
 * end. Quick reads say nothing of how long a post takes. */
const lastWait = { get: 0, post: 0 };

onHtmx("configRequest", (/** @type {Request} */ request) => {
  request.timeout = Math.min(Math.max(2 * lastWait[request.verb], 8000), 30000);
  // The token is read at the last moment: the page, or an unsent hand, may be older than the cookie.
  delete request.parameters.csrfmiddlewaretoken;
  if (request.verb === "post") request.headers["X-CSRFToken"] = csrfToken();
});
onHtmx("beforeSend", ({ xhr, requestConfig }) => {
  const started = performance.now();
  xhr.addEventListener("loadend", () => {
    lastWait[/** @type {Request} */ (requestConfig).verb] = performance.now() - started;
  });
});
onHtmx("beforeOnLoad", ({ xhr }, event) => answerOf(xhr) || event.preventDefault());

/** For a page that came with htmx. Until then its forms are plain ones. */
export function startHtmx() {
  if (!document.body.hasAttribute("hx-disable")) return;
  document.body.removeAttribute("hx-disable");
  htmx().process(document.body);
}

/** @type {Promise<unknown> | undefined} */
let loading;

/** For a page that seldom needs it. @returns {Promise<boolean>} Whether it has started. */
export async function loadHtmx() {
  if (!htmx()) {
    loading ??= new Promise((done) => {
      document.head.append(make("script", { src: $("#outbox").dataset.htmx, onload: done, onerror: done }));
    });
    await loading;
    loading = undefined;
  }
  if (htmx()) startHtmx();
  return !!htmx();
}
