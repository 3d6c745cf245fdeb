// Choosing a series' players by tapping their names. It only fills the plain form's seats and table.
import { $, $$, on, write } from "./dom.js";

/** @type {(name: string) => string} */
const foldedName = (name) => name.toLowerCase().normalize();

export class LineUp {
  /** @type {HTMLInputElement[]} The ticked names, in seat order. */
  #seated = [];
  /** @type {HTMLInputElement[]} */
  #seats = $$(".seat input");
  /** @type {HTMLInputElement[]} */
  #tables = $$("[name=table]");

  /** @param {HTMLElement} picker */
  constructor(picker) {
    this.picker = picker;
    const { seats } = $("[name=table]:checked").dataset;
    for (const { value } of this.#seats.slice(0, seats))
      if (value.trim()) this.#seat(this.#box(value.trim()));
    this.#show();

    on("change", "#picker [type=checkbox]", (box) => {
      this.#complain();
      if (box.checked) this.#seat(box);
      else this.#seated = this.#seated.filter((each) => each !== box);
      this.#show();
    });
    on("change", "[name=table]", () => this.#show());
    on("click", ".newcomer button", () => this.#addTyped());
    on("input", "#newcomer", () => this.#complain());
    on("keydown", "#newcomer", (_, event) => event.key === "Enter" && !event.isComposing && this.#addTyped());
  }

  /** Whether a game can start; if not, it says why. A name that was typed and not yet added plays too. */
  ready() {
    if (!this.#addTyped()) return false;
    if (this.#seated.length < 2) this.#complain("few");
    return this.#seated.length >= 2;
  }

  /** @param {"few" | "many" | "long"} [fault] */
  #complain(fault) {
    const message = $("#picker-error");
    message.classList.toggle("error", !!fault);
    write(message, fault ? `${this.picker.dataset[fault]}` : "");
    if (fault) message.scrollIntoView({ block: "center" });
  }

  /** @type {(name: string) => HTMLInputElement} A name that is not there yet gets a box. */
  #box(name) {
    const boxes = $$("[type=checkbox]", this.picker);
    const known = boxes.find(({ value }) => foldedName(value) === foldedName(name));
    if (known) return known;
    const chip = boxes[0].parentElement.cloneNode(true);
    write($("bdi", chip), name);
    $(".by-name", this.picker).append(chip);
    return Object.assign($("input", chip), { value: name });
  }

  /** @type {(box: HTMLInputElement) => boolean} */
  #seat(box) {
    if (this.#seated.includes(box)) return true;
    const room = this.#seated.length < this.#seats.length;
    if (room) this.#seated.push(box);
    else this.#complain("many");
    return room;
  }

  /** @returns {boolean} Whether all that was typed has a seat. */
  #addTyped() {
    const input = $("#newcomer");
    const name = input.value.trim();
    if (!name) return true;
    if ([...name].length > input.dataset.most) {
      this.#complain("long");
      return false;
    }
    input.value = "";
    const seated = this.#seat(this.#box(name));
    this.#show();
    return seated;
  }

  /** @returns {number} How many sides the chosen table has. */
  #offerTables() {
    const count = Math.max(this.#seated.length, 2);
    const fitting = this.#tables.filter(({ dataset }) => Number(dataset.seats) === count);
    const chosen = fitting.find(({ checked }) => checked) ?? fitting[0];
    chosen.checked = true;
    for (const table of this.#tables)
      table.parentElement?.toggleAttribute("hidden", !fitting.includes(table));
    $("#tables").classList.toggle("plain", fitting.length < 2);
    return Number(chosen.dataset.sides);
  }

  #show() {
    const sides = this.#offerTables();
    const names = this.#seated.map(({ value }) => value);
    for (const [index, seat] of this.#seats.entries()) seat.value = names[index] ?? "";
    for (const box of $$("[type=checkbox]", this.picker)) {
      const index = this.#seated.indexOf(box);
      box.checked = index >= 0;
      box.parentElement.className = box.checked ? `chip s${(index % sides) + 1}` : "chip";
      write($("b", box.parentElement), box.checked ? index + 1 : "");
    }
    const teams = names.slice(0, sides).map((_, side) => names.filter((_, seat) => seat % sides === side));
    write($("#teams"), names.length > sides ? teams.map((team) => team.join(" & ")).join(" – ") : "");
  }
}
