### What the rules refuse. Each is a clause that follows a colon, so it has no capital and no full stop.
### $text is what somebody typed, already in quotes.

rules-occupied = { $square } is already taken
rules-no-flips = { $square } would not turn any disc
rules-move-after-end = { $square } comes after the end of the game
rules-pass-after-end = pass comes after the end of the game
rules-needless-pass =
    { $color ->
        [black] Black cannot pass, having a legal move
       *[white] White cannot pass, having a legal move
    }
rules-overlap = { $square } holds both a black and a white disc
rules-cell-count = a board has 64 squares, but this one has { $count }
rules-not-a-cell = { $text } is not a cell: use X for Black, O for White and - for empty
rules-no-side = the board must be followed by a space and the side to move, X or O
rules-not-a-square = { $text } is not a square: squares run from a1 to h8
rules-at-move = move { $number }: { $cause }
rules-tree-full = a game and its variations can hold up to { $limit } moves
