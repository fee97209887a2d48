// Starts Pyodide while PyScript is still loading. patches/started-interpreter.js hands it over.
/* global ASSETS, simLoader */
import { handOverWasm } from "../patches/compiled-wasm.js";
import { runScript } from "./scripts.js";

async function boot() {
  await runScript(ASSETS.pyodide);
  // The script passed its check, so the browser could not read it.
  if (!simLoader.loadPyodide) throw new SyntaxError(`${ASSETS.pyodide.url} did not run`);
  const folder = new URL(ASSETS.runtime, location.href).href;
  return simLoader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder, // or it would name a CDN
    stdLibURL: ASSETS.stdlib,
    lockFileContents: ASSETS.lockFile, // no packages are installed, so their index is left out
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
}

export async function startPython(compiling) {
  handOverWasm(compiling);
  const [, python] = await Promise.all([compiling, boot()]);
  return python;
}
