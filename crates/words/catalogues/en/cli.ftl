### The command line. Runs of spaces line up columns. Commands and options, such as undo and --game, stay as they are.

## Every command. $fact is a clause.

cli-error = error: { $fact }
cli-note = note: { $fact }
cli-in-file = { $file }: { $fact }
cli-several-games = there are several games: take one out with `outflank convert --game N`
cli-no-such-game = there is no game { $number }: the input has { $total }
cli-bad-records = { $bad } of { $total } records could not be read
cli-only-name-files = these WTHOR files hold names: read a .wtb file in the same folder
cli-paste =
    { $windows ->
        [true] Paste a game, then press Ctrl-Z and Enter on a new line.
       *[false] Paste a game, then press Ctrl-D on a new line.
    }
cli-empty-folder = { $folder }: the folder has no game files
cli-no-interrupt = cannot listen for Ctrl-C
cli-interrupted = interrupted: the output is what was found so far

## convert and replay

cli-too-many-boards = a picture holds at most { $limit } games: choose one with --game
cli-replay-player =
    { $color ->
        [black] Black ({ $letter }) { $discs }  { $name }
       *[white] White ({ $letter }) { $discs }  { $name }
    }
cli-replay-start = Start:    { $board }
cli-replay-moves = Moves:    { $moves }
cli-replay-opening = Opening:  { $name }
cli-replay-to-move-again =
    { $color ->
        [black] To move:  Black, as White must pass
       *[white] To move:  White, as Black must pass
    }
cli-replay-to-move =
    { $color ->
        [black] To move:  Black
       *[white] To move:  White
    }
cli-replay-legal = Legal:    { $squares }
cli-replay-result-stated = Result:   { $result } (as recorded; the game was not played out)
cli-replay-result-with-empties = Result:   { $result } (counting the empty squares)
cli-replay-result = Result:   { $result }

## Searches. $reach is how far one has come, and $effort is cli-effort.

cli-reach-exact = exact
cli-reach-book = book
cli-reach-end = to the end at { $percent }%
cli-reach-depth = depth { $depth }
cli-effort = { $nodes } nodes in { $seconds } s ({ $speed } M nodes/s)
cli-so-far = so far { $best } { $value }, { $reach }, { $nodes } nodes
cli-after-seconds = { $seconds } s: { $progress }
cli-pass = pass
cli-analyze-over = The game is over: Black { $black }, White { $white }. --moves N stops it after N moves.
cli-analyze-book = --no-book searches instead
cli-analyze-heading =
    { $color ->
        [black] Black to move; { $reach }; { $effort }
       *[white] White to move; { $reach }; { $effort }
    }
cli-analyze-columns = Move  Score  Kind      Line
cli-analyze-kind =
    { $kind ->
        [exact] exact
        [book] book
       *[estimate] estimate
    }

## solve

cli-solve-other-score = the file states { $stated }, but the score is { $score }
cli-solve-illegal = the file lists { $action }, but { $cause }
cli-solve-other-value = the file states { $stated } for { $action }, which is worth { $value }
cli-solve-unlisted = { $best } ({ $score }) is better than every move that the file lists ({ $top })
cli-solve-position-at = Position { $number } ({ $place })
cli-solve-position = Position { $number }
cli-solve-finding =
    { $mismatch ->
        [true] { $position }: mismatch: { $fact }
       *[false] { $position }: note: { $fact }
    }
cli-solve-summary =
    { $checked ->
        [0] { $count } positions, { $effort }
       *[other] { $count } positions, { $effort }; { $agreed } of { $checked } as stated
    }
cli-solve-hopeless = With { $count } empty squares this may take very long. Ctrl-C prints the best move so far, and `outflank analyze` gives an estimate.
cli-solve-mismatches =
    { $count ->
        [one] mismatch with the stated scores in 1 position
       *[other] mismatch with the stated scores in { $count } positions
    }
cli-solve-side =
    { $color ->
        [black] Black
       *[white] White
    }
cli-solve-over = (game over)
cli-solve-unproved = (not proved)
cli-solve-columns = #  Empty  Side   Best   Score            Nodes   Seconds  Line

## play. $who is "you" for the person against a bot, "bot" for the bot called $name, or a colour.

cli-play-help = Type a square such as f5, or hint, undo, new, help or quit.
cli-play-way-back = To come back to this game: { $command }
cli-play-opponent = { $name }: { $character }
cli-play-rules =
    Place a disc so that it traps a straight line of the other colour against one of yours; the trapped discs turn over.
    The marked squares are your choices. Most discs at the end wins.
