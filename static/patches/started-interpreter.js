// What PyScript imports in place of pyodide.mjs: the interpreter that the loader already started.
// PyScript has no way to pass Pyodide the options that name our library.
/* global PYODIDE_VERSION, simLoader */
import { skipPyScriptPackage } from "./no-pyscript-package.js";

export const version = PYODIDE_VERSION;

export async function loadPyodide({ stdout, stderr }) {
  const python = await simLoader.python;
  python.setStdout({ batched: stdout });
  python.setStderr({ batched: stderr });
  skipPyScriptPackage(python);
  return python;
}
