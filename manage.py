#!/usr/bin/env python
"""Django's command line. `marquoir manage` does the same in an installed copy."""

import sys

from marquoir.cli import manage

if __name__ == "__main__":
    manage(sys.argv[1:], program="manage.py")
