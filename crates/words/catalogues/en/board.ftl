### The board and the list of moves, on every page that has them.

board-name = Board
board-side =
    { $color ->
        [black] Black
       *[white] White
    }
board-taken = { $square } is already taken. Choose an empty square.
board-turns-nothing =
    { $color ->
        [black] { $square } would turn nothing. A move must trap a line of white discs between two black ones.
       *[white] { $square } would turn nothing. A move must trap a line of black discs between two white ones.
    }

## A screen reader hears a square as a list of these facts.

board-square =
    { $disc ->
        [black] { $square }, black
        [white] { $square }, white
       *[none] { $square }, empty
    }
board-legal =
    { $discs ->
        [one] legal move, turns { $discs } disc
       *[other] legal move, turns { $discs } discs
    }
board-last = last move
board-turned = just turned
board-move-number = move { $number }
board-mark =
    { $kind ->
        [stable] stable
        [frontier] frontier
        [good] good move
        [bad] bad move
        [hint] hint
        [target] at stake
        [counted] counted
        [black-move] Black can play here
        [white-move] White can play here
       *[region] highlighted
    }

## Lists of moves.

board-moves = Moves
board-no-moves = No moves yet
board-move = { $number } { $square }, { board-side }
# $note is the move's grade.
board-noted-move = { $number } { $square } { $note }, { board-side }
board-pass = pass
# Heard before the word above.
board-passer = { board-side }:
