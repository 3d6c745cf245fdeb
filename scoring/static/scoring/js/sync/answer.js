// Reading the server's answer to htmx: its headers, and the state and the refusal that ride in its fragment.
import { $, $$ } from "../ui/dom.js";

/** @import { Answer } from "../core/sending.js" */

/** A proxy's error page, a hotel's login page or a database that is away all mean the same as no signal.
 * @type {(xhr: XMLHttpRequest) => boolean} */
const isOurs = (xhr) => !!xhr.getResponseHeader("Marquoir-Answer") && xhr.status < 500 && xhr.status !== 408;

/** @type {(xhr: XMLHttpRequest) => Answer | undefined} Nothing if none came. A post may still have arrived. */
export function answerOf(xhr) {
  if (!isOurs(xhr)) return undefined;
  const [revision, serial, cause, id, path] = ["Revision", "Serial", "Error", "Sheet", "Path"].map((name) =>
    xhr.getResponseHeader(`Marquoir-${name}`),
  );
  const fragment = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const state = $("[data-state]", fragment)?.dataset.state;
  /** @type {Answer} */
  const answer = {
    moved: $("[data-moved]", fragment)?.dataset.moved,
    undone: $("[data-undone]", fragment)?.dataset.undone,
  };
  if (revision) answer.revision = +revision;
  if (serial) answer.serial = +serial;
  if (id && path) answer.made = { id, path };
  if (state) Object.assign(answer, { state: JSON.parse(state), html: xhr.responseText });
  if (cause) {
    const errors = $$("[data-error]", fragment).map((error) => [error.dataset.error, error.textContent]);
    answer.refusal = {
      cause,
      errors: Object.fromEntries(errors),
      question: $("#question", fragment)?.outerHTML,
    };
  }
  return answer;
}
