// Pyodide's JavaScript, as one classic script. Chromium compiles such a script once, when the
// offline copy is made, but a module at every start.
/* global simLoader */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

simLoader.loadPyodide = (options) => loadPyodide({ ...options, createPyodideModule });
