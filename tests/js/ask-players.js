// Says which pairs of names the home page takes for one player, for test_core_start.py.
import { readFileSync } from "node:fs";
import { seriesFor } from "../../scoring/static/scoring/js/core/start.js";

const setup = { most: { name: 40 } };
const pairs = JSON.parse(readFileSync(0, "utf8"));
const same = pairs.map(
  ([typed, known]) => !!seriesFor({ player_1: typed, player_2: "Zed" }, [{ names: [known, "Zed"] }], setup),
);
process.stdout.write(JSON.stringify(same));
