// node precompile.mjs PYODIDE_FOLDER PACKAGE_ZIP OUTPUT_ZIP
// Bytecode belongs to one version of Python, so precompile.py has to run inside Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, sources, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/tmp/sources.zip", readFileSync(sources));
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync(output, pyodide.FS.readFile("/tmp/python.zip"));
