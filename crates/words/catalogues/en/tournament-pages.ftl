### The pages of a tournament. The organiser runs it; a bye is a free win for the odd player out.

## On the club page

event-section = Tournaments
event-section-lead = Run a club evening or a class, online or over the board. Nobody needs an account.
event-yours = Your tournaments
event-name = Tournament name
event-name-example = Friday club night
event-where = Where it is played
event-venue =
    { $venue ->
        [board] Over the board
       *[online] Online
    }
event-create = Create a tournament
event-find = Have a tournament code?
event-find-go = Open
event-organiser = Organiser
event-forget = Forget { $name } on this device
event-forget-question = Forget { $name } on this device? You can then run it only with your organiser's link.

## The head of the page

event-description = Join this Reversi tournament, or follow its pairings and standings live.
event-unknown = No such tournament
event-unavailable = This tournament cannot be shown
event-no-script = A tournament's page needs JavaScript.
event-offline = The server cannot be reached, so this may be out of date. Trying again…
event-settings = Settings
event-share = Share and export
# A page that shows every board at once, for a projector.
event-wall = Wall
event-system =
    { $system ->
        [round_robin] Round robin
       *[swiss] Swiss
    }
event-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
event-start-term =
    { $start ->
        [balanced] Balanced starts
       *[own]
            { $count ->
                [1] Set position
               *[other] Drawn openings
            }
    }
event-rated = Rated

## How far it has come

event-not-begun = Before round 1
event-round-of = Round { $round } of { $planned }
event-round-over = Round { $round } of { $planned } is over
event-won = { $name } wins the tournament
event-ended = The tournament has ended
# $time is such as 0:45.
event-next-round-in = The next round starts in { $time }.
event-stalled = The next round cannot be paired yet.

## A player's own part

event-your-name = Your name
event-pick-name = Are you on the organiser's list? Pick your name.
event-play-too = Play in it yourself
event-rated-help = For your games to be rated, sign in before you join.
event-you-are = You are in, as { $name }.
# $time is such as 2:00.
event-wait = Keep this site open, and you will be taken to your board. You then have { $time } for your first move, or you forfeit.
event-your-table =
    { $side ->
        [black] Table { $table }: you have Black against { $opponent }.
       *[white] Table { $table }: you have White against { $opponent }.
    }
event-to-board = Go to your board
event-game-ready = Your game is ready
event-your-bye = You have the bye in this round, which counts as a win.
event-your-place = You finished in place { $place } of { $count }.
event-missed = You missed a game, so you are not being paired. Do you want to play the next round?
event-missed-last = You missed a game, and this is the last round.
event-i-am-back = Yes, pair me again
event-leave = Leave the tournament
event-leave-question = Leave the tournament? Your results so far will stand.
event-you-withdrew = You have left the tournament. The organiser can bring you back.

## On the page of one of its games

event-back = Tournament and standings
event-stay =
    { $complete ->
        [true] You will be taken to your next board when the round starts.
       *[false] Other games are still on. You will be taken to your next board.
    }
event-won-by-forfeit = Your opponent did not come, so you win by forfeit.
event-unplayed = Forfeit or ruling
event-unplayed-detail = Its result counts in the tournament.
event-forfeit-soon =
    { $own ->
        [true] Move within { $time }, or you forfeit
       *[false] Without a move in { $time }, the game is forfeited
    }
event-missed-there = You lost a game by forfeit. To be paired again, say so on the tournament's page.

## The organiser's desk

event-gather = Pass on the link, or add names below. Round 1 can begin once two players are here.
event-pair = Pair round { $round }
event-start-round = Start round { $round }
event-preview = Preview
event-left-out = Not here, and so not paired: { $names }.
event-unpaired = Not paired in this round: { $names }.
event-pair-late = Pair { $name } with { $holder }, who has the bye
event-few-players = With so few players, everybody plays everybody. If enough others come, it is a Swiss again (rounds: { $rounds }).
event-missing =
    { $venue ->
        [online]
            { $count ->
                [one] { $count } game is still on.
               *[other] { $count } games are still on.
            }
       *[board]
            { $count ->
                [one] { $count } result is still to come.
               *[other] { $count } results are still to come.
            }
    }
