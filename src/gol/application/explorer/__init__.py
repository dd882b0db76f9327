"""The explorer is the game for a player who pauses, rewinds, pans, draws, opens and saves.

All that it knows is one immutable `GameState`. Its loop shows the state, takes a command, and
makes the next state from those two:

    Controls --> command --> apply --> state --> frame_of --> ExplorerDisplay
                                       |   ^
                                effect v   | state
                                     run_effect <--> Patterns, Files, Clipboard

`apply` calls no port. When a command needs the outside world, as saving does, `apply` leaves an
effect in the state, and the loop has `run_effect` carry it out. Read these modules first:

    explore      has the loop,
    state        defines the state,
    commands     defines the commands and the effects,
    apply        makes the next state, and
    dispatch     finds the function for each of the player's commands.

The functions for the commands are grouped by what they change:

    playback       pauses, steps, rewinds and sets the speed,
    phases         steps a stamp by itself,
    navigation     pans, zooms and follows the cells,
    explaining     shows each cell's count of neighbours and its fate,
    editing        draws and erases,
    drawing_state  chooses the state to draw in,
    replacing      opens another pattern or changes the rule,
    undo           takes those changes back, and
    modes/         has the cursor, the selection, the picker, the prompts and the panels.

The remaining modules face the outside world:

    ports        declares what the adapters must provide,
    start        makes the first state,
    effects      carries out effects through the ports,
    saving       writes files, and tracks which drawings they hold,
    memory       lets the game go on when memory has run out,
    frame        turns a state into what a display is given, and
    notices      defines what the player can be told.

To add a command, give it a name in `commands`, a function in one of the modules above, a row in
`dispatch`, and a key in the terminal's `bindings`.
"""
