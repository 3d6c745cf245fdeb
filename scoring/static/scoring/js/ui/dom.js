// Finding, making and listening to elements.

/** The page's own markup is trusted to hold what is asked for, and to be of the kind that the caller expects.
 * @type {(selector: string, root?: ParentNode) => any} */
export const $ = (selector, root = document) => root.querySelector(selector);

/** @type {(selector: string, root?: ParentNode) => any[]} */
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/**
 * Listen on the document, so that the listener outlives the elements that are swapped or redrawn.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: any, event: DocumentEventMap[Type]) => void} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) listener(element, event);
  });
}

/** @type {(form: HTMLFormElement) => Record<string, any>} */
export const fieldsOf = (form) => Object.fromEntries(new FormData(form));

/** Rewriting the same words would have a screen reader say them again, and WebKit drop a tap on them.
 * @type {(element: HTMLElement, text: string | number, names?: string[]) => void} Text that holds one of `names` is
 *   kept from the browser's translation. */
export function write(element, text, names) {
  if (names) element.translate = !names.some((name) => `${text}`.includes(name));
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

/** @typedef {Node | string | number | false | null | undefined} Content Text stays text; blanks are left out. */

/**
 * @param {string} name A tag and its classes: "button.answer.s1".
 * @param {Record<string, unknown>} [properties]
 * @param {...(Content | Content[])} contents
 * @returns {HTMLElement}
 */
export function make(name, properties, ...contents) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes.filter(Boolean));
  for (const content of contents.flat()) {
    if (content || content === 0) element.append(content instanceof Node ? content : `${content}`);
  }
  return element;
}

/** Whether this is the app on the home screen, which has none of the browser's buttons. */
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