event-change-pairings = Change the pairings
event-redrawn = Pairing again draws every table anew, so a printed sheet no longer holds.
event-force = Force a pair
event-force-help = Choose who must meet. Everybody else is paired by the rules.
event-force-more = Another pair
event-force-both = Choose both players of a pair.
event-anybody = Anybody
event-pair-again = Pair round { $round } again
event-undo-round = Take back this round
event-end = End here
event-end-question = End the tournament now, with the standings as they are?
event-reopen = Reopen the tournament

## The four views

event-views = What to show
event-view =
    { $view ->
        [players] Players
        [standings] Standings
        [cross] Cross-table
       *[round] Pairings
    }
event-print = Print
event-search = Find a player or a table
event-no-round = No round is paired yet.
event-round = Round { $round }
event-earlier-round = Earlier round
event-later-round = Later round
event-table = Table
event-game = Game
event-result = Result
event-score = { $black }–{ $white }
# Small, under a score.
event-ending =
    { $ending ->
        [time] on time
        [resigned] resigned
       *[forfeit] forfeit
    }
event-differs = moves differ
event-watch-table = Watch table { $table }
event-review-table = Review the game of table { $table }
event-result-of-table = Result of table { $table }
event-bye = Bye
event-bye-for = Bye: { $name }
event-opening = Every game starts here
event-to-move =
    { $side ->
        [black] Black to move
       *[white] White to move
    }
event-standings-title =
    { $view ->
        [cross] Cross-table
       *[standings]
            { $stage ->
                [final] Final standings
                [after] Standings after round { $round }
               *[during] Standings during round { $round }
            }
    }
event-place = Place
event-player = Player
event-points = Points
event-tiebreak = Tie-break
event-discs = Discs
event-tiebreak-help =
    { $constant ->
        [0] The tie-break is a player's discs, with 32 for a bye, an unplayed game or an opponent who withdrew.
       *[other] The tie-break is the Brightwell quotient: a player's discs, plus { $constant } times each opponent's points.
    }
# The head of a narrow column.
event-round-short = R{ $round }
# A cell of the cross-table. F stands for a forfeit.
event-cross-result =
    { $outcome ->
        [win]
            { $forfeit ->
                [true] +F
               *[false] +{ $discs }
            }
        [loss]
            { $forfeit ->
                [true] −F
               *[false] −{ $discs }
            }
        [draw] ={ $discs }
       *[open] …
    }
event-cross-spoken =
    { $side ->
        [black]
            { $outcome ->
                [win] Won with Black against { $name }. Discs: { $discs }
                [loss] Lost with Black against { $name }. Discs: { $discs }
                [draw] Drew with Black against { $name }
               *[open] Has Black against { $name }
            }
       *[white]
            { $outcome ->
                [win] Won with White against { $name }. Discs: { $discs }
                [loss] Lost with White against { $name }. Discs: { $discs }
                [draw] Drew with White against { $name }
               *[open] Has White against { $name }
            }
    }
event-cross-help = + is a win, = a draw and − a loss, with the player's discs, or F for a forfeit. Below are the player's colour and the opponent's place.

## Players

event-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
event-nobody = Nobody has joined yet.
event-bot = Bot
event-attendance =
    { $attendance ->
        [expected] Not here yet
        [away] Missed a game
       *[withdrawn] Withdrawn
    }
event-add-label = Type or paste names
event-add-help =
    { $venue ->
        [online] One on each line. Each player then opens the link and picks their name.
       *[board] One on each line, or a table with headings such as Name and Club.
    }
