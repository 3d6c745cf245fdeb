// A game's options.
import "./other.js";
import { store } from "../sync/store.js";
import { $ } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { noteDeletions } from "../ui/links.js";
import { wireTableForm } from "../ui/table-form.js";

wireTableForm($(".table-form"));
submitOnce();
noteDeletions();

// A half-entered hand has been dealt.
const handBegun = $("[name=hand_begun]");
if (handBegun && store.load(`${handBegun.dataset.sheet}:draft`)) handBegun.checked = true;
