// A hand that passed the phone's checks and not the server's.

/** It goes back into the form, with the message by its field, unless the table has moved on.
 * @type {(scorer: import("../core/scorer.js").Scorer, form: import("./hand-form.js").HandForm) => void} */
export function reopenRefused(scorer, form) {
  const { game, state, editing } = scorer.look();
  const action = game.unsent.at(-1)?.action;
  if (state !== "empty" || editing || action?.refusal?.cause !== "invalid") return;
  scorer.edit(action);
  form.refuse(action.refusal.errors);
}
