### The front page.

home-preview-title = Outflank: play and learn Reversi
home-preview-description = Play a bot or a friend, learn the game, and find out why you lost. No account needed.
home-headline = Play Reversi, and get better at{ "\u00A0" }it.
home-lead = No account needed. New to the game?
home-lead-link = Learn it step by step.
home-no-script = Playing needs JavaScript. The lessons can be read without it.

## Starting a game

home-play-bot = Play the bot
home-play-friend = Play a friend
home-play-local = Two players at this screen
home-level = Bot level
# Stands before the sentence on how that bot plays.
home-level-title = { $title }.
home-first-move = Play a first move against the bot
home-first-move-caption = Play a first move here, and the bot will answer.
home-position = The position to play from
home-position-caption = Choose an opponent to play on from this position.
home-join-unknown = No game has that code. Check it, or ask your friend for it again.

## Options

home-options = Options
# Three labels: the chosen colour, clock and start.
home-options-summary = { $color } · { $clock } · { $start }
home-color = Your colour
home-color-random = Random
home-clock = Clock: minutes each + seconds a move
home-clock-none = None
home-clock-other = Other
home-clock-minutes = Minutes each
home-clock-increment = Seconds a move
home-clock-faulty = Check the clock
home-clock-fault =
    { $box ->
        [minutes] Give each player from { $least } to { $most } minutes.
       *[increment] The seconds added for a move must be a whole number from { $least } to { $most }.
    }
home-start = Start
home-start-standard = Standard
home-start-balanced = Balanced start
home-start-position = Position
home-start-summary =
    { $start ->
        [standard] Standard start
        [balanced] Balanced start
       *[position] From a position
    }
home-start-balanced-help = Begin eight moves in, from a random opening that is fair to both sides.
home-start-position-help = Paste some moves, a board or a game.
home-start-position-link = Or set one up on the analysis board.
home-start-many-games = That text holds { $count } games. Paste just one.

## This browser's games

home-unfinished = Unfinished games
home-recent = Recent games
home-show-all = Show all { $count }
home-show-fewer = Show fewer
home-game-local = At this screen
home-game-against = Against { $name }
home-game-waiting = Waiting
home-game-their-move = Their move
home-game-drawn = Drawn
home-game-won =
    { $side ->
        [you] Won
        [black] Black won
       *[white] White won
    }
home-game-lost = Lost
# The discs of the player and of the opponent, and a time such as "2 hours ago".
home-game-score = { $own }–{ $other } · { $when }
home-just-now = just now
home-remove = Remove from this list: { $title }
home-removed = Removed. The game’s link still leads to your seat.
home-put-back = Put back

## The other parts of the site

home-paths = Get better
home-learn = Learn the game
home-learn-help = From the rules to real strategy, on a live board.
home-puzzles = Solve puzzles
home-puzzles-help = One for each day, and many more at your level.
home-analyse = Analyse a game
home-analyse-help = Paste any game and see what each move was worth.
