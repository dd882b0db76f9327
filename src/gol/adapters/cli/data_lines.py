"""This module prints facts for a program to read, and flushes each line so that it can follow."""

import csv
import json
import sys
from collections.abc import Mapping


def print_json(facts: Mapping[str, object]) -> None:
    """Print the facts as one line of JSON."""
    print(json.dumps(facts), flush=True)


def print_csv(facts: Mapping[str, object], with_header: bool) -> None:
    """Print the facts' values as one line of CSV, perhaps below a line of their names."""
    writer = csv.DictWriter(sys.stdout, list(facts), lineterminator="\n")
    if with_header:
        writer.writeheader()
    writer.writerow(facts)
    sys.stdout.flush()
