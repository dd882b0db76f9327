"""The explorer: the game for a player who pauses, rewinds, pans, draws, opens and saves.

All that it knows is one immutable `GameState`. Its loop shows the state, takes a command, and
makes the next state from those two:

    Controls --> command --> apply --> state --> frame_of --> ExplorerDisplay
                                       |   ^
                                effect v   | state
                                     run_effect <--> Patterns, Files, Clipboard

`apply` calls no port. When a command needs the outside world, as saving does, `apply` leaves an
effect in the state, and the loop has `run_effect` carry it out. Read these modules first:

    explore      the loop, which also survives a lack of memory
    state        the state
    commands     the commands and the effects
    apply        the next state, and which function each command calls

The functions for the commands are grouped by what they change:

    playback     pause, step the board or a stamp, rewind, set the speed
    navigation   pan, zoom, follow the cells
    explaining   show each cell's count of neighbours and its fate
    editing      draw, erase, choose the state to draw in
    replacing    open another pattern, change the rule, go back to a predecessor
    undo         take those changes back
    modes/       the cursor, the selection, the picker, the prompts and the panels

The remaining modules face the outside world:

    ports        what the adapters must provide
    start        the first state, whose soup and view `layout` chooses
    effects      opening and all other work that goes through a port
    saving       the player's files
    recovery     the files in which unsaved drawings outlive the game
    frame        what a display is given
    notices      what the player is told, and the hints that name keys

To add a command, give it a name in `commands`, a function in one of the modules above, a row in
`apply`, and a key in the terminal's `bindings`.
"""
