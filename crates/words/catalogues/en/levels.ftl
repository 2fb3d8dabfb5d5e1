### The bots, by their level: 1 to 10, or classic.

level-name =
    { $level ->
        [1] Pebble
        [2] Magpie
        [3] Otter
        [4] Badger
        [5] Heron
        [6] Fox
        [7] Lynx
        [8] Owl
        [9] Falcon
        [10] Outflank
       *[classic] Classic
    }
level-character =
    { $level ->
        [1] Grabs as many discs as it can and hopes for the best.
        [2] Still greedy, but it will snatch a corner if you offer one.
        [3] Has a feel for good squares, and gets careless near the corners.
        [4] Steady and fond of edges, with a weakness for big captures.
        [5] Patient: it keeps its discs few and waits for your mistake.
        [6] Looks at your reply before it moves, and sets small traps.
        [7] A club player that squeezes your moves and counts the last squares.
        [8] Knows its openings and sees seven moves ahead.
        [9] A tournament master, all but perfect over the last eighteen squares.
        [10] The whole engine, with nothing held back.
       *[classic] Loves corners and leaves you as few moves as it can, but never looks further.
    }
