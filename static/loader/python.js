// Starts Pyodide while PyScript is still loading. PyScript collects it through interpreter.js.
/* global ASSETS, simLoader */
import { runScript } from "./scripts.js";

// Pyodide would begin on its WebAssembly only once its own script has arrived and run, and would
// keep a failure to itself. So we compile, and answer its one request with the result.
function handOver(compiling) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

async function boot() {
  await runScript(ASSETS.pyodide);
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
  handOver(compiling);
  const [, python] = await Promise.all([compiling, boot()]);
  return python;
}
