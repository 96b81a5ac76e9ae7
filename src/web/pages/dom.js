// Describes a page as plain objects, and changes the document only where it differs, so that a field
// keeps its focus and its keyboard. Text goes into text nodes, and is never read as markup.

/**
 * Attributes, but for `key`, which tells siblings apart; `vars`, which are CSS variables; `mount`,
 * which is called with a new element; `drawn`, which is called with it once each drawing is whole; and handlers such as `onclick`.
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{selector: string, props: Props, children: (Part | string)[]}} Part */
/** @typedef {Part | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const described = new WeakMap();

/** @param {Node} node */
function recall(node) {
  return described.get(node) || { key: "", props: {} };
}

/**
 * @param {string} selector A tag and its classes: `p.note`.
 * @param {Props} props
 * @param {...Child} children
 * @returns {Part}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children: flatten(children) };
}

/**
 * @param {Child} child
 * @returns {(Part | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return /** @type {(Part | string)[]} */ ([]).concat(...child.map(flatten));
  if (child === false || child === null || child === undefined || child === "") return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * French punctuation stays on the line of its word.
 * @param {string} text
 */
function unbroken(text) {
  return text.replace(/ ([»?!:;])/g, "\u00a0$1").replace(/« /g, "«\u00a0");
}

/**
 * @param {HTMLElement} element
 * @param {Props} old
 * @param {Props} props
 */
function setProps(element, old, props) {
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name] || ["key", "mount", "drawn"].includes(name)) continue;
    if (name === "vars") {
      for (const [variable, amount] of Object.entries(value || {})) {
        element.style.setProperty(`--${variable}`, String(amount));
      }
    } else if (name.startsWith("on")) {
      Reflect.set(element, name, value || null);
    } else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/** @param {Part | string} part */
function create(part) {
  if (typeof part === "string") return document.createTextNode("");
  const [tag, ...classes] = part.selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.classList.add(...classes);
  return element;
}

/**
 * Makes the children of `parent` those that `content` describes.
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const wanted = new Map(
    flatten(content).map((part) => {
      const name = typeof part === "string" ? "" : `${part.selector} ${part.props.key}`;
      counts.set(name, (counts.get(name) || 0) + 1);
      return [`${counts.get(name)} ${name}`, part];
    }),
  );
  /** @type {Map<string, Node>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = recall(node).key;
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }

  let next = parent.firstChild;
  for (const [key, part] of wanted) {
    const node = kept.get(key) || create(part);
    if (typeof part !== "string" && node instanceof HTMLElement) {
      setProps(node, recall(node).props, part.props);
    }
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    described.set(node, { key, props: typeof part === "string" ? {} : part.props });

    if (typeof part === "string") {
      if (node.nodeValue !== unbroken(part)) node.nodeValue = unbroken(part);
    } else if (node instanceof HTMLElement) {
      const { mount, drawn } = part.props;
      if (drawn) Promise.resolve(node).then(drawn);
      patch(node, part.children);
      if (mount && !kept.has(key)) mount(node);
    }
  }
}
