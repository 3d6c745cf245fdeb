// The memo over a sheet. A sheet loads this late, and it then fetches the memo's page, which the service worker keeps.
import { $, $$, make } from "../ui/dom.js";

/** @import { Game } from "../core/game.js" */

/** @type {Promise<HTMLDialogElement> | undefined} */
let fetched;

async function fetchMemo() {
  const { pathname } = $("[data-memo]");
  // The service worker gives its copies only to a navigation. Plain http has no caches.
  const kept = await window.caches?.match(pathname, { ignoreVary: true }).catch(() => {});
  const response = kept ?? (await fetch(pathname));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const { attributes, children } = $("#memo", page);
  const dialog = /** @type {HTMLDialogElement} */ (make("dialog", {}, [...children]));
  for (const { name, value } of attributes) dialog.setAttribute(name, value);
  // The names hold for one hand, so paper keeps the general sentence.
  const leads = $("#memo-leads", dialog);
  leads.after(make("p", { className: "on-paper" }, leads.textContent));
  await new Promise((loaded, failed) => {
    Object.assign($("link", dialog), { onload: loaded, onerror: failed });
    $("#memo")?.remove();
    document.body.append(dialog);
  });
  return dialog;
}

/** After a failure, the next call tries again. */
export function prepare() {
  fetched ??= fetchMemo();
  fetched.catch(() => {
    fetched = undefined;
  });
  return fetched;
}

/** @type {(memo: HTMLElement, rules: string) => void} */
export function showHouseRules(memo, rules) {
  const chosen = rules.split(",");
  for (const line of $$("[data-rule]", memo)) line.hidden = !chosen.includes(line.dataset.rule);
  const bySum = $("[data-rule=setenta]", memo) ? chosen.includes("setenta") : !chosen.includes("by_sevens");
  memo.className = bySum ? "adds-up" : "counts-sevens";
}

/** @param {Game} game */
export async function open({ rules, seats, dealer }) {
  const memo = await prepare();
  showHouseRules(memo, rules);
  // Another phone may have changed the rules since the server set this cookie.
  document.cookie = `${memo.dataset.cookie}=${encodeURIComponent(rules)};path=/`;
  const names = [dealer - 1, dealer % seats.length].map((seat) =>
    make("bdi", { translate: false }, seats[seat]),
  );
  const parts = `${memo.dataset.leads}`.split(/\{(\d)\}/);
  $("#memo-leads").replaceChildren(...parts.map((part, index) => (index % 2 ? names[+part] : part)));
  if (!memo.open) memo.showModal();
}
