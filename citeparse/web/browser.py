"""Opening the page in the user's browser, without showing its token to the machine's other users.

They can read any command line. So the browser is given a file that only this user can read, which leads to the page.
"""

import html
import os
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

_KEPT_SECONDS = 60  # for a browser that is slow to start
_PAGE = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0;url={address}">
<title>citeparse</title>
<a href="{address}">Open citeparse</a>
"""


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    """If the file cannot be written, nothing is opened, and the user has the address that was printed."""
    try:
        # A confined browser, such as Ubuntu's, can read neither the temporary folder nor a hidden one.
        descriptor, name = tempfile.mkstemp(".html", "citeparse-opening-", Path.home())
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(_PAGE.format(address=html.escape(address)))
    except OSError:
        yield
        return
    delete = partial(Path(name).unlink, missing_ok=True)
    timer = threading.Timer(_KEPT_SECONDS, delete)
    timer.daemon = True
    timer.start()
    threading.Thread(target=webbrowser.open, args=[Path(name).as_uri()], daemon=True).start()
    try:
        yield
    finally:
        timer.cancel()
        delete()
