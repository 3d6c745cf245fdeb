// The organiser's forms, beside each page's own script. With no signal, a browser would leave the form for an error
// page. So the form is posted from here, and the page is left only once the server has answered.
import { $, $$, make, write } from "../ui/dom.js";

const TIMEOUT = 15000;

/** @type {(action: string, fields: URLSearchParams) => Promise<Response | undefined>} */
async function post(action, fields) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), TIMEOUT);
  const response = await fetch(action, { method: "POST", body: fields, signal: stop.signal }).catch(() => {});
  return response && response.status < 500 && response.status !== 408 ? response : undefined;
}

/** A refused post has stored nothing, so the browser can send it again to show the refusal's page. It needs a form
 * of its own, since a poll may have replaced the button that was tapped.
 * @type {(action: string, fields: URLSearchParams) => void} */
function showRefusal(action, fields) {
  const inputs = [...fields].map(([name, value]) => make("input", { type: "hidden", name, value }));
  const form = /** @type {HTMLFormElement} */ (make("form", { method: "post", action }, inputs));
  document.body.append(form);
  form.submit();
}

// On the window, this comes after htmx and the page's other listeners, which may have dealt with the form.
addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method !== "post") return;
  event.preventDefault();
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const action = button?.getAttribute("formaction") ?? form.action;
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (button?.name) fields.append(button.name, button.value);
  write($("#flash"), "");
  const response = await post(action, fields);
  if (response?.redirected) location.assign(response.url);
  else if (response) showRefusal(action, fields);
  else {
    write($("#flash"), $("#organiser-script").dataset.unsaved);
    for (const busy of $$("[aria-busy]")) busy.ariaBusy = null;
  }
});
