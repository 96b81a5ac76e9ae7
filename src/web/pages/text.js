// The catalogue of sentences, in the language that the server chose for this browser.

/** @type {Record<string, string>} */
let texts = {};
const plurals = new Intl.PluralRules(document.documentElement.lang);

export async function loadTexts() {
  const response = await fetch("text.json");
  if (!response.ok) throw new Error(response.statusText);
  texts = await response.json();
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values What stands for each `{name}`. A `count` may choose
 *   the singular.
 */
export function say(key, values = {}) {
  const isOne = typeof values.count === "number" && plurals.select(values.count) === "one";
  const text = (isOne && texts[`${key}.one`]) || texts[key];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
