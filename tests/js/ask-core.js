// For each line of input, runs one job of the pure core on many cases, for the Python tests: see ask_core.py.
import { createInterface } from "node:readline";
import { problemsOf } from "../../scoring/static/scoring/js/core/checks.js";
import {
  cleared,
  nextQuestion,
  objectionTo,
  picked,
  taken,
  unanswered,
} from "../../scoring/static/scoring/js/core/guide.js";
import { asTold, complete, pointsOf, winnerAt } from "../../scoring/static/scoring/js/core/points.js";
import { prospectsOf } from "../../scoring/static/scoring/js/core/primiera.js";
import { belongsTo, ofKind, tableOf } from "../../scoring/static/scoring/js/core/table.js";

/** No hand has this many fields, so a guide that asks more is going round in circles. */
const TOO_MANY = 50;

function read({ fields }, table) {
  return {
    fields,
    entry: complete(fields, table),
    points: pointsOf(fields, table),
    sums: prospectsOf(complete(fields, table), table).map(({ least, most }) => [least, most]),
    problems: problemsOf(fields, table),
    strictly: problemsOf(fields, table, true),
    unanswered: unanswered(fields, table).map(({ field }) => field),
  };
}

/** Goes through the guide. `choose` gives an answer without an objection, or nothing if it is stuck. */
function guided({ fields, everything, only }, table, choose) {
  const asked = [];
  for (;;) {
    const question = nextQuestion(fields, table, { everything, only });
    if (!question) return { ...read({ fields }, table), asked, stuck: null };
    const allowed = (choice) => !objectionTo(fields, choice, table);
    const choice = asked.length < TOO_MANY && choose(question.choices, allowed, asked.length);
    if (!choice) return { asked, stuck: { fields, question } };
    asked.push(question.kind);
    fields = taken(fields, choice, table);
  }
}

const truthfully = (truth) => (choices, allowed) =>
  choices.find((choice) => (truth[choice.name] ?? "") === choice.value && allowed(choice));

/** One answer is wrong and the hand is saved. Then that point alone is answered again, and whatever opens. */
function corrected({ fields, truth, slip, luck }, table) {
  let slipped;
  const first = guided({ fields }, table, (choices, allowed, step) => {
    const right = truthfully(truth)(choices, allowed);
    if (step !== slip) return right;
    const wrong = choices.filter((choice) => choice !== right && allowed(choice));
    slipped = wrong[Math.floor(luck * wrong.length)];
    return slipped ?? right;
  });
  if (first.stuck || !slipped) return null;
  const only = table.points.find((point) => belongsTo(point, slipped.name));
  const opened = asTold(first.entry, table);
  const byButton = only.kind === "holder" && luck < 0.5;
  const again = byButton
    ? read({ fields: picked(opened, { name: only.field, value: truth[only.field] }, table) }, table)
    : guided({ fields: cleared(opened, only), only }, table, truthfully(truth));
  const last = again.stuck ? again : guided({ fields: again.fields }, table, truthfully(truth));
  return { ...last, saved: first.entry, opened, wrongPoints: first.points };
}

const JOBS = {
  corrected,
  read,
  winner: winnerAt,
  truthful: (given, table) => guided(given, table, truthfully(given.truth)),
  // `luck` has a number from 0 to 1 for each question: where to start looking among its choices.
  wander: (given, table) =>
    guided(given, table, (choices, allowed, step) => {
      const start = Math.floor(given.luck[step] * choices.length);
      return [...choices.slice(start), ...choices.slice(0, start)].find(allowed);
    }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { job, scheme, cases } = JSON.parse(line);
  const results = cases.map((given) => {
    const table = tableOf(scheme, given.sides, given.rules);
    return JOBS[job](given, given.alone ? { ...table, points: ofKind(table, "primiera") } : table);
  });
  console.log(JSON.stringify(results));
}
