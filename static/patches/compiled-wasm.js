// Pyodide would begin on its WebAssembly only once its own script has arrived and run, and would
// keep a failure to itself. So the loader compiles, and Pyodide's one request gets the result.

export function handOverWasm(compiling) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}
