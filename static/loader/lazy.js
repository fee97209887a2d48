// The files that a start does not need. tools/build.py lists them, and the offline copy has them.
/* global ASSETS */
import { fetchVerified } from "./integrity.js";
import { runScript } from "./scripts.js";

const libraries = new Map();

// Gives the file's text, once it has passed its check.
export async function fetchLazy(name) {
  return (await fetchVerified(ASSETS.lazy[name])).text();
}

// Calls the function that a script leaves in `document.currentScript.offers`. A module could export
// it, but import() takes no hash, and may never try a failed file again.
export async function callLazy(name, ...values) {
  if (!libraries.has(name)) {
    const script = await runScript(ASSETS.lazy[name]);
    libraries.set(name, script.offers);
    script.remove();
  }
  return libraries.get(name)(...values);
}
