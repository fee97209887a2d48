import js from "@eslint/js";
import globals from "globals";

// Written before there was a linter. A file leaves this list when it is rewritten.
const older = [
  "static/loader/trouble.js",
  "tools/site/{fonts,pictures}.mjs",
];
const worker = ["static/service-worker.js", "static/worker/**"];

export default [
  { ignores: [".*/", "dist/", ...older] },
  js.configs.recommended,
  { files: ["static/**"], ignores: worker, languageOptions: { globals: globals.browser } },
  { files: worker, languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];
