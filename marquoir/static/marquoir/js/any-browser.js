// What any browser gets, however old. So this is ES5, and stands apart from the page's module.
(function () {
  /** @type {any} */
  var justFocused = null;

  // The module could not load, could not be read, or found the browser too old: see ui/supported.js.
  addEventListener("load", function () {
    if ("marquoirRuns" in window) return;
    // @ts-expect-error Every page has one.
    document.head.insertAdjacentHTML("beforeend", document.querySelector("noscript").textContent);
  });

  // The first tap on a box selects its text, so that typing replaces it. WebKit places its caret after the focus.
  addEventListener("focusin", function (event) {
    justFocused = event.target;
  });
  addEventListener("click", function (event) {
    if (event.target === justFocused && justFocused.type === "text") justFocused.select();
    justFocused = null;
  });
})();
