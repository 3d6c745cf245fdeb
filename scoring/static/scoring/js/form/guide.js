// The guide: one question a screen. Its answers land in the entry at once, so leaving it loses none.
import { cleared, nextQuestion, objectionTo, taken } from "../core/guide.js";
import { shortSideNames } from "../core/names.js";
import { complete, hasBestCards } from "../core/points.js";
import { certainWinner, prospectsOf } from "../core/primiera.js";
import { without } from "../core/table.js";
import { isScopas } from "../core/taps.js";
import { $, $$, make, on, write } from "../ui/dom.js";
import { say, sayProblem } from "../ui/words.js";
import { recapOf, SCREENS, verdictOf } from "./questions.js";
import { showTallies, summaryOf } from "./summary.js";

/** @import { Choice } from "../core/guide.js" */
/** @import { Fields, Point } from "../core/table.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Owner, EntryView } from "./hand-form.js" */

/** A tapped answer stays lit this long, and another tap in that time replaces it. */
const LIT = 400;

/**
 * @typedef {object} Visit From opening the guide to leaving it.
 * @property {string[]} trail The fields that it has given, in order.
 * @property {Point} [only] The one point that it is about.
 * @property {Fields} [replaces] The entry as it was, if that point is being answered afresh.
 * @property {string} [rules] The house rules under which it was opened.
 * @property {boolean} [everything]
 * @property {boolean} [more]
 * @property {boolean} [other] Whether, of two sides, the second counts its pile.
 * @property {boolean} [why] Whether it shows the primiera's working in place of the whole hand.
 */

/** @type {(view: EntryView) => boolean} */
const isWorkedOut = ({ fields, table }) =>
  hasBestCards(fields) && !!certainWinner(prospectsOf(complete(fields, table), table));

export class Guide {
  /** @type {Visit | undefined} */
  #visit;
  #timer = 0;
  #drawn = "";
  /** @type {Element | null} */
  #opener = null;

