// PyScript opens IndexedDB for a package cache before it starts, and waits for ever where site data
// is blocked. Sim installs no packages, so PyScript is given an empty database that always opens.

export function standInForIndexedDB() {
  const succeedWith = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeedWith([]), clear: () => succeedWith() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const indexedDB = { open: () => succeedWith(database) };
  try {
    Object.defineProperty(globalThis, "indexedDB", { value: indexedDB, configurable: true });
  } catch {
    // An extension has locked the property. PyScript will have to try the real one.
  }
}
