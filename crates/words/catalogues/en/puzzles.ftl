### Playing a puzzle out, and the counting trainer.

puzzle-retired = No longer in the collection
puzzle-rule =
    { $proof ->
        [exact] Only one move wins. Play on to the end.
       *[search]
            { $length ->
                [one] One move is clearly better than the rest. Play it on the board.
               *[other] One move stands out. Find it, and follow it up: { $length } moves in all.
            }
    }
puzzle-go-on =
    { $proof ->
        [exact] { board-side } to play: keep the win.
       *[search] { board-side } to play: follow it up.
    }
# $shortfall is how many discs the best move would have won by, beyond this one.
puzzle-was-right =
    { $shortfall ->
        [0] { $square } was right.
       *[other] { $square } still wins, though by { $shortfall } discs less than the best move.
    }
puzzle-answered =
    { $count ->
        [one] { board-side } answered { $squares }.
       *[other] You had to pass, and { board-side } played { $squares }.
    }
puzzle-solved = Solved
puzzle-won = Solved: { board-side } wins, { $high }–{ $low }
# Heads a sentence that compares the solution with another first move.
puzzle-why = Why that first move, and no other
puzzle-solution = The solution
puzzle-no-such-turn = After those moves the puzzle has no move to ask of you.

## Counting. $color is the side whose discs are counted, or the side that makes a move.

counting-tab = Counting
counting-prompt = How many will { board-side } end with?
counting-method = { board-side } has { $discs } now. Play the numbered moves in your head. For each of { board-side }’s, add the disc placed and those it turns. For each of the others, take away those it turns.
counting-square = move { $number }, by { board-side }
counting-move = { board-side } plays { $square }
counting-answer = { board-side }’s discs at the end
counting-nudge =
    { $more ->
        [true] One more
       *[false] One fewer
    }
counting-check = Check
counting-show = Show the count
counting-choose-length = Length of the line
counting-length =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
counting-record =
    { $answered ->
        [0] Count without playing
       *[other] { $right } of { $answered } right
    }
counting-right = Yes, { board-side } ends with { $discs }
counting-wrong = Not { $guess }: { board-side } ends with { $discs }
counting-result = { board-side } ends with { $discs }
counting-start = Start
counting-step =
    { $own ->
        [true] 1 placed, { $turned } turned
       *[false] { $turned } lost
    }
counting-next =
    { $longer ->
        [true] Next: a longer line
       *[false] Next line
    }
counting-bad-length = A line to count has { $least } to { $most } moves.
counting-bad-discs = A side has 0 to 64 discs.
counting-no-moves = There are no moves to count.
counting-none = There is no line of that length to count.
