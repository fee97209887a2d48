import js from "@eslint/js";
import globals from "globals";

// Written before there was a linter. A file leaves this list when it is rewritten.
const older = [
  "static/interpreter.js",
  "static/pyodide.js",
  "static/loader/{first-paint,no-indexeddb,prerendered,theme,trouble}.js",
  "tools/site/{bytecode,fonts,pictures,scripts}.mjs",
];
const worker = ["static/service-worker.js", "static/worker/**"];

export default [
  { ignores: [".*/", "dist/", ...older] },
  js.configs.recommended,
  { files: ["static/**"], ignores: worker, languageOptions: { globals: globals.browser } },
  { files: worker, languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];
