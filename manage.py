#!/usr/bin/env python
"""The same command line as `labirynt`."""

from labirynt.cli import main

if __name__ == "__main__":
    main()
