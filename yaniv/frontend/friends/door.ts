// The page before it has a seat: a name, and New table or Join.
import { h, patch } from "../shared/dom.js";
import { choice, field, LANGUAGES } from "../table/parts.js";
import { recall, remember } from "./memory.ts";
import type { Door, Hello } from "./protocol.ts";

export const door: Door = JSON.parse(document.getElementById("door")?.textContent ?? "");

const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
export let language = wishes.find((wish) => wish in door.labels) ?? "en";
let name = recall("name");

export function say(key: string) {
  return door.labels[language][key];
}

export function speak(chosen: string) {
  if (chosen !== language) remember("language", chosen);
  language = document.documentElement.lang = chosen;
}

export interface Entrance {
  table: string;
  key: string;
  /** What went wrong the last time. */
  trouble: string;
  busy: boolean;
  knock(hello: Hello): void;
}

export function drawDoor(root: HTMLElement, entrance: Entrance) {
  const { table, key, trouble, busy, knock } = entrance;
  const welcome = Boolean(table || key || door.open);
  const onsubmit = (event: Event) => {
    event.preventDefault();
    if (busy) return;
    remember("name", name);
    knock(table ? { do: "join", table, name, language } : { do: "new", key, name, language });
  };
  const choose = (chosen: string) => {
    speak(chosen);
    drawDoor(root, entrance);
  };
  const input = h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "nickname",
    maxlength: door.longestName,
    value: name,
    oninput: ({ target }: { target: HTMLInputElement }) => {
      name = target.value;
    },
  });
  const submit = { type: "submit", class: "yv-button yv-main", "aria-disabled": busy || null };
  const last = recall("last");
  const form = h(
    "form",
    { class: "yv-setup", onsubmit },
    welcome && h("label", { class: "yv-stacked", key: "name" }, say("name"), input),
    trouble && h("div", { class: "yv-notice" }, h("p", { role: "alert" }, trouble)),
    welcome && h("button", submit, say(table ? "join" : "newTable")),
    !table && last && h("a", { href: `#table=${last}` }, say("lastTable")),
    field(say("language"), choice({ "aria-label": say("language") }, LANGUAGES, language, choose)),
  );
  const about = say(table ? "invited" : welcome ? "hosting" : "uninvited");
  const title = h(
    "div",
    { class: "yv-felt yv-title" },
    h("p", { class: "yv-logo" }, "Yaniv"),
    h("p", { class: "yv-tagline" }, about),
  );
  patch(root, [h("div", { class: "yv yv-door" }, title, form)]);
}
