// Before any script, PyScript unpacks and imports its own Python package, which Sim never uses.

export function skipPyScriptPackage(python) {
  const { runPython } = python;
  python.runPython = (code, options) =>
    code.includes("import pyscript as") ? undefined : runPython(code, options);
}
