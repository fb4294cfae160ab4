"""Chapter 1 in a real JupyterLab, as a learner goes through it."""

import shutil

from playwright.sync_api import expect

from tools.notebooks import BOOK


def open_chapter(lab, page, name):
    """Open a copy of chapter 1 without running it. JupyterLab does not trust it."""
    shutil.copy(BOOK / "01-cards.ipynb", lab.folder / f"{name}.ipynb")
    page.goto(f"{lab.address}lab/workspaces/{name}/tree/{name}.ipynb?token={lab.token}")
    page.wait_for_function(
        "() => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        "?.status === 'idle'"
    )


def go_to(page, text, old="", new=""):
    """Scroll to the last code cell that holds `text`, and edit it."""
    page.evaluate(
        """async ([text, old, replacement]) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            const index = notebook.widgets.findLastIndex(
                ({ model }) => model.type === "code" && model.sharedModel.source.includes(text));
            const cell = notebook.widgets[index].model.sharedModel;
            if (old) cell.source = cell.source.replace(old, replacement);
            notebook.activeCellIndex = index;
            await notebook.scrollToItem(index, "start");
        }""",
        [text, old, new],
    )
    return page.locator(".jp-Cell.jp-mod-active")


def test_a_learner_predicts_is_corrected_and_changes_the_table(lab, new_page):
    page = new_page()
    open_chapter(lab, page, "learner")

    cell = go_to(page, 'predict("sorting")')
    expect(cell.get_by_alt_text("9 of hearts, 10 of hearts and 2 of hearts.")).to_be_visible()
    expect(cell.get_by_text("Ranks are strings").first).to_be_hidden()
    cell.locator("summary").first.click()
    expect(cell.get_by_text("Ranks are strings").first).to_be_visible()

    cell = go_to(page, "def keepers")
    expect(cell.get_by_text("Hint 2 of 3")).to_be_hidden()
    cell.get_by_text("Hint 1 of 3").click()
    expect(cell.get_by_text("Hint 2 of 3")).to_be_visible()

    go_to(page, "def is_red", "return ...", "while True: pass")
    go_to(page, "def keepers", "...", "[card for card in hand if card_value(card) < limit]")
    go_to(page, "def card_value", "return 0", "return 1")
    lab.command(page, "notebook:run-all-cells")

    expect(go_to(page, "def is_red")).to_contain_text("a loop that never ends")
    expect(
        go_to(page, "def keepers").get_by_alt_text("Right answer: 3 of diamonds")
    ).to_be_visible()
    cell = go_to(page, "Table(rules")
    expect(cell.get_by_role("group", name="Your hand")).to_be_visible()
    expect(cell.get_by_text("Worth 30")).to_be_visible()
