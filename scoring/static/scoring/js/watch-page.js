// A sheet opened with its viewing link.
import { start, state } from "./live.js";
import { follow } from "./playing.js";
import "./slips.js";

document.addEventListener("sheet", () => follow(state));
start();
