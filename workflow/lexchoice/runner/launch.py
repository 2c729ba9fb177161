"""Starts a job with the very library that planned it, whether or not its Python has that."""

import importlib.util
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # Adding the parent folder to the path would also bring in the rest of a site-packages.
    spec = importlib.util.spec_from_file_location(
        "lexchoice", Path(__file__).parents[1] / "__init__.py"
    )
    assert spec
    assert spec.loader
    sys.modules["lexchoice"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["lexchoice"])

    from lexchoice.runner.job import main

    status = main()
    sys.stdout.flush()
    os._exit(status)  # Taking the libraries down would be a fifth of a short job.
