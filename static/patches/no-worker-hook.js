// PyScript compiles this hook with Function(), which our policy forbids. No worker needs it.

export function clearWorkerHook(pyscript) {
  pyscript.hooks.worker.onBeforeRunAsync.clear();
}