  /**
   * @param {Owner} owner
   * @param {boolean} [standalone] Whether it is the whole page, with no form to go back to.
   */
  constructor(owner, standalone = false) {
    this.owner = owner;
    this.standalone = standalone;
    if (standalone) this.#visit = { trail: Object.keys(owner.look().fields) };
    on("click", "#guide button:not(.answer)", (button) => this.#perform(button.value));
    if (standalone) return;
    on("keydown", "body", (_, event) => event.key === "Escape" && !$("dialog[open]") && this.close());
    // The phone's Back button closes the guide, and not the sheet.
    addEventListener("popstate", () => this.#hide());
    if (history.state?.guide) history.back(); // A reload closed the guide, and left its step behind.
  }

  /** @param {string} [field] A point to ask afresh. Without one, the guide asks what is left. */
  open(field) {
    const view = this.owner.look();
    const only = view.table.points.find((point) => point.field === field);
    const afresh = only && !(only.kind === "primiera" && isWorkedOut(view));
    if (!this.#visit) this.#opener = document.activeElement;
    if (!history.state?.guide) history.pushState({ guide: true }, "");
    this.#visit = {
      trail: [],
      only,
      replaces: afresh ? view.fields : undefined,
      rules: view.table.rules,
    };
    this.owner.guiding?.(true);
    this.show();
    if (only?.kind === "holder" || only?.kind === "run") this.#showRule(true);
  }

  /** @returns {Promise<unknown>} Once the page has scrolled back to where it was. */
  async close() {
    if (!this.#visit) return;
    this.#hide();
    if (!history.state?.guide) return;
    history.back();
    await new Promise((done) => addEventListener("popstate", () => setTimeout(done), { once: true }));
  }

  #hide() {
    if (!this.#visit) return;
    clearTimeout(this.#timer);
    this.#visit = undefined;
    this.#drawn = "";
    $("#guide").hidden = true;
    document.body.classList.remove("guiding", "asking");
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
    this.owner.guiding?.(false);
  }

  /** @type {(visit: Visit) => EntryView} A point that is asked afresh keeps its old answer until the first new one. */
  #view({ only, replaces, trail }) {
    const { fields, names, ...rest } = this.owner.look();
    const starting = only && replaces && !trail.length;
    return { ...rest, fields: starting ? cleared(fields, only) : fields, names: shortSideNames(names) };
  }

  /** @param {string} action */
  #perform(action) {
    const visit = this.#visit;
    if (!visit) return;
    const { fields, table } = this.owner.look();
    clearTimeout(this.#timer);
    if (action === "rule") {
      this.#showRule($("#guide-rule").hidden);
    } else if (action === "why" || (action === "back" && visit.why && !visit.everything)) {
      visit.why = !visit.why;
    } else if (action === "close" || (action === "back" && !visit.trail.length)) {
      if (!this.standalone) this.close();
    } else if (action === "back") {
      const last = visit.trail.pop();
      this.owner.enter(
        visit.replaces && !visit.trail.length ? visit.replaces : without(fields, (name) => name === last),
      );
    } else if (action === "restart") {
      const only = table.points.find(({ kind }) => kind === "primiera");
      this.#visit = { trail: [], only, replaces: this.standalone ? undefined : fields, rules: visit.rules };
      if (this.standalone) this.owner.enter({});
    } else if (action === "more" || action === "other" || action === "everything") {
      visit[action] = !visit[action];
    }
    for (const lit of $$("#guide .lit")) lit.classList.remove("lit");
    this.show();
  }

  /** @param {boolean} shown */
  #showRule(shown) {
    $("#guide-rule").hidden = !shown;
    $("#guide [value=rule]").setAttribute("aria-expanded", shown);
  }

  /** @type {(visit: Visit, choice: Choice, button: HTMLElement) => void} */
  #tap(visit, choice, button) {
    const { fields, table, names } = this.#view(visit);
    const objection = objectionTo(fields, choice, table);
    clearTimeout(this.#timer);
    for (const each of $$("#guide .answer")) each.classList.toggle("lit", each === button && !objection);
    write($("#guide .error"), objection ? sayProblem(objection, names) : "", names);
    if (objection) {
      $("#guide .error").scrollIntoView({ block: "nearest" });
      return;
    }
    this.#timer = window.setTimeout(() => {
      const entry = taken(this.#view(visit).fields, choice, table);
      visit.trail.push(choice.name);
      visit.more = false;
      this.owner.enter(entry);
    }, LIT);
  }

  /** Call it whenever the entry has changed. A screen is drawn again only if it would differ. */
  show() {
    const visit = this.#visit;
    if (!visit) return;
    const view = this.#view(visit);
    const { fields, table, names } = view;
    const question = nextQuestion(fields, table, visit);
    const onCards = this.standalone || visit.only?.kind === "primiera" || visit.why;
    const onVerdict = !question && onCards && isWorkedOut(view);
    // Under other house rules, "Change" would bring back answers that no longer hold.
    const outdated = visit.rules && visit.rules !== table.rules;
    if (outdated || (!question && !onVerdict && visit.only)) {
      this.close();
      return;
    }
    const screen = JSON.stringify([
      question ?? without(fields, isScopas),
      onVerdict,
      visit.trail,
      visit.more,
      visit.other,
      names,
      table.rules,
    ]);
    if (screen === this.#drawn) return showTallies(view);
    const first = !this.#drawn;
    this.#drawn = screen;
    clearTimeout(this.#timer);

    /** @type {(choice: Choice, ...label: (Content | Content[])[]) => HTMLElement} */
    const answer = (choice, ...label) => {
      const { name, value, side } = choice;
      const button = make(
        `button.answer.${side ? `s${side}` : ""}`,
        { type: "button", name, value },
        ...label,
      );
      if (objectionTo(fields, choice, table)) button.setAttribute("aria-disabled", "true");
      button.onclick = () => this.#tap(visit, choice, button);
      return button;
    };
    const scene = {
      ...view,
      fields: complete(fields, table, true),
      answer,
      more: !!visit.more,
      counting: visit.other ? 2 : 1,
      shortcut: !this.standalone,
    };
    const last = visit.trail.at(-1);
    const change = make("button.link", { type: "button", value: "back" }, say("change"));
    const recap =
      last && (question || onVerdict) && make("div.recap", {}, make("p", {}, recapOf(last, view)), change);
    const ending = () => (onVerdict ? verdictOf(scene) : summaryOf(view, this.owner, isWorkedOut(view)));
    const body = question ? SCREENS[question.kind](question, scene) : ending();
    const error = make("p.error", { role: "alert" });
    $("#guide-screen").replaceChildren(make("div.screen", {}, recap, body, error));
    showTallies(view);
    const about = question?.point.ranks.at(-1)?.[0] ?? question?.point.field ?? "primiera";
    for (const rule of $$("#guide-rule [data-point]")) rule.hidden = rule.dataset.point !== about;
    this.#showRule(false);
    $("#guide [value=rule]").hidden = !question && !onVerdict;
    $("#guide").hidden = false;
    $("#guide [value=back]").disabled = this.standalone && !last;
    document.body.classList.add("guiding");
    document.body.classList.toggle("asking", !!question);
    if (first && this.standalone) return;
    scrollTo(0, 0);
    $("#asked").focus({ preventScroll: true });
  }
}
