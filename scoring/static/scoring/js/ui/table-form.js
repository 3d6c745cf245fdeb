// The form that sets a table up, for a new game or in a game's options.

import { numberTyped } from "../core/numbers.js";
import { inText, ownNames } from "../core/players.js";
import { seatingIn } from "../core/start.js";
import { tabStore } from "../sync/store.js";
import { $, $$, fieldsOf, on, write } from "./dom.js";

/** @type {(form: HTMLFormElement) => void} */
export function carryThroughLanguageChange(form) {
  // Named after the action: a refused form is shown at another address than the one that it comes back to.
  const item = `table-form:${form.getAttribute("action")}`;
  /** @type {HTMLInputElement[]} */
  const inputs = $$("textarea, input[name]:not([name=csrfmiddlewaretoken])", form);

  on("click", ".language", () => {
    const fields = new FormData(form);
    tabStore.keep(item, Object.fromEntries(inputs.map(({ name }) => [name, fields.get(name)])));
  });

  const carried = tabStore.load(item) ?? {}; // A box that was not ticked is null.
  tabStore.keep(item, null);
  for (const input of inputs.filter(({ name }) => name in carried)) {
    if (input.type === "radio" || input.type === "checkbox")
      input.checked = carried[input.name] === input.value;
    else input.value = carried[input.name] ?? "";
    if (input.value) input.closest(".carry-from")?.setAttribute("open", "");
    if (input.checked) input.closest(".rare")?.setAttribute("open", "");
  }
}

/** Enter goes to the next name. After the last, or another target, it closes the keyboard.
 * @type {(form: HTMLFormElement) => void} */
function stepThroughNames(form) {
  /** @type {() => HTMLInputElement[]} The styles hide the seats that the chosen table lacks. */
  const namesOnShow = () => $$(".seat input", form).filter((input) => input.offsetParent);

  function labelEnterKeys() {
    const inputs = namesOnShow();
    for (const input of inputs) input.enterKeyHint = input === inputs.at(-1) ? "done" : "next";
  }
  labelEnterKeys();
  form.addEventListener("change", labelEnterKeys);

  on("keydown", ".table-form .text", (input, event) => {
    // While a character is being composed, Enter belongs to the keyboard.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const inputs = namesOnShow();
    const next = inputs.includes(input) && inputs[inputs.indexOf(input) + 1];
    if (next) next.focus();
    else input.blur();
  });
}

/** Whether a field that was just changed is rid of what it can be refused for. The server has the last word.
 * @type {(field: Element) => boolean} */
function isTableFieldMended(field) {
  if (field.matches(".switches"))
    return !($("[name=napola]", field).checked && $("[name=deck]", field).checked);
  if (field.matches(".carry-from"))
    return $$(".text", field).every((box) => !box.offsetParent || numberTyped(box.value) <= box.dataset.most);
  /** @type {HTMLInputElement | null} */
  const box = $(".text", field);
  if (!box?.offsetParent) return true;
  const text = box.value.trim();
  const most = Number(box.dataset.most);
  if (field.matches(".seat")) return [...text].length <= most;
  // Digits of another script are no number to the browser, and get the benefit of the doubt.
  return /^\p{Nd}+$/u.test(text) && !(Number(text) < 1 || Number(text) > most);
}

/** @type {(form: HTMLFormElement) => void} */
export function dropMendedErrors(form) {
  for (const error of $$(".error", form)) {
    const field = error.parentElement;
    field.addEventListener("input", () => {
      if (!isTableFieldMended(field)) return;
      error.remove();
      for (const box of $$("[aria-invalid]", field)) {
        box.removeAttribute("aria-invalid");
        box.removeAttribute("aria-describedby");
      }
    });
  }
}

/** A game brings its usual target, and its usual table unless another was chosen. Only its own house rules are sent.
 * @type {(form: HTMLFormElement) => void} */
export function followGame(form) {
  let game = $("[name=game]:checked", form);
  function offerRules() {
    game = $("[name=game]:checked", form);
    for (const box of $$("[data-games] > [type=checkbox]", form)) {
      box.disabled = !box.parentElement.dataset.games.split(" ").includes(game.value);
    }
  }
  // The was_ fields ask the server to follow the game, which only a form without a script needs.
  for (const input of $$("[name^=was_]", form)) input.disabled = true;
  offerRules();
  addEventListener("pageshow", offerRules);
  on("change", "[name=game]", ({ dataset }) => {
    $(`[name=target][value="${dataset.target}"]`, form).click();
    const table = $("[name=table]:checked", form);
    if (table && (dataset.table !== "2" || table.value === game.dataset.table)) {
      $(`[name=table][value="${dataset.table}"]`, form).click();
    }
    offerRules();
  });
}

/** Point out two players of one name, and label each box for the score so far with its side's names.
 * @type {(form: HTMLFormElement) => void} */
function followNames(form) {
  const { sides, players } = seatingIn(fieldsOf(form));
  const hint = $("#namesakes");
  const own = ownNames(players, +$(".seat input", form).dataset.most);
  const second = own.find((name, seat) => name !== players[seat]);
  write(hint, second ? hint.dataset.words.split("#").join(inText(second)) : "");
  for (const [side, label] of $$(".points-so-far label", form).entries()) {
    const names = own.filter((_, seat) => seat % sides === side);
    const named = names.every(Boolean);
    write($("bdi", label), named ? names.join(" & ") : "");
    for (const unnamed of $$(".of-one, .of-team", label)) unnamed.hidden = named;
  }
}

/** @type {(form: HTMLFormElement) => void} */
export function wireTableForm(form) {
  carryThroughLanguageChange(form);
  if ($(".game-choice", form)) followGame(form);
  followNames(form);
  // After the line-up, which fills the seats on these same events.
  for (const type of ["input", "change", "click", "keydown"])
    form.addEventListener(type, () => setTimeout(followNames, 0, form));
  stepThroughNames(form);
  dropMendedErrors(form);
}
