### The review page.

report-title = Review
report-description = A game of Reversi, move by move: what each move cost, why, and what was better.
report-heading = Review of a game
report-course = The course of the game
report-region = The review
report-you = You
report-analyse = Analyse
report-analyse-meaning = Open this position on the analysis board
report-back-to-game = Back to the game
report-to-analysis = Go to the analysis board
report-reviewing = Reviewing the game…
report-progress = Reviewing move { $number } of { $total }…
report-ready = The review is ready.
report-no-moves = This game has no moves to review.

## The graph. $outlook says who leads.

report-graph = Evaluation graph
report-graph-side = { board-side } is better
report-graph-move =
    { $number ->
        [0] The start
       *[other] Move { $number }
    }
report-graph-point = Move { $number }, { $square }: { $outlook }
report-in-game = Move { $number } of { $total }
report-in-line = Move { $number } of { $total } in the line
report-own-line = Your own line

## The summary.

report-summary = Summary
report-unfinished = An unfinished game
report-opening = Opening: { $opening }
report-figures = How each side played
report-figure =
    { $key ->
        [loss] Discs lost
        [endgame_loss] …in the endgame
        [best] Best moves
        [good] Good moves
        [inaccuracies] Inaccuracies
        [mistakes] Mistakes
       *[blunders] Blunders
    }
report-loss-meaning = “Discs lost” adds up what each move gave away against the best move.
report-endgame-meaning = The part of it that went in the last 18 moves
report-turning-points = Turning points
report-worst = Worst moves
report-no-worst = none
# $loss is a signed number of discs.
report-loss =
    { $exact ->
        [true] { $loss }
       *[false] ≈{ $loss }
    }
report-loss-of-all = wipe-out
report-solving =
    { $count ->
        [one] Solving the ending: { $count } move to go…
       *[other] Solving the ending: { $count } moves to go…
    }
report-exact-from =
    { $number ->
        [0] The grades are estimates (≈).
        [1] Every grade is exact.
       *[other] Exact from move { $number }; estimates (≈) before it.
    }
report-which-side = Which side were you?
report-which-side-why = So that only your own mistakes are kept.
report-neither = Neither

## Move by move.

report-moves = Move by move
report-start = The start
report-how-to-step = Step through the game with the arrows, or point at the graph.
report-not-yet = Move { $number } is not reviewed yet…
report-move = Move { $number }: { $square }
report-grade =
    { $grade ->
        [prescribed] Given opening
        [forced] Forced
        [best] Best
        [good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
report-no-cause = There is no simple reason. Compare the two lines.
report-estimate =
    { $solving ->
        [true] This grade is an estimate, and the exact one is on its way.
       *[false] This grade is an estimate.
    }
report-spoken-verdict = Move { $number }, { $square }: { report-grade }. { $comment }
report-outlook = After { $square }: { $outlook }.
# Beside a move in the list, where there is little room.
report-note =
    { $grade ->
        [prescribed] given
       *[other] { grade }
    }
report-note-with-loss = { report-note } { $loss }
report-previous-mistake = Previous mistake

## Retrying mistakes.

report-retry =
    { $who ->
        [black] Retry Black’s mistakes ({ $count })
        [white] Retry White’s mistakes ({ $count })
       *[you] Retry your mistakes ({ $count })
    }
report-nothing-to-retry =
    { $own ->
        [true] You made no mistakes, so there is nothing to retry.
       *[false] Neither side made a mistake, so there is nothing to retry.
    }
report-retry-region = Retry your mistakes
# $open says that exact grades are still coming, so the total may change.
report-retry-progress =
    { $open ->
        [true] Mistake { $index } · move { $number }
       *[false] Mistake { $index } of { $total } · move { $number }
    }
report-retry-waiting = Solving the next position, to be sure that it was a mistake…
report-stop = Stop
report-finish = Finish
report-all-done = All done
report-found = You found { $found } of { $asked } at the first try
report-come-back =
    { $own ->
        [true] These positions will come back among your puzzles, less often as you get them right.
       *[false] If these moves were yours, choose your side in the review, and they will come back among your puzzles.
    }
report-back-to-review = Back to the review
