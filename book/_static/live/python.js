// Fetch Pyodide and the package, with progress, and start them. What is fetched is kept in the
// browser's cache storage, so the next table downloads nothing, whatever headers the host sends.

const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python.zip"];
const CACHE = `yaniv-python ${new URL(".", import.meta.url).pathname}`;
const STALL_MS = 45000;
const writes = [];

async function download(name, { url, size }, count) {
  const stalled = new AbortController();
  const giveUp = () => stalled.abort(new Error("the download stopped"));
  let timer = setTimeout(giveUp, STALL_MS);
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok) throw new Error(`the site answered ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
      parts.push(part.value);
      count(part.value.length);
    }
    const blob = new Blob(parts);
    if (blob.size !== size) throw new Error("it is not the size that it should be");
    return blob;
  } catch (error) {
    throw new Error(`${name} could not be fetched: ${error.message}`);
  } finally {
    clearTimeout(timer);
  }
}

// Without cache storage (plain http, full, or switched off) the browser's own cache has to do.
async function ifPossible(work) {
  try {
    return await work(await caches.open(CACHE));
  } catch {
    return null;
  }
}

async function fetchAll(files, onProgress) {
  const total = FILES.reduce((sum, name) => sum + files[name].size, 0);
  let done = 0;
  const count = (bytes) => onProgress((done += bytes) / total);
  const get = async (name) => {
    const { url, size } = files[name];
    const kept = await ifPossible(async (cache) => (await cache.match(url))?.blob());
    if (kept?.size === size) {
      count(size);
      return kept;
    }
    const blob = await download(name, files[name], count);
    writes.push(ifPossible((cache) => cache.put(url, new Response(blob))));
    return blob;
  };
  const blobs = await Promise.all(FILES.map(get));
  const current = FILES.map((name) => files[name].url);
  ifPossible(async (cache) => {
    for (const old of await cache.keys()) if (!current.includes(old.url)) await cache.delete(old);
  });
  return blobs;
}

const addressOf = (blob, type) => URL.createObjectURL(new Blob([blob], { type }));

export async function startPython({ files, lock }, onProgress) {
  if (!self.WebAssembly) throw new Error("This browser has no WebAssembly, or it is switched off.");
  const [loader, glue, wasm, library] = await fetchAll(files, onProgress);
  try {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
      [loader, glue].map((script) => import(addressOf(script, "text/javascript"))),
    );
    return await new Promise((resolve, reject) => {
      // Pyodide has no option for WebAssembly that is already here, and waits for ever if it does
      // not compile. So answer its fetch, and watch the compiler.
      const { fetch } = self;
      self.fetch = (url, options) => fetch(`${url}`.endsWith(".wasm") ? addressOf(wasm) : url, options);
      WebAssembly.instantiateStreaming = async (response, imports) => {
        const compiling = WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
        compiling.catch((error) => reject(new Error(`This browser cannot run Python: ${error.message}`)));
        return compiling;
      };
      loadPyodide({
        indexURL: new URL(".", files["pyodide.mjs"].url).href,
        stdLibURL: addressOf(library),
        lockFileContents: lock,
        createPyodideModule,
      }).then(resolve, reject);
    });
  } catch (error) {
    await Promise.all(writes);
    await ifPossible(() => caches.delete(CACHE)); // So that the next try fetches afresh.
    throw error;
  }
}
