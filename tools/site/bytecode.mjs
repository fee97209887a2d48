// Writes stdlib.zip and sim.zip. Bytecode suits only the Python that made it, so pack.py runs
// inside the very Pyodide that the page will use, started in the same way.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
  async fsInit(files, { sitePackages }) {
    for (const name of ["bundles.py", "shortcuts.py"]) {
      files.writeFile(`${sitePackages}/${name}`, readFileSync(`static/boot/${name}`));
    }
    files.writeFile(`${sitePackages}/sitecustomize.py`, "import shortcuts"); // no bundle yet
  },
});
python.mountNodeFS("/source/sim", resolve("sim"));
python.mountNodeFS("/source/boot", resolve("static/boot"));
python.mountNodeFS("/parts", resolve(process.argv[2]));
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
