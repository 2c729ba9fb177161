"""`python -m lexchoice`."""

import sys

from lexchoice.cli.main import main

sys.exit(main())
