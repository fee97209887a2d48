// The large files travel as xz, which is nearly a third smaller than the gzip that hosts offer.
// The offline copy keeps them unpacked, so only a first visit pays for unpacking.
import { XzReadableStream } from "xz-decompress";
import { verify } from "./integrity.js";

// The header with which the offline copy vouches for a file. It holds the file's hash.
export const CHECKED = "Sim-Checked";

// Gives the file as an answer that can be read as it arrives, and the promise of its check.
// Nothing in it may be run or kept until that promise is met.
export async function fetchPacked(file, cache, { send = fetch, onReceived } = {}) {
  const packed = await send(`${file.url}.xz`, { cache, redirect: "error" });
  if (!packed.ok) throw new Error(`${file.url}.xz gave status ${packed.status}`);
  if (onReceived) read(packed.clone(), onReceived).catch(() => {}); // the check reports a failure
  const type = file.url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const headers = { "Content-Type": type, [CHECKED]: file.integrity };
  const response = new Response(new XzReadableStream(packed.body), { headers });
  return { response, checked: check(file, response.clone()) };
}

async function check(file, response) {
  const bytes = new Uint8Array(file.size);
  // This throws as soon as the file is too long.
  const size = await read(response, (received, chunk) => bytes.set(chunk, received - chunk.length));
  if (size !== file.size) throw new Error(`${file.url} has the wrong size`);
  await verify(file, bytes);
}

async function read(response, onChunk) {
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    onChunk((received += chunk.value.length), chunk.value);
  }
  return received;
}
