"""One process of `--jobs`. It reads a pickled model and then batches from stdin, and answers each batch on stdout."""

import os
import pickle
import sys
from typing import BinaryIO

from citeparse.errors import CiteparseError
from citeparse.parsing.process import dedicate_process


def _serve(requests: BinaryIO, answers: BinaryIO) -> None:
    dedicate_process()
    from citeparse.parsing.batch import BatchParser

    def answer(value: object) -> None:
        answers.write(pickle.dumps(value))
        answers.flush()

    (model, inference), texts = pickle.load(requests), pickle.load(requests)
    try:
        parser = BatchParser(model, inference)
    except CiteparseError as error:
        answer(error)
        return
    while True:
        answer(parser(texts))
        texts = pickle.load(requests)


if __name__ == "__main__":
    try:
        _serve(sys.stdin.buffer, sys.stdout.buffer)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        os._exit(0)  # the parent is gone, so there is nobody to flush to
