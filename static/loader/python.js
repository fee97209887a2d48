// Starts Pyodide while PyScript is still loading. PyScript collects it through interpreter.js.
/* global ASSETS, simLoader */

function runScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

// Pyodide would begin on its WebAssembly only once its own script has arrived and run, and would
// keep a failure to itself. So we compile, and answer its one request with the result.
function compileAhead(url) {
  const compiling = WebAssembly.compileStreaming(fetch(url));
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return compiling;
}

async function boot() {
  await runScript(`${ASSETS.runtime}pyodide.js`);
  const folder = new URL(ASSETS.runtime, location.href).href;
  return simLoader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder, // or it would name a CDN
    stdLibURL: ASSETS.stdlib,
    lockFileContents: ASSETS.lockFile, // no packages are installed, so their index is left out
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
}

export async function startPython() {
  const [, python] = await Promise.all([compileAhead(`${ASSETS.runtime}pyodide.asm.wasm`), boot()]);
  return python;
}
