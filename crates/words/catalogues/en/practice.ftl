### The puzzle page, and the exercises that it shares with the review.

practice-title = Puzzles
practice-description = Reversi puzzles at your level, one for each day, and your own mistakes to put right.
practice-region = The puzzle
practice-kinds = Kinds of puzzle
practice-tab = Practice
practice-daily-tab = Daily
practice-daily-done = solved
practice-mistakes-tab = My mistakes
practice-finding = Finding a puzzle…
practice-another = Another puzzle
practice-solve-puzzles = Solve puzzles

## A puzzle.

practice-daily-title = { $date } · { $title }
practice-difficulty =
    { $difficulty ->
        [easy] Easy
        [hard] Hard
       *[medium] Medium
    }
practice-daily-solved = You have solved this one. A new one comes tomorrow.
practice-daily-spoiled = You have seen the answer, so this one no longer counts for your streak.
practice-next = Next puzzle
practice-more = More puzzles

## Answers.

practice-show-answer = Show the answer
practice-checking = Checking…
practice-wrong = Not { $square }
practice-better = There is a better move.
practice-punishment = How it goes on
practice-right = Yes, { $square } is right
practice-answer = The answer is { $square }

## A mistake from a game.

practice-own-game = From one of your games
practice-improve = Find a better move for { board-side }
practice-was-played =
    { $who ->
        [black] Black played { $square } here. Any move as good as the best one counts.
        [white] White played { $square } here. Any move as good as the best one counts.
       *[you] You played { $square } here. Any move as good as the best one counts.
    }
practice-what-went-wrong = What went wrong in the game
practice-dismiss = Don’t ask again
practice-next-mistake = Next mistake
practice-nothing-due = Nothing is due just now
# $when is such as "in 3 days".
practice-comes-back = Your next mistake comes back { $when }. Each right answer makes the wait longer.
practice-no-mistakes = No mistakes to practise
practice-how-mistakes-come = Play a game and review it. The moves that went wrong come back here, less often as you get them right.

## The solver's record.

practice-record = Your record
practice-rating = Your rating
practice-solved = Solved
practice-streak = Daily streak
practice-no-record = Puzzles get harder as you solve them.
practice-revisit =
    { $solved ->
        [true] Solved: try it again
       *[false] Missed: try it again
    }
practice-themes = Themes
practice-all-themes = All themes
practice-theme-solved = { $done } of { $all } solved
