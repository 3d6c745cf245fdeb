// Every page's first step. If it stops here, nothing is wired, and any-browser.js shows the plain forms.
import { $ } from "./dom.js";

// These two came last, in iOS 15.5, Chrome 105 and Firefox 121.
const recent = CSS.supports("selector(:has(a))") && "inert" in document.body;
if (!recent || ($("script[src*=htmx]") && !("htmx" in window))) throw new Error("Plain forms only");
Object.assign(window, { marquoirRuns: true });