cli-play-pass = You pass only when you have no move, and then it happens by itself.
cli-play-unknown = "{ $text }" is no square or command. { cli-play-help }
cli-play-discs =
    { $count ->
        [one] 1 disc
       *[other] { $count } discs
    }
cli-play-played =
    { $who ->
        [you] You played { $square } and turned { $discs }.
        [black] Black played { $square } and turned { $discs }.
        [white] White played { $square } and turned { $discs }.
       *[bot] { $name } played { $square } and turned { $discs }.
    }
cli-play-passed =
    { $who ->
        [you] You had no move and passed.
        [black] Black had no move and passed.
        [white] White had no move and passed.
       *[bot] { $name } had no move and passed.
    }
cli-play-illegal = Not allowed: { $cause }.
cli-play-thinking = { $name } is thinking…
cli-play-hint = Hint: { $hint }
cli-play-over = The game is over.
cli-play-took-back = Took back { $square }.
cli-play-nothing-to-undo = There is no move to take back.
cli-play-moves = Moves: { $moves }
cli-play-opening = Opening: { $name }
cli-play-again = { $verdict } Type new, undo or quit.
cli-play-to-move =
    { $color ->
        [black] Black to move: { $squares }
       *[white] White to move: { $squares }
    }
cli-play-score-with-empties = { $discs } ({ $tournament } with the empty squares)
cli-play-won =
    { $who ->
        [you] You won { $score }.
        [black] Black won { $score }.
        [white] White won { $score }.
       *[bot] { $name } won { $score }.
    }
cli-play-drawn = A draw, { $score }.
cli-play-player =
    { $who ->
        [you] You
        [black] Black
        [white] White
       *[bot] { $name }
    }
cli-play-bot = { $name }, level { $level }

## match, and the programs that it runs

cli-no-folder = cannot start { $program }: there is no folder { $folder }
cli-cannot-start = cannot start { $program }
cli-closed-output = closed its output
cli-last-words = { $status }, after printing "{ $text }"
cli-match-forfeited =
    { $count ->
        [one] 1 game ended by forfeit
       *[other] { $count } games ended by forfeit
    }
cli-match-stopped = the match was stopped after { $count } forfeits by one player
cli-match-timed-out = no answer to "{ $request }" within { $seconds } s
cli-match-ended = no answer to "{ $request }" ({ $how })
cli-match-unexpected = answered "{ $answer }" to "{ $request }"
cli-match-hung = { $name } hung: { $detail }
cli-match-died = { $name } died: { $detail }
cli-match-illegal = { $name } made an illegal move: { $detail }
cli-match-broke-protocol = { $name } broke the protocol: { $detail }
cli-match-first = { $name } (first)
cli-match-second = { $name } (second)
cli-match-at-start = at start-up, { $fault }
cli-match-cancelled = the match ended while { $name } was starting
cli-match-time-left = { $time } left
cli-match-player =
    { $color ->
        [black] { $name } (Black)
       *[white] { $name } (White)
    }
cli-match-fault = Game { $number }: { $fault }; after { $moves }
cli-match-progress =
    { $count ->
        [one] After 1 game: { $standing }
       *[other] After { $count } games: { $standing }
    }
cli-match-heading =
    { $count ->
        [one] { $first } against { $second }, 1 game
       *[other] { $first } against { $second }, { $count } games
    }
cli-match-score = Score     { $standing }
cli-match-elo = Elo       { $elo } (95% interval { $low } to { $high })
cli-match-margin = Margin    { $discs } discs a game
cli-match-time = Time      { $total } s, { $each } s a game: { $name }
cli-match-forfeits =
    { $count ->
        [one] Forfeits  1 game: { $name }
       *[other] Forfeits  { $count } games: { $name }
    }
cli-match-time-losses =
    { $count ->
        [one] Flags     1 game lost on time: { $name }
       *[other] Flags     { $count } games lost on time: { $name }
    }
cli-match-opening-over = opening { $number } is a finished game; --opening-moves N takes the first moves of each
cli-match-opening-set-up = opening { $number } is a set-up position, which GTP cannot give to an engine
cli-match-h0 = H0 accepted ({ $elo } Elo or less)
cli-match-h1 = H1 accepted ({ $elo } Elo or more)
cli-match-undecided = undecided
cli-match-sprt = SPRT      { $verdict }, LLR { $llr } with bounds ±{ $bound }
cli-match-standing = { $percent }% ({ $wins } won, { $draws } drawn, { $losses } lost)