event-add = Add players
event-bot-level = Which bot
event-add-bot = Add a bot
event-player-name = Name
event-club = Club or country
event-withdraw =
    { $paired ->
        [true] Withdraw from later rounds
       *[false] Remove
    }
event-bring-back = Pair again from the next round
event-new-link = Make a private link
event-new-link-help = Lets this player play on any device, from their next game on. It replaces the one they have.

## Entering a result

event-round-table = Round { $round }, table { $table }
event-count-help = Type one player's discs. Two counts make at most 64.
event-wins = { $name } wins.
event-draw = A draw.
event-empties =
    { $draw ->
        [true] The empty squares are shared.
       *[false]
            { $count ->
                [one] { $count } empty square goes to the winner.
               *[other] { $count } empty squares go to the winner.
            }
    }
event-calls-off =
    { $rated ->
        [true] This game is still on. Your result counts for the tournament, but a rated game in which both have moved goes on for the ratings.
       *[false] This game is still on. Entering a result calls it off.
    }
event-save = Save
event-saved = Saved.
event-other-result = Time, resignation or no-show
event-lost =
    { $ending ->
        [time] { $name } lost on time
        [resigned] { $name } resigned
       *[forfeit] { $name } did not come
    }
event-neither-came = Neither came
event-clear = Clear the result
event-entered = Entered now: { $result }
event-transcript = Transcript
event-attach = Check and attach

## Settings

event-pairing = Pairing
event-rounds-label = Rounds
event-double = Return games, with colours swapped
event-minutes = Minutes each
event-increment = Seconds added a move
event-start-label = Games start from
event-start =
    { $start ->
        [balanced] Balanced starts
        [own] Your own
       *[standard] Usual start
    }
event-openings = Your openings, or one position
event-openings-file = Or a file of openings
event-openings-help = Put one opening on each line, and each round draws one. To set everybody the same position, paste it or its analysis link.
event-openings-kept =
    { $count ->
        [one] Leave this empty to keep the one that you gave.
       *[other] Leave this empty to keep the { $count } that you gave.
    }
event-admission-label = Players may join by themselves
event-admission =
    { $admission ->
        [always] At any time
        [never] Never
       *[early] Until round 1
    }
event-automatic = Later rounds start by themselves
event-pause = Seconds between rounds
event-no-show = Seconds for the first move, before a forfeit
event-scoring = Scoring
event-brightwell = Brightwell constant
event-bye-discs = Discs for a bye or a win by forfeit
event-flag-discs = Discs for a loss on time or by resigning
# $field is the label of a box.
event-number-needed = “{ $field }” needs a number from { $least } to { $most }.

## Sharing and files

event-invitation = Invitation
event-code = Tournament code
event-qr-code = QR code of the tournament's link
# A command follows.
event-loopback = Only this computer can open the link. To let others on your network in, restart with:
event-copy-link = Copy the link
event-copy-link-help = For players to join, and for anybody to follow.
event-copy-organiser = Copy the organiser's link
event-copy-organiser-help = Whoever has it can change everything. Keep it, in case this device forgets.
event-copy-player = Copy your private link
event-copy-player-help = To play on from another device. Keep it to yourself.
event-file-csv = Standings (CSV)
event-file-pgn = Games (PGN)
event-file-elo = Federation rating file
event-elo-help = The file takes only unaccented letters, and needs the marked boxes. Check each name, and leave the number empty for a player who is new to the rating list.
event-elo-unfinished = The tournament is not over. The file will hold only the results so far.
event-elo-date = First day
event-elo-held-in = Held in (country)
event-elo-sender = Sent by
event-elo-usual-country = Country for players without one, in three letters
event-elo-field =
    { $field ->
        [surname] Surname
        [first_name] First name
        [country] Country
        [number] Number
       *[rating] Rating
    }
event-elo-spell = Needs a surname
event-elo-check = Check the spelling
event-elo-marked = Marked boxes still to fill in or correct: { $count }.
event-elo-save = Save and download

## The wall

event-boards = Boards
