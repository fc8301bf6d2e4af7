"""The limits of the server. docs/limits.md explains them."""

UPLOAD_BYTES = 100_000_000  # a request with a file, and the file once it is unpacked
BODY_BYTES = 10_000_000  # any other request
HELD_BYTES = 400_000_000  # of all the requests under way
BODY_PAUSE_SECONDS = 30
REFERENCES = 50_000  # in one request, and in a project

REQUESTS = 64  # under way, running or waiting
LISTS_AT_ONCE = 2
FILES_AT_ONCE = 4
PICTURES_AT_ONCE = 2
WAIT_SECONDS = 10  # for a turn
FILES_WAITING = 200  # to be added to a project

PICTURE_SECONDS = 20
