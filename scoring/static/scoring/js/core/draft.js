// The half-entered hand, against the game as it is now. Another phone may have changed that game under it.
import { carriedOver } from "./entry-forms.js";
import { isHand, placeAfter, savedFrom } from "./game.js";
import { FORMAT } from "./outbox.js";
import { tableOf } from "./table.js";

/** @import { Game } from "./game.js" */
/** @import { Draft } from "./outbox.js" */
/** @import { Scheme } from "./table.js" */

/**
 * @typedef {"empty" | "begun" | "overtaken" | "vacated"} DraftState
 *   - empty: no point is answered yet, and the guide is not open.
 *   - begun: it is the hand being played.
 *   - overtaken: another phone has saved the hand that it is for.
 *   - vacated: it was overtaken, and that hand has since been removed, with the scopas that it had counted.
 */

/** @type {(draft: Draft) => boolean} */
export const hasAnswers = ({ fields }) => Object.keys(fields).length > 0;

/** @type {(kept: Draft | undefined, game: Game) => DraftState} */
export function stateOf(kept, game) {
  if (!kept || !(kept.begun || hasAnswers(kept))) return "empty";
  // A hand of this phone's may have arrived with its answer lost. It must not pass for another phone's.
  const ownHandWaits = game.unsent.some(({ action }) => isHand(action) && action.game === game.id);
  const place = placeAfter(game.order, kept.after);
  if (savedFrom(game, place) && !ownHandWaits) return "overtaken";
  if (place < game.order.length && !game.unsent.length) return "vacated";
  return "begun";
}

/** @type {(game: Game) => Pick<Draft, "after" | "number" | "taps">} */
export const handBeingPlayed = ({ order, number, taps }) => ({ after: order.at(-1) ?? 0, number, taps });

/** @type {Record<DraftState, ("after" | "number" | "taps")[]>} What each state takes from the stored draft. */
const HOLDS = {
  empty: [],
  begun: ["after"],
  vacated: ["after"],
  overtaken: ["after", "number", "taps"],
};

/** @type {(kept: Draft | undefined, game: Game, state: DraftState, scheme: Scheme) => Draft} */
export function draftToShow(kept, game, state, scheme) {
  const open = handBeingPlayed(game);
  const held = Object.fromEntries(HOLDS[state].map((name) => [name, kept?.[name] ?? open[name]]));
  const { rules, names } = game;
  const [was, now] = [kept?.rules ?? rules, rules].map((code) => tableOf(scheme, names.length, code));
  const fields = carriedOver(kept?.fields ?? {}, was, now);
  return { format: FORMAT, ...kept, fields, rules, ...open, ...held };
}
