// What this browser remembers: a token for each table, the last table, a name and a language.

const PREFIX = "yaniv-friends-1/";

type Key = "name" | "language" | "last" | `seat/${string}`;

export function recall(key: Key) {
  try {
    return localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** Says whether the browser took it. */
export function remember(key: Key, value: string) {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
