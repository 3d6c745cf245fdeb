import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../scoring/static/scoring/js/core/outbox.js";
import { upgradeStorage } from "../../scoring/static/scoring/js/core/upgrade.js";

/** The outbox of a phone that an earlier release left with these items. Upgrading twice changes nothing. */
function upgraded(old) {
  const items = new Map(Object.entries(old));
  let made = 0;
  const store = {
    load: (name) => structuredClone(items.get(name)),
    keep: (name, value) => items.set(name, JSON.parse(JSON.stringify(value))),
    forget: (name) => items.delete(name),
    names: (start) => [...items.keys()].filter((name) => name.startsWith(start)),
    newId: () => `new${++made}`,
    now: () => 1000,
  };
  upgradeStorage(store);
  const once = structuredClone(items);
  upgradeStorage(store);
  assert.deepEqual(items, once);
  return new Outbox(store);
}

const action = (id, order, kind, values, serial) => ({
  [`g:outbox:${id}`]: { format: 1, game: "g", id, order, kind, values, serial },
});
const sent = (outbox) => outbox.actions("g").map(({ id, kind, values }) => [id, kind, values]);
const REMOVAL = { number: 1, seen: "", edition: 2, removed: "on" };

test("a corrected hand becomes a later edition of its first try", () => {
  const outbox = upgraded(action("c", 50, "hand", { cards: "1", seen: "", amends: " a" }, 3));
  assert.deepEqual(sent(outbox), [["a", "hand", { cards: "1", seen: "", after: 2, edition: 3 }]]);
});

test("a corrected hand that was removed and put back stays", () => {
  const removal = action("w", 50, "withdraw", { request_ids: " a b" });
  const hand = action("c", 50.5, "hand", { seen: "", amends: " a" }, 1);
  for (const old of [
    { ...removal, ...hand },
    { ...hand, ...removal },
  ]) {
    assert.deepEqual(sent(upgraded(old)), [
      ["b", "hand", REMOVAL],
      ["a", "hand", { seen: "", after: 0, edition: 3 }],
    ]);
  }
});

test("a withdrawal removes its hand and takes its taps back", () => {
  const outbox = upgraded(action("w", 50, "withdraw", { request_ids: " a", taps: "t" }));
  assert.deepEqual(sent(outbox), [
    ["a", "hand", REMOVAL],
    ["new1", "minus", { tap: "t" }],
  ]);
});

test("scopas that were typed into a draft become taps", () => {
  const fields = { scopas_1: "2", scopas_2: "0", cards: "1" };
  const outbox = upgraded({ "g:draft": { format: 1, serial: 2, number: 2, fields, taps: { a: 1, b: 2 } } });
  assert.deepEqual(sent(outbox), [
    ["new1", "scopa", { side: 1, after: 1 }],
    ["new2", "minus", { tap: "b" }],
  ]);
  assert.deepEqual([outbox.draft("g").fields, outbox.draft("g").after], [{ cards: "1" }, 1]);
});
