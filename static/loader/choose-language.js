// Which language to show: the player's choice, else the nearest to the browser's, else English.
/* global DIRECTIONS */
import { likely } from "./locales.js";

// The codes in the tag's language, the nearest first: by script, then by region, then one for all.
function relativesOf(tag) {
  const wanted = likely(tag);
  const nearness = (code) =>
    4 * (likely(code).script === wanted.script) +
    2 * (likely(code).region === wanted.region) +
    !/-([A-Z]{2}|\d{3})$/.test(code);
  return Object.keys(DIRECTIONS)
    .filter((code) => wanted.language && likely(code).language === wanted.language)
    .sort((one, other) => nearness(other) - nearness(one));
}

export function chooseLanguage(choice) {
  if (Object.keys(DIRECTIONS).includes(choice)) return choice;
  const inItsScript = (tag) =>
    relativesOf(tag).filter((code) => likely(code).script === likely(tag).script);
  const tags = navigator.languages;
  return tags.flatMap(inItsScript)[0] ?? tags.flatMap(relativesOf)[0] ?? "en";
}

export function markLanguage(code) {
  Object.assign(document.documentElement, { lang: code, dir: DIRECTIONS[code] });
}
