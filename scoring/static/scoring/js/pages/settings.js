// A game's options.
import "./site.js";
import { $ } from "../ui/dom.js";
import { noteDeletions } from "../ui/links.js";
import { submitOnce } from "../ui/once.js";
import { wireTableForm } from "../ui/table-form.js";

wireTableForm($(".table-form"));
submitOnce();
noteDeletions();
