"""Saving and opening backups and set files, alike on the site and on the desktop."""

from playwright.sync_api import expect


def go(visitor, address):
    visitor.page.evaluate("(hash) => (location.hash = hash)", address)


def saved(visitor, button, folder):
    with visitor.page.expect_download() as download:
        visitor.press(button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def save_backup(visitor, folder):
    go(visitor, "#/backup")
    return saved(visitor, "[name=backup]", folder)


def preview_backup(visitor, path):
    """The lines of its preview."""
    go(visitor, "#/backup")
    visitor.wait_for("[name=backup]")
    visitor.page.set_input_files("input[type=file]", path)
    visitor.wait_for(".restore-changes")
    return visitor.page.locator(".restore-changes p:not(.muted)").all_inner_texts()


def restore(visitor):
    visitor.press("[name=restore]")
    expect(visitor.page.locator(".saving p[role=status]")).to_contain_text("✓")


def drop(visitor, path):
    """As from a file manager."""
    browser = visitor.page.context.new_cdp_session(visitor.page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": 5, "y": 100, "data": data})
