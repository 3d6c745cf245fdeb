// Reads new-game forms as the home page does with no signal, for test_core_start.py.
import { readFileSync } from "node:fs";
import { startingState, startProblems } from "../../scoring/static/scoring/js/core/start.js";

const { words, setup, forms } = JSON.parse(readFileSync(0, "utf8"));
const say = (word, values) => words[word].replace(/%\((\w+)\)./, (_, name) => values[name]);
const results = forms.map((fields) => ({
  refused: startProblems(fields, setup).length > 0,
  state: startingState("id", fields, setup, say),
}));
process.stdout.write(JSON.stringify(results));
