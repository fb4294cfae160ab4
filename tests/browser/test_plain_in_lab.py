"""Chapter 9 in JupyterLab: its stock widgets, with real clicks and a real kernel."""

import nbformat
from playwright.sync_api import expect

from yaniv.learn import open_lesson
from yaniv.learn.exercise import tidy

STARTER = "def suit_slap(throw, drawn):\n    # Your code goes here.\n    ..."


def run_chapter(lab, page, edits):
    """Run the chapter's code, with each old text replaced by a new one, and give its table."""
    notebook = nbformat.read(lab.folder / "09-table.ipynb", as_version=4)
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    for old, new in edits.items():
        assert any(old in cell for cell in cells)
        cells = [cell.replace(old, new) for cell in cells]
    lab.write("plain.ipynb", *cells)
    lab.run(page, "plain.ipynb")
    return last_table(page)


def last_table(page):
    page.evaluate(
        """async () => {
            const notebook = jupyterapp.shell.currentWidget.content;
            await notebook.scrollToItem(notebook.widgets.length - 1, "start");
        }"""
    )
    return page.locator(".jp-CodeCell").filter(has_text="PlainTable(State(").locator(".felt")


def press(table, *names):
    for name in names:
        table.get_by_role("button", name=name, exact=True).click()


def test_the_readers_style_and_rule_play_a_round_to_its_goal(lab, new_page):
    page = new_page()
    solution = tidy(open_lesson("table").exercises[-1].solution)
    table = run_chapter(lab, page, {"#17603f": "maroon", STARTER: solution})
    expect(table).to_contain_text("Goal: Call Yaniv")
    expect(table).to_have_css("background-color", "rgb(128, 0, 0)")

    press(table, "K♥", "9♦", "Draw from the stock")
    expect(table).to_contain_text("You cannot throw the king of hearts and the 9 of diamonds")
    press(table, "K♥", "K♠", "Draw from the stock", "Slap down")
    expect(table).to_contain_text("You slapped down 7♥")
    press(table, "9♦", "Draw from the stock", "Slap down", "Call Yaniv", "Show")
    expect(table).to_contain_text("Goal met")
    press(table, "Next round")
    expect(table).to_contain_text("You: 7 in hand, total 0")

    page.set_viewport_size({"width": 360, "height": 640})
    lab.command(page, "application:toggle-left-area")
    expect(last_table(page)).to_be_visible()
    assert table.evaluate("felt => felt.scrollWidth <= felt.clientWidth && felt.clientWidth <= 360")
