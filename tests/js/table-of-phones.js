// Two or three phones with the real core watch one true game. test_two_scorers.py is their server, over pipes.
import { createInterface } from "node:readline";
import { Outbox } from "../../scoring/static/scoring/js/core/outbox.js";
import { Scorer } from "../../scoring/static/scoring/js/core/scorer.js";
import { sendAll } from "../../scoring/static/scoring/js/core/sending.js";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const hear = async () => JSON.parse((await lines.next()).value ?? "null");

function ask(message) {
  console.log(JSON.stringify(message));
  return hear();
}

function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

class Phone {
  items = new Map();
  /** For each of its unsent hands, the true one that it stands for and whether it is wrong. */
  entered = new Map();
  loss = 0;
  made = 0;

  constructor(world, name) {
    const clockError = Math.round(world.random() * 1e7);
    this.world = world;
    this.answer = world.first;
    this.store = {
      load: (item) => JSON.parse(this.items.get(item) ?? "null") ?? undefined,
      keep: (item, value) => this.items.set(item, JSON.stringify(value)),
      forget: (item) => this.items.delete(item),
      names: (start) => [...this.items.keys()].filter((item) => item.startsWith(start)),
      newId: () => `${name}${++this.made}`,
      now: () => world.now * 1000 + clockError,
    };
    this.reload();
  }

  reload() {
    this.outbox = new Outbox(this.store);
    this.scorer = new Scorer(this.outbox, this.world.scheme, () => this.answer.state);
    this.scorer.follow();
  }

  async request(route, values) {
    const { random, now } = this.world;
    if (random() < this.loss) return undefined;
    const answer = await ask({ route, values, now });
    if (this.slipped && this.slipped === values?.request_id) this.openSlip("in flight");
    if (answer.refusal?.question) answer.refusal.truth = answer.truth;
    return random() < this.loss ? undefined : answer;
  }

  heard(answer) {
    if (answer?.state) this.answer = answer;
    this.scorer.follow();
  }

  get unsent() {
    return this.outbox.actions(this.answer.state.id);
  }

  async sync() {
    this.heard(await this.request("live"));
    await sendAll(this.outbox, this.answer.state.id, {
      path: "",
      post: (route, values) => this.request(route, values),
      revision: () => this.answer.state.revision,
      heard: (answer) => this.heard(answer),
    });
  }

  begin(hand, fields, wrong) {
    this.scorer.enter(fields);
    this.meant = { hand, wrong };
  }

  save() {
    const { state, game } = this.scorer.look();
    const last = this.answer.truth[game.serials.at(-1)];
    const plainlyNext =
      state === "overtaken" && last === this.meant.hand - 1 && game.number === this.meant.hand;
    if (plainlyNext && this.world.random() < 0.5) this.scorer.makeNextHand();
    this.scorer.save();
    const { id } = this.unsent.at(-1);
    this.entered.set(id, this.meant);
    return id;
  }

  /** The scorer sees a slip in a hand that the phone still takes for unsent. */
  openSlip(when) {
    const action = this.unsent.find(({ id }) => id === this.slipped);
    if (!action || this.scorer.look().editing) return;
    this.scorer.edit(action);
    if (when) this.world.asked.push(when);
  }

  mendSlip(primiera) {
    this.openSlip();
    this.scorer.enter({ ...this.scorer.look().fields, primiera });
    this.scorer.save();
    this.entered.set(this.slipped, { ...this.meant, wrong: false });
    this.slipped = undefined;
  }

  removeAndPutBack() {
    const line = this.scorer.look().game.unsent.at(-1);
    if (line?.action.kind !== "hand" || line.rival || line.action.refusal) return;
    this.scorer.putBack(this.scorer.remove(line));
  }

  /** Once only: no other phone's entry may bring it back. */
  async removeMisdeal() {
    const { html, truth, state } = this.answer;
    const serial = state.serials.at(-1);
    if (this.hasRemoved || this.unsent.length || !this.world.hands[truth[serial] - 1]?.void) return;
    const [, version] = html.match(`hands/${serial}/remove/[^>]*name="version" value="(\\d+)"`);
    this.heard(await this.request(`hands/${serial}/remove/`, { version }));
    this.hasRemoved = true;
  }

