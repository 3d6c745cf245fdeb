import assert from "node:assert/strict";
import { test } from "node:test";
import { shortNames, shortSideNames } from "../../scoring/static/scoring/js/core/names.js";
import { playerId } from "../../scoring/static/scoring/js/core/players.js";

const lettersOf = (name) => [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
/** A narrow button shows a name of 11 letters whole, and the first 8 of a longer one. */
const shown = (name) => (lettersOf(name).length > 11 ? lettersOf(name).slice(0, 8).join("") : name);

function assertToldApart(names) {
  const short = shortNames(names);
  assert.equal(new Set(short.map(shown)).size, new Set(names).size, `${names} gave ${short}`);
}

test("long names that start alike keep what differs", () => {
  assert.deepEqual(shortNames(["Marie-Christine", "Marie-Charlotte", "Jo"]), [
    "M.-Christine",
    "M.-Charlotte",
    "Jo",
  ]);
  assert.deepEqual(shortNames(["Massimiliano", "Massimiliana"]), ["M…ano", "M…ana"]);
});

for (const [what, names] of [
  ["fit", ["Alessandro", "Alessandra"]],
  ["differ early", ["Marie-Christine", "Marc-Alexandre"]],
  ["are the same", ["Marie-Christine", "Marie-Christine"]],
  ["are empty", ["", "Marie-Christine"]],
  ["are a few emoji", ["👨‍👩‍👧‍👦👨‍👩‍👧‍👦🇫🇷", "👨‍👩‍👧‍👦👨‍👩‍👧‍👦🇫🇮"]],
]) {
  test(`names that ${what} are left alone`, () => assert.deepEqual(shortNames(names), names));
}

test("three or four names alike are told apart", () => {
  assertToldApart(["Marie-Christine", "Marie-Christiane", "Marie-Charlotte"]);
  assertToldApart(["Marie-Christine", "Marie-Christine B", "Marie-Christine C"]);
  assertToldApart(["Marie-Christine", "Marie-Charlotte", "Maria-Christine", "Maria-Charlotte"]);
});

test("no emoji or accent is cut in two", () => {
  for (const letter of ["🇫🇷", "👍🏽", "👨‍👩‍👧‍👦", "e\u0301"]) {
    const short = shortNames(["🇫🇷", "🇫🇮"].map((end) => letter.repeat(12) + end));
    assert.deepEqual(short, [`${letter}…${letter}${letter}🇫🇷`, `${letter}…${letter}${letter}🇫🇮`]);
  }
});

test("partners are shortened one by one, against everybody", () => {
  assert.deepEqual(shortSideNames(["Marie-Christine & Jo", "Luc & Marie-Charlotte"]), [
    "M.-Christine & Jo",
    "Luc & M.-Charlotte",
  ]);
});

test("distinct names stay distinct on a narrow button", () => {
  const parts = ["Marie", "Maria", "Mario", "Christine", "Christiane", "Charlotte", "M.", "Jo", "🇫🇷", "🇫🇮"];
  let seed = 1;
  const anyOf = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  for (let round = 0; round < 3000; round++) {
    const [few, joint] = [[anyOf(parts), anyOf(parts), anyOf(parts)], anyOf(["-", " ", ""])];
    const anyName = () => Array.from({ length: anyOf([1, 2, 2, 3]) }, () => anyOf(few)).join(joint);
    assertToldApart(Array.from({ length: anyOf([2, 3, 4, 6]) }, anyName));
  }
});

test("a text of over 400 characters is not normalised", () => {
  assert.equal(playerId("é".repeat(400)), "E\u0301".repeat(400));
  assert.equal(playerId("é".repeat(401)), "é".repeat(401));
});
