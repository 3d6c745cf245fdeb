import assert from "node:assert/strict";
import { test } from "node:test";
import { problemsOf } from "../../scoring/static/scoring/js/core/checks.js";
import {
  answered,
  askedPoints,
  isClose,
  nextQuestion,
  objectionTo,
  picked,
  sideChoices,
} from "../../scoring/static/scoring/js/core/guide.js";
import { awardOf, complete } from "../../scoring/static/scoring/js/core/points.js";
import { tableOf, without } from "../../scoring/static/scoring/js/core/table.js";

const point = (field, kind, suit = null, value = null, rule = null) => ({
  field,
  kind,
  suit,
  value,
  rules: rule ? [rule] : [],
  unless: [],
  ranks: [],
  worth: 1,
});
const [CARDS, DENARI] = [point("cards", "most"), point("denari", "most", "coins")];
const SCHEME = {
  points: [
    CARDS,
    DENARI,
    point("settebello", "holder", "coins", 7),
    point("primiera", "primiera"),
    point("scopas", "tally"),
    point("re_bello", "holder", "coins", 10, "re_bello"),
    point("napola", "run", "coins", null, "napola"),
  ],
  suits: ["coins", "cups", "swords", "batons"],
  scale: [..."7615432", "court"].map((card, place) => [card, [21, 18, 16, 15, 14, 13, 12, 10][place]]),
  runs: [3, 4, 5, 6, 7, 8, 9, 10],
};
const [TWO, THREE] = [2, 3].map((sides) => tableOf(SCHEME, sides, "plain"));
const entry = (text) => Object.fromEntries(new URLSearchParams(text.replaceAll(" ", "&")));
const SEVENS = "best_1_coins=7 best_1_cups=7 best_1_swords=7 best_1_batons=7";

for (const [what, before, tap, after, table = TWO] of [
  ["counts that agree stay", "cards_1=23", "cards=1", "cards_1=23"],
  ["counts that disagree go", "cards_1=23 denari_1=6", "cards=2", "denari_1=6 cards=2"],
  ["a tie replaces counts", "cards_1=23", "cards=tie", "cards=tie"],
  ["a count under way goes", "cards_1=9", "cards=1", "cards=1", THREE],
  ["cards that agree stay", SEVENS, "primiera=1", SEVENS],
  ["cards that disagree leave only the settebello", SEVENS, "primiera=2", "settebello=1 primiera=2"],
  ["another settebello undoes the primiera", `${SEVENS} primiera=1`, "settebello=2", "settebello=2"],
  ["best cards that are beside the point stay", SEVENS, "cards=2", `${SEVENS} settebello=1 cards=2`],
  ["another point's counts stay, being in sight", "denari_1=10", "settebello=2", "denari_1=10 settebello=2"],
  [
    "a Napola takes its length with it",
    "napola=1 napola_run=4",
    "napola=",
    "napola=",
    tableOf(SCHEME, 2, "napola"),
  ],
]) {
  test(`a tap on the form: ${what}`, () => {
    const [[name, value]] = Object.entries(entry(tap));
    assert.deepEqual(picked(entry(before), { name, value }, table), entry(after));
  });
}

test("after the guide, any tap stands, and nothing is refused over cards that are out of sight", () => {
  let seed = 1;
  const anyOf = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  for (let round = 0; round < 150; round++) {
    const table = tableOf(SCHEME, anyOf([2, 3, 4]), anyOf(["plain", "napola,re_bello", "missing_suit_zero"]));
    const scope = { everything: anyOf([true, false]) };
    let fields = {};
    for (let asked = nextQuestion(fields, table, scope); asked; asked = nextQuestion(fields, table, scope)) {
      const start = asked.choices.indexOf(anyOf(asked.choices));
      const choices = [...asked.choices.slice(start), ...asked.choices.slice(0, start)];
      const choice = choices.find((each) => !objectionTo(fields, each, table));
      assert.ok(choice, `a dead end: ${JSON.stringify([table.sides, table.rules, fields])}`);
      fields = answered(fields, choice);
    }
    // A correction starts from the stored hand, which is the completed one.
    if (round % 2) fields = complete(fields, table);
    for (let taps = 0; taps < 5; taps++) {
      const tapped = anyOf(askedPoints(table));
      const choice = anyOf(
        sideChoices(tapped, table, { most: "tie", primiera: "tie", run: "" }[tapped.kind]),
      );
      const story = JSON.stringify([table.sides, table.rules, fields, choice]);
      fields = picked(fields, choice, table);
      const shown = complete(fields, table);
      assert.equal(awardOf(shown, tapped, table), choice.value, story);
      const inSight = without(shown, (name) => name.startsWith("best_"));
      assert.equal(problemsOf(fields, table).length > 0, problemsOf(inSight, table).length > 0, story);
    }
  }
});

for (const [counts, table, close] of [
  ["cards_1=20", TWO, true],
  ["cards_2=21", TWO, true],
  ["cards_1=22", TWO, false],
  ["cards_1=21 cards_2=19", TWO, false],
  ["cards=tie", TWO, false],
  ["cards_1=19", tableOf(SCHEME, 2, "deck_36"), true],
  ["cards_1=20", tableOf(SCHEME, 2, "deck_36"), false],
  ["cards_1=9 cards_2=15", THREE, true],
  ["cards_1=10 cards_2=10", THREE, false],
  ["cards_1=14", THREE, false],
  ["cards_1=21 cards_2=21", THREE, false],
]) {
  test(`${counts} of ${table.deck} among ${table.sides.length} is ${close ? "" : "not "}worth checking`, () => {
    assert.equal(isClose(entry(counts), CARDS, table), close);
  });
}

test("a handful of coins is never worth counting twice", () => {
  assert.equal(isClose(entry("denari_1=5"), DENARI, TWO), false);
});
