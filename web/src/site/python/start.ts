// Starts Python with Fudaba in it. This runs in a module worker.

import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import { fetchArchive, unpack } from "./archive";
import { addressOf, readWhole, request } from "./download";

const { loader, runtime, interpreter, info, standardLibrary, packages, parts } = SITE_PYTHON;
const LIBRARY = `/lib/python${info.python.split(".", 2).join(".")}`;
const PACKAGES = `${LIBRARY}/site-packages`;
const WASM = "application/wasm";

const unpacked: string[] = [];

/** `share` runs from 0 to 1 as the files arrive. After a failure, try again in a new worker. */
export async function startPython(onProgress?: (share: number) => void): Promise<PyodideAPI> {
  const count = progress(onProgress);
  const binary = request(interpreter);
  // Pyodide would wait for ever on a failed download.
  const whole = binary.then((it) =>
    readWhole(interpreter, it.clone(), (piece) => count(interpreter)(piece.length)),
  );
  const archives = Promise.all(
    [standardLibrary, ...packages].map((it) => fetchArchive(it, count(it))),
  );
  const [pyodide] = await Promise.all([load(binary, archives), whole, archives]);
  pyodide.runPython("import compiled_engine");
  return pyodide;
}

/** Each file counts by its size on the wire, where a host compresses the interpreter to a third. */
function progress(onProgress?: (share: number) => void) {
  const weight = (file: SiteFile) => (file === interpreter ? 1 / 3 : 1);
  const files = [interpreter, standardLibrary, ...packages];
  const total = files.reduce((sum, file) => sum + file.size * weight(file), 0);
  let arrived = 0;
  let told = 0;
  return (file: SiteFile) => (bytes: number) => {
    arrived += bytes * weight(file);
    const percent = Math.min(100, Math.round((100 * arrived) / total));
    if (percent > told) onProgress?.((told = percent) / 100);
  };
}

async function load(binary: Promise<Response>, archives: Promise<Uint8Array[]>) {
  const [pyodide, module] = (await Promise.all(
    [loader, runtime].map((it) => import(/* @vite-ignore */ addressOf(it).href)),
  )) as [{ loadPyodide: typeof loadPyodide }, { default: PyodideConfig["createPyodideModule"] }];
  // Pyodide fetches its binary and its library by fixed names, and takes neither as an option.
  const indexURL = new URL("pyodide/", location.href).href;
  const fetch = self.fetch.bind(self);
  self.fetch = async (address, options) => {
    if (!(address instanceof URL && address.href.startsWith(indexURL)))
      return fetch(address, options);
    return address.href.endsWith(".wasm") ? asWasm(await binary) : new Response();
  };
  try {
    return await pyodide.loadPyodide({
      indexURL,
      env: { PYTHONPATH: LIBRARY },
      createPyodideModule: module.default,
      lockFileContents: { info, packages: {} },
      packageBaseUrl: indexURL,
      async fsInit(FS) {
        for (const [place, archive] of (await archives).splice(0).entries()) {
          unpacked.push(...unpack(archive, FS, place ? PACKAGES : LIBRARY));
        }
      },
    });
  } finally {
    self.fetch = fetch;
  }
}

/** A browser keeps the compiled code only of a response that is left as it came. */
function asWasm(response: Response): Response {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

/** Frees the files of the modules that Python has read, which are over half of the archives. */
export function forgetImported(pyodide: PyodideAPI): void {
  const files =
    "import sys; '\\n'.join(str(getattr(it, '__file__', '')) for it in [*sys.modules.values()])";
  const imported = new Set((pyodide.runPython(files) as string).split("\n"));
  const { FS } = pyodide;
  for (const path of unpacked.splice(0)) {
    // A package is found by its __init__, and the games by their packages.
    const kept = !imported.has(path) || path.endsWith("/__init__.pyc");
    const copy = kept && FS.readFile(path);
    FS.unlink(path);
    if (copy) FS.writeFile(path, copy, { canOwn: true });
  }
}

/** The late part that holds a module, if any does. */
export function partWith(module: string): string | undefined {
  const holds = (listed: string) => module === listed || module.startsWith(`${listed}.`);
  return Object.keys(parts).find((name) => parts[name]!.modules.some(holds));
}

const loading = new Map<string, Promise<void>>();

/** It loads a part once. One that failed is fetched again when it is next asked for. */
export function loadPart(pyodide: PyodideAPI, name: string): Promise<void> {
  async function install() {
    try {
      unpack(await fetchArchive(parts[name]!), pyodide.FS, PACKAGES);
    } catch (error) {
      loading.delete(name);
      throw error;
    }
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }
  if (!loading.has(name)) loading.set(name, install());
  return loading.get(name)!;
}
