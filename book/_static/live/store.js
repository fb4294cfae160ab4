// Saved games, as texts in IndexedDB. It works in a worker, so the page never holds a record.

const DATABASE = "yaniv";
const SHELF = "saves";
const PATIENCE_MS = 10000;

let opening = null;

function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Let a later version upgrade the database while this tab is open.
      request.result.onversionchange = request.result.onclose = () => {
        request.result.close();
        opening = null;
      };
      resolve(request.result);
    };
    setTimeout(() => reject(new Error("The database did not answer.")), PATIENCE_MS);
  });
  return opening;
}

// Run `work` in one transaction. The answer is what it leaves in `result`, or else the trouble.
async function transact(mode, work) {
  try {
    const transaction = (await open()).transaction(SHELF, mode);
    const result = { trouble: null };
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore(SHELF), result);
    });
    return result;
  } catch (error) {
    const known = { QuotaExceededError: "full", VersionError: "later", NotFoundError: "damaged" };
    return { trouble: known[error?.name] ?? "off" };
  }
}

// Everything stored for a kind of host, as {saves: {key: text}}. What is not a text is null.
export function readAll(kind) {
  return transact("readonly", (shelf, result) => {
    const range = IDBKeyRange.bound(`${kind}/`, `${kind}/\uffff`);
    const keys = shelf.getAllKeys(range);
    shelf.getAll(range).onsuccess = ({ target }) => {
      const texts = target.result.map((value) => (typeof value === "string" ? value : null));
      result.saves = Object.fromEntries(keys.result.map((key, index) => [key, texts[index]]));
    };
  });
}

// Store `value`, but only over the text that was expected, or where there is nothing.
export function swap({ key, expected, value }) {
  return transact("readwrite", (shelf, result) => {
    shelf.get(key).onsuccess = ({ target }) => {
      if (target.result === undefined || target.result === expected) shelf.put(value, key);
      else result.trouble = "taken";
    };
  });
}

export function remove(key) {
  return transact("readwrite", (shelf) => shelf.delete(key));
}
