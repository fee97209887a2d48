// Fetches the big files at once, counting their bytes. Pyodide and PyScript would ask for them one
// after another and say nothing of progress, so their own requests are answered from these.
import { answerFetchFrom } from "../patches/checked-fetch.js";
import { cachedOrFresh, verify } from "./integrity.js";

const WASM = "application/wasm";

// Some hosts give the wrong type. Only then is the response replaced, because Chromium keeps
// compiled code only for the original.
function compile(response) {
  const isLabelled = response.headers.get("Content-Type") === WASM;
  return WebAssembly.compileStreaming(
    isLabelled ? response : new Response(response.body, { headers: { "Content-Type": WASM } }),
  );
}

async function check(file, response, onReceived) {
  const bytes = new Uint8Array(file.size);
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    bytes.set(chunk.value, received); // throws if the file is too long
    onReceived((received += chunk.value.length));
  }
  if (received !== file.size) throw new Error(`${file.url} has the wrong size`);
  await verify(file, bytes);
}

// Gives the compiled WebAssembly, once every file has passed its check.
export async function download(files, onProgress, signal) {
  const realFetch = globalThis.fetch; // a second try must not be answered by the patch
  const total = files.reduce((sum, file) => sum + file.weight, 0);
  const received = files.map(() => 0);

  function count(place, bytes) {
    received[place] = bytes;
    const done = files.reduce((sum, { size, weight }, n) => sum + (weight * received[n]) / size, 0);
    onProgress(Math.round(done) / total);
  }

  async function attempt(file, place, cache) {
    const response = await realFetch(file.url, { cache });
    if (!response.ok) throw new Error(`${file.url} gave status ${response.status}`);
    const checked = check(file, response.clone(), (bytes) => count(place, bytes));
    // WebAssembly compiles as it arrives, but nothing runs before the check.
    const [module] = await Promise.all([file.url.endsWith(".wasm") && compile(response), checked]);
    return { response, module };
  }

  const arrivals = files.map((file, n) => cachedOrFresh((cache) => attempt(file, n, cache)));
  const responses = files.map(({ url }, n) => [url, arrivals[n].then(({ response }) => response)]);
  answerFetchFrom(responses, signal);
  return (await Promise.all(arrivals)).find(({ module }) => module).module;
}
