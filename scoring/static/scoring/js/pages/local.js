// A game that the server has not heard of yet, scored like any sheet.
import "../ui/local-sheet.js";
import "./score.js";
