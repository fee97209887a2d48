// Writes first-paint.js, loader.js, qr.js, interpreter.js and pyodide.js.
import { buildSync } from "esbuild";
import { version } from "pyodide";

const parts = process.argv[2];
const common = { bundle: true, minify: true, target: "es2022" };

buildSync({ ...common, entryPoints: ["static/loader/first-paint.js"], outdir: parts });
buildSync({ ...common, entryPoints: ["static/loader/index.js"], outfile: `${parts}/loader.js` });
buildSync({ ...common, entryPoints: ["static/lazy/qr.js"], outdir: parts });
buildSync({
  ...common,
  entryPoints: ["static/patches/started-interpreter.js"],
  outfile: `${parts}/interpreter.js`,
  format: "esm",
  define: { PYODIDE_VERSION: JSON.stringify(version) },
});
buildSync({
  ...common,
  entryPoints: ["static/patches/classic-script.js"],
  outfile: `${parts}/pyodide.js`,
  banner: { js: '"use strict";' }, // as the modules were
  // These are reached only under Node.
  external: ["node:*", "ws"],
  define: { "import.meta.url": "location.href" },
  logLevel: "error",
});
