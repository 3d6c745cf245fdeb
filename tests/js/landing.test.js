import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../scoring/static/scoring/js/core/outbox.js";
import { sendAll } from "../../scoring/static/scoring/js/core/sending.js";
import { seriesFor } from "../../scoring/static/scoring/js/core/start.js";

test("a couple's own series comes before a more recent group that knows them", () => {
  const series = [
    { names: ["Carla", "Anna", "Beto"], into: "group" },
    { names: ["Anna", "Beto"], into: "own" },
  ];
  const offered = (player_1, player_2) =>
    seriesFor({ player_1, player_2 }, series, { most: { name: 40 } })?.into;
  assert.equal(offered("beto", "Anna"), "own");
  assert.equal(offered("Carla", "Anna"), "group");
  assert.equal(offered("Anna", "Anna"), undefined);
  assert.equal(offered("Anna", ""), undefined);
});

/** Two unsent games, of which the second joins the first. `send` gives the addresses posted to so far. */
function twoStarts() {
  const items = new Map();
  const outbox = new Outbox({
    load: (name) => items.get(name),
    keep: (name, value) => items.set(name, value),
    forget: (name) => items.delete(name),
    names: (start) => [...items.keys()].filter((name) => name.startsWith(start)),
    newId: () => `id${items.size}`,
    now: () => 0,
  });
  for (const [game, into] of [["first"], ["second", "first"]]) {
    outbox.put({ ...outbox.add(game, "start", {}), into });
    items.set(`path:${game}`, "/");
  }
  const posted = [];
  async function send(game, answer = { made: { id: `made-${game}`, path: `/s/${game}/` } }) {
    const post = async (address) => posted.push(address) && answer;
    await sendAll(outbox, game, { path: "/", post, revision() {}, heard() {} });
    return posted;
  }
  return { send, items };
}

test("a game that joins an unsent one waits for it, and goes into its series", async () => {
  const { send, items } = twoStarts();
  assert.deepEqual(await send("second"), []);
  await send("first");
  items.delete("moved:first"); // As the home page does, once its card shows a later game.
  assert.deepEqual(await send("second"), ["/new/", "/s/first/games/"]);
});

test("it starts a series of its own if that one is refused", async () => {
  const { send } = twoStarts();
  await send("first", { refusal: { cause: "invalid", errors: {} } });
  assert.deepEqual(await send("second"), ["/new/", "/new/"]);
});
