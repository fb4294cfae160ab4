// The book's bar above JupyterLite: the way back, saving, downloading and editions.
import { button, element } from "../live/elements.js";
import { Chapter } from "./chapter.js";

const path = document.body.dataset.notebook === "notebooks" && new URLSearchParams(location.search).get("path");
const home = element("a", { className: "book-home", href: "../../book/welcome.html" }, "← The book");
const status = element("span", { className: "book-status", role: "status" });
const row = element("div", {}, home, status);
const question = element("div", { className: "book-question", role: "alert", hidden: true });
const bar = element("nav", { id: "book-bar", "aria-label": "The book" }, row, question);

document.body.prepend(bar);
new ResizeObserver(() => {
  document.body.style.setProperty("--book-bar", `${bar.offsetHeight}px`);
  dispatchEvent(new Event("resize"));
}).observe(bar);

function ask(text, ...answers) {
  question.replaceChildren(element("p", {}, text), ...answers);
  question.hidden = false;
}

function dismiss(text) {
  return button(text, () => (question.hidden = true));
}

function restorer(chapter, text) {
  return button(text, async ({ target }) => {
    target.disabled = true;
    try {
      await chapter.restore();
      location.reload();
    } catch (error) {
      ask(`Your copy could not be put aside, so nothing was changed. ${error.message}`, dismiss("Close"));
    }
  });
}

// JupyterLite sets window.jupyterapp, and tells nobody.
async function openPanel() {
  for (;;) {
    const panel = window.jupyterapp?.shell.currentWidget;
    if (panel?.context?.isReady) return panel;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

if (path) {
  const panel = await openPanel();
  const chapter = new Chapter(window.jupyterapp, panel, (text) => (status.textContent = text));
  const kept = "Your copy will be kept under My notebooks.";
  row.append(button("Download", () => chapter.download()));
  if (await chapter.findOriginal()) {
    home.href = `../../book/${encodeURIComponent(path.replace(/\.ipynb$/, ""))}.html`;
    row.append(
      button("Back to the original", () =>
        ask(`Start again from the book's own text? ${kept}`, restorer(chapter, "Start again"), dismiss("Cancel")),
      ),
    );
  }
  row.append(element("a", { href: "../tree/index.html" }, "My notebooks"));
  if (chapter.outdated) {
    ask(
      `The book has a newer edition of this chapter. ${kept}`,
      restorer(chapter, "Open the new edition"),
      dismiss("Stay with my copy"),
    );
  }
}
