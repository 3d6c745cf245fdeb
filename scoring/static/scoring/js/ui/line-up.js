// Choosing a series' players by tapping their names, one team after the other. It only fills the plain form's seats
// and table.
import { playerId } from "../core/players.js";
import { $, $$, make, on, write } from "./dom.js";

export class LineUp {
  /** @type {HTMLInputElement[]} The ticked names, in the order of the taps. */
  #chosen = [];
  /** @type {HTMLInputElement[]} */
  #seats = $$(".seat input");

  /** @param {HTMLElement} picker */
  constructor(picker) {
    this.picker = picker;
    const { seats, sides } = $("[name=table]:checked").dataset;
    const names = this.#seats.slice(0, seats).map(({ value }) => value.trim());
    for (let side = 0; side < sides; side++) {
      for (const name of names.filter((name, seat) => name && seat % sides === side))
        this.#choose(this.#box(name));
    }
    this.#show();

    on("change", "#picker [type=checkbox]", (box) => {
      this.#complain();
      if (box.checked) this.#choose(box);
      else this.#chosen = this.#chosen.filter((each) => each !== box);
      this.#show();
    });
    on("change", "[name=table]", () => {
      this.#complain();
      this.#show();
    });
    on("click", ".newcomer button", () => this.#addTyped());
    on("input", "#newcomer", () => this.#complain());
    on("keydown", "#newcomer", (_, event) => event.key === "Enter" && !event.isComposing && this.#addTyped());
  }

  /** Whether a game can start; if not, it says why. A name that was typed and not yet added plays too. */
  ready() {
    if (!this.#addTyped()) return false;
    const { seats, sides } = this.#table();
    if (this.#chosen.length !== seats) this.#complain(seats > sides ? "teams" : "few", seats);
    return this.#chosen.length === seats;
  }

  /** @type {(fault?: "few" | "many" | "long" | "teams", seats?: number) => void} */
  #complain(fault, seats) {
    const message = $("#picker-error");
    message.classList.toggle("error", !!fault);
    write(message, fault ? `${this.picker.dataset[fault]}`.replace("#", `${seats}`) : "");
    if (fault) message.scrollIntoView({ block: "center" });
  }

  /** @type {(name: string) => HTMLInputElement} A name that is not there yet gets a box, and so does a second Marie. */
  #box(name) {
    const boxes = $$("[type=checkbox]", this.picker);
    const free = boxes.find((box) => playerId(box.value) === playerId(name) && !this.#chosen.includes(box));
    if (free) return free;
    const chip = boxes[0].parentElement.cloneNode(true);
    write($("bdi", chip), name);
    $(".by-name", this.picker).append(chip);
    return Object.assign($("input", chip), { value: name });
  }

  /** @type {(box: HTMLInputElement) => boolean} */
  #choose(box) {
    const room = this.#chosen.length < this.#seats.length;
    if (room) this.#chosen.push(box);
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
    const seated = this.#choose(this.#box(name));
    this.#show();
    return seated;
  }

  /** @returns {{seats: number, sides: number}} */
  #table() {
    const { seats, sides } = $("[name=table]:checked").dataset;
    return { seats: +seats, sides: +sides };
  }

  /** "No teams" stands for the table that has a seat for each name. Teams stay as they were chosen. */
  #offerTables() {
    const alone = $$("[name=table]").filter(({ dataset }) => dataset.seats === dataset.sides);
    const fitting = alone.find(({ dataset }) => +dataset.seats === Math.max(this.#chosen.length, 2));
    if (alone.some(({ checked }) => checked)) fitting.checked = true;
    for (const table of alone) table.parentElement.hidden = table !== fitting;
  }

  /** Partners sit alternately. */
  #show() {
    this.#offerTables();
    const { seats, sides } = this.#table();
    const size = seats / sides;
    const teams = Array.from({ length: sides }, (_, side) =>
      this.#chosen.slice(side * size, (side + 1) * size),
    );
    for (const [index, seat] of this.#seats.entries()) {
      seat.value = teams[index % sides][Math.floor(index / sides)]?.value ?? "";
    }
    for (const box of $$("[type=checkbox]", this.picker)) {
      const side = 1 + teams.findIndex((team) => team.includes(box));
      box.checked = this.#chosen.includes(box);
      box.parentElement.className = side ? `chip s${side}` : "chip";
      write($("b", box.parentElement), side || (box.checked ? "?" : ""));
    }
    this.picker.classList.toggle("in-teams", size > 1);
    $("#teams").replaceChildren(...teams.map((team, index) => teamLine(team, size, index + 1)));
  }
}

/** @type {(team: HTMLInputElement[], size: number, side: number) => HTMLElement} */
function teamLine(team, size, side) {
  const names = Array.from({ length: size }, (_, place) => [
    place > 0 && " & ",
    team[place] ? make("bdi", { translate: false }, team[place].value) : "…",
  ]);
  const label = $("#teams").dataset.label.replace("#", side);
  return make(`li.s${side}`, {}, make("small", {}, label), " ", make("span", {}, names.flat()));
}
