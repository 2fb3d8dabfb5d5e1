### Your habits: what a player's reviewed games have in common.

habits-title = Your habits
habits-description = Where you lose discs in your Reversi games, and the one thing to learn next.
habits-adding-up = Adding up your games…
habits-extent =
    { $games ->
        [one] You lost { position-lost-discs } in the game that you have reviewed.
       *[other] You lost { position-lost-discs } in { $games } reviewed games.
    }
habits-no-games = No reviewed games yet
habits-how = Review a game of your own. This page then shows where you lose discs, and what to learn next.
habits-play = Play a game
habits-paste = Paste a game

## What to do next. $stage is "none" if the lesson is that of the costliest reason.

habits-next = Learn this next
habits-next-why =
    { $games ->
        [one]
            { $stage ->
                [opening] The opening cost you most in your last game: { position-lost-discs }.
                [midgame] The middle game cost you most in your last game: { position-lost-discs }.
                [endgame] The endgame cost you most in your last game: { position-lost-discs }.
               *[none] This was the costliest kind of mistake in your last game: { position-lost-discs }.
            }
       *[other]
            { $stage ->
                [opening] The opening cost you most in your last { $games } games: { position-lost-discs }.
                [midgame] The middle game cost you most in your last { $games } games: { position-lost-discs }.
                [endgame] The endgame cost you most in your last { $games } games: { position-lost-discs }.
               *[none] This was the costliest kind of mistake in your last { $games } games: { position-lost-discs }.
            }
    }
habits-read = Read the lesson
habits-practise = Puzzles: { $title }
habits-flawless = The coach found no fault in your latest games. Try a stronger opponent.

## Where the discs went.

habits-by-cause = Discs lost, by reason
habits-early-edge = Going to the edge too early
habits-last-moves = Parity and missed results
habits-unexplained = Small slips, or no reason found
habits-counting-rule = A move that is about as good as the best costs nothing here, and none more than 32 discs. So a review’s total can be higher.
habits-in-games =
    { $count ->
        [one] in { $count } game
       *[other] in { $count } games
    }
habits-by-stage = Discs lost, by stage
habits-stage =
    { $stage ->
        [opening] Opening, to move 20
        [midgame] Middle game, to move 42
       *[endgame] Endgame
    }
habits-per-move = { $discs } a move

## The trend. $games is at least 2.

habits-over-time = The trend
habits-trend =
    { $direction ->
        [better] You are improving: { $now } discs lost a move in your last { $games } games, down from { $before }.
        [worse] You lost more lately: { $now } discs a move in your last { $games } games, up from { $before }. Stronger opponents do that too.
       *[steady] You are steady: { $now } discs lost a move in your last { $games } games, and { $before } before.
    }
habits-no-trend = A trend shows once you have reviewed four games.
habits-chart = Discs lost a move in each game, the latest last: { $values }
habits-chart-key = Discs lost a move in each game, the latest on the right. The tallest is { $most }.

## The games.

habits-games = The games counted
habits-game =
    { $color ->
        [black] As Black, { $date }
       *[white] As White, { $date }
    }
habits-remove = Stop counting this game: { $name }
habits-kept-here = They are kept in this browser, by the date of their review. The latest 100 count.