  /** One hand or two? */
  answerAboutHands() {
    const action = this.unsent.find(({ refusal }) => refusal?.question);
    if (!action || this.slipped) return false;
    const offered = [...action.refusal.question.matchAll(/name="clash" value="((\w+):(\d+):\d+)"/g)];
    const { hand, wrong } = this.entered.get(action.id);
    const theirs = action.refusal.truth[offered[0][3]];
    const isRemoved = action.refusal.question.includes("was removed");
    if (isRemoved) this.world.asked.push("removed");
    const same = wrong || isRemoved ? ["keep"] : ["replace", "keep"];
    const wanted = hand === theirs ? same : [hand > theirs ? "next" : "before"];
    const choice = wanted.map((name) => offered.find((each) => each[2] === name)).find(Boolean);
    if (!choice) throw new Error(`No true answer for hand ${hand} against ${theirs}`);
    this.world.asked.push(choice[2]);
    this.scorer.reply(action, "clash", choice[1]);
    return true;
  }

  /** How many scopas? A player goes by the hand's number, or by the hand that stands under it. */
  async answerAboutScopas() {
    const { html, truth, state } = this.answer;
    const [, route, serial, side] =
      html.match(/formaction="\/s\/[\w-]+\/(hands\/(\d+)\/scopas\/(\d)\/\w+\/)/) ?? [];
    if (!route) return false;
    const { scopas, now, byNumber, asked } = this.world;
    const number = state.serials.indexOf(+serial) + 1 || state.serials.length + 1;
    const hand = byNumber ? number : (truth[serial] ?? (truth[state.serials.at(-1)] ?? 0) + 1);
    const total = scopas.filter((each) => each.hand === hand && each.side === +side && each.at <= now).length;
    if (!html.includes(`name="total" value="${total}"`)) throw new Error(`${total} is not offered`);
    asked.push(truth[serial] ? "saved" : "open");
    this.heard(await this.request(route, { total }));
    return true;
  }
}

/** What each phone's owner does, by the second. The first notes everything; the others, what they happen to. */
function evening({ hands, scopas, random }, phones) {
  const events = [];
  for (const [place, phone] of phones.entries()) {
    const [taps, enters] = place ? [random(), random()] : [1, 1];
    for (const { side, at } of scopas) {
      if (random() < taps) events.push([at + random() * 8, () => phone.scorer.scopa(side, 1)]);
      if (random() < 0.05) {
        events.push([at + 9, () => [1, -1].map((more) => phone.scorer.scopa(side, more))]);
      }
    }
    for (const [index, { ends, together, entries, mistaken }] of hands.entries()) {
      if (random() >= enters) continue;
      const [wrong, slips] = [place > 0 && random() < 0.4, random() < 0.2];
      const saves = ends + 10 + random() * 75;
      // Some open the guide as the hand ends, and others begin only once it is on the sheet.
      if (together) events.push([ends, () => phone.scorer.begin()]);
      const fields = wrong || slips ? mistaken : entries[place];
      events.push([saves - 5, () => phone.begin(index + 1, fields, wrong || slips)]);
      if (slips) {
        events.push([saves, () => Object.assign(phone, { slipped: phone.save() })]);
        events.push([saves + 10, () => phone.mendSlip(entries[place].primiera)]);
      } else {
        events.push([saves, () => phone.save()]);
        if (random() < 0.2) events.push([saves + 5, () => phone.removeAndPutBack()]);
      }
    }
  }
  return events.sort((a, b) => a[0] - b[0]);
}

async function play(game) {
  const world = { ...game, random: seeded(game.seed), now: 0, asked: [] };
  const { random } = world;
  const phones = [..."abc"].slice(0, game.phones).map((name) => new Phone(world, name));
  for (const [at, act] of evening(world, phones)) {
    world.now = at;
    act();
    for (const phone of phones) {
      if (random() < 0.15) phone.loss = [0, 0, 0.3, 1, 1][Math.floor(random() * 5)];
      if (random() < 0.1) phone.reload();
      if (random() < 0.6) await phone.sync();
      if (random() < 0.3) phone.answerAboutHands() || (await phone.answerAboutScopas());
    }
  }
  world.now += 100;
  const [first] = phones;
  for (let round = 0, busy = true; busy; round++) {
    if (round > 60) throw new Error("The questions never end");
    busy = false;
    for (const phone of phones.sort(() => random() - 0.5)) {
      phone.loss = 0;
      await phone.sync();
      if (phone === first) await phone.removeMisdeal();
      busy = phone.answerAboutHands() || (await phone.answerAboutScopas()) || phone.unsent.length > 0 || busy;
    }
    busy ||= world.hands.at(-1).void && !first.hasRemoved;
  }
  return world.asked;
}

for (let game = await hear(); game; ) {
  const ending = await play(game).then(
    (asked) => ({ asked }),
    (error) => ({ error: error.stack }),
  );
  game = await ask(ending);
}
