// Reads new-game forms as the home page does with no signal, for test_core_start.py.
import { readFileSync } from "node:fs";
import { startingState, startProblems } from "../../scoring/static/scoring/js/core/start.js";

const { words, most, forms } = JSON.parse(readFileSync(0, "utf8"));
const say = (word, values) => words[word].replace(/%\((\w+)\)./, (_, name) => values[name]);
const results = forms.map((fields) => ({
  refused: startProblems(fields, most).length > 0,
  state: startingState("id", fields, say),
}));
process.stdout.write(JSON.stringify(results));
