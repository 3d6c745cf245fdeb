// Talking to the server, through htmx.
import { $, make } from "../ui/dom.js";
import { cookie } from "./store.js";

/** @import { Answer } from "../core/sending.js" */

/** A request may take twice as long as the last of its kind, from 8 to 30 seconds: a slow link gets through in the end.
 * Quick reads say nothing of how long a post takes. */
const lastWait = { GET: 0, POST: 0 };

/** @type {() => any} */
export const htmx = () => /** @type {any} */ (window).htmx;

/**
 * Only Marquoir's own answers count. A proxy's error page, a hotel's login page or a database that is away
 * all mean the same as no signal: try again later.
 * @type {(xhr: XMLHttpRequest) => Answer | undefined}
 */
function answerOf(xhr) {
  const ours = xhr.getResponseHeader("Marquoir-Data") && xhr.status < 500 && xhr.status !== 408;
  return ours ? JSON.parse(xhr.responseText) : undefined;
}

/**
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {Record<string, unknown>} [fields]
 * @returns {Promise<Answer | undefined>} Nothing if there is no signal, or no answer in time. A post may still have arrived.
 */
export async function request(method, path, fields) {
  // The token is read at the last moment: the page, or an unsent hand, may be older than the cookie.
  const token = cookie("csrftoken") ?? $("[name=csrfmiddlewaretoken]")?.value;
  const values = method === "POST" ? { ...fields, csrfmiddlewaretoken: token } : fields;
  // htmx lets an element have one request at a time, so each gets its own.
  const source = document.body.appendChild(make("span"));
  let answer;
  /** @type {(source: Element, sent: {xhr: XMLHttpRequest}) => void} */
  const handler = (_, { xhr }) => {
    answer = answerOf(xhr);
  };
  const started = performance.now();
  htmx().config.timeout = Math.min(Math.max(2 * lastWait[method], 8000), 30000);
  const sending = htmx().ajax(method, path, { source, values, handler, headers: { "Marquoir-Data": "1" } });
  await sending.catch(() => {});
  lastWait[method] = performance.now() - started;
  source.remove();
  return answer;
}
