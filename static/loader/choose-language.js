// Which language to show: the player's choice, else the browser's first that Sim has, else English.
/* global DIRECTIONS */
export function chooseLanguage(choice) {
  const codes = Object.keys(DIRECTIONS);
  const find = (tag) => codes.find((code) => code.toLowerCase() === tag.toLowerCase());
  const offered = navigator.languages.map((tag) => find(tag) ?? find(tag.split("-")[0]));
  return codes.includes(choice) ? choice : (offered.find(Boolean) ?? "en");
}

export function markLanguage(code) {
  Object.assign(document.documentElement, { lang: code, dir: DIRECTIONS[code] });
}
