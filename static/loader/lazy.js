// The files that a start does not need. tools/build.py lists them, and the offline copy has them.
/* global ASSETS */
import { fetchVerified } from "./integrity.js";
import { runScript } from "./scripts.js";

const libraries = new Map();

// Gives the file's text, once it has passed its check.
export async function fetchLazy(name) {
  return (await fetchVerified(ASSETS.lazy[name])).text();
}

// Calls the function that a script offers. A script that failed to load is tried again next time.
export async function callLazy(name, ...values) {
  if (!libraries.has(name)) libraries.set(name, await runScript(ASSETS.lazy[name]));
  return libraries.get(name)(...values);
}
