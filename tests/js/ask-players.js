// Says which pairs of names the home page takes for one player, for test_core_start.py.
import { readFileSync } from "node:fs";
import { allAmong } from "../../scoring/static/scoring/js/core/start.js";

const pairs = JSON.parse(readFileSync(0, "utf8"));
const same = pairs.map(([typed, known]) => allAmong({ player_1: typed, player_2: known }, [known]));
process.stdout.write(JSON.stringify(same));
