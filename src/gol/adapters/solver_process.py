"""The script in which CaDiCaL runs. It answers pickled requests until its input ends."""

import pickle
import sys

# Work comes in slices so that the process stops soon after nobody asks for more.
_CONFLICTS_PER_SLICE = 1000


def main() -> None:
    # The parent's import path comes last, so that no file of the user's hides an installed module.
    sys.path += sys.argv[1:]
    # The compiled part of python-sat. It has no type hints, and is an extra that may be missing.
    import pysolvers  # type: ignore[import-not-found, import-untyped, unused-ignore]

    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    solver = pysolvers.cadical195_new()
    for option, value in pickle.load(requests).items():
        pysolvers.cadical195_set(solver, option, value)
    while requests.peek(1):  # type: ignore[union-attr, attr-defined, unused-ignore]  # Buffered.
        clauses, solve = pickle.load(requests)
        for clause in clauses:
            pysolvers.cadical195_add_cl(solver, clause)
        if solve:
            pysolvers.cadical195_cbudget(solver, _CONFLICTS_PER_SLICE)
            status = pysolvers.cadical195_solve_lim(solver, [], 0)  # The 0 leaves signals alone.
            model = pysolvers.cadical195_model(solver) if status > 0 else []
            pickle.dump((status > 0 if status else None, model), replies)
            replies.flush()


if __name__ == "__main__":
    main()
