### Why a tournament refuses a request. The organiser runs it; a bye is a free win for the odd player out.

tournament-unknown = There is no tournament with that code. A code has six letters and digits.
tournament-damaged = This tournament's record is damaged.
tournament-no-token = This needs the organiser's token or the player's, sent as "Authorization: Bearer TOKEN".
tournament-organiser-only = Only the organiser can do that.
tournament-unknown-token = This private link is not from this tournament, or a newer one has replaced it.
tournament-short-token = A token of your own needs { $least } to { $most } letters, digits or hyphens.
tournament-token-in-use = That token belongs to somebody else in this tournament.
tournament-log-full = This tournament is at its limit of { $most } changes.
tournament-no-player = This tournament has no player number { $id }.
tournament-no-round = Round { $round } has not been paired.
tournament-no-table = Round { $round } has no table { $table }.
tournament-not-a-number = Players, rounds and tables are numbered from 1.
# The last item of a long list of names or tables.
tournament-more = { $count } more

## Settings

tournament-venue-fixed = A tournament cannot move between online and over the board once a round is paired.
tournament-bots-online = Bots can only play in an online tournament.
tournament-too-late-for-round-robin = The rounds so far were paired as a Swiss, so this cannot become a round robin.
tournament-fewer-rounds = The number of rounds cannot be less than the { $paired } already paired.
tournament-start-drawn = Round { $round } is paired with its start. To change the start or the rating, first take the round back.
tournament-rated-own = Rated games begin from the usual start or a balanced one. Turn rating off to use your own openings.
tournament-no-openings = Give at least one opening or position to start from.
tournament-many-openings = A list holds at most { $most } openings.
tournament-opening-over = Opening { $number } is a finished game, so there is nothing left to play.
tournament-unreadable = This cannot be read: { $cause }

## Players

tournament-no-name = Type a name.
tournament-long-name = “{ $start }…” is over the limit of { $most } characters.
tournament-name-taken =
    { $twice ->
        [true] “{ $name }” is in the list twice. Add an initial to tell two players apart.
       *[false] There is already a player called “{ $name }”. Add an initial to tell them apart.
    }
tournament-name-listed = “{ $name }” is already on the organiser's list. If that is you, pick your name above.
tournament-place-taken = Somebody has already joined as “{ $name }”. If that is your name, ask the organiser for your link.
tournament-full = A tournament has at most { $most } players.
tournament-many-bots = A tournament has at most { $most } bots.
tournament-closed = Entries are closed. Ask the organiser to add you.
tournament-finished = The tournament is over, so only the organiser can change it.
# $cause is a whole sentence.
tournament-at-line = Line { $line }: { $cause }
tournament-roster-columns = Line { $line } has several columns. Put one name on each line, or add a first row that names the columns, such as Name and Club.
tournament-roster-comma = Are “{ $one }” and “{ $other }” two players or one? Put each player on their own line, or one name between quotation marks (").
tournament-roster-extra-cell = Line { $line } has more columns than the row of headings.
tournament-roster-number = Line { $line }: “{ $text }” is not a whole number.

## Pairing

tournament-too-few =
    { $awaited ->
        [true] A round needs two players who are here. Those on your list must first open the tournament and pick their name, or say that they are back.
       *[false] A round needs at least two players.
    }
tournament-results-missing =
    { $count ->
        [one] Round { $round } still lacks the result of table { $tables }.
       *[other] Round { $round } still lacks the results of tables { $tables }.
    }
tournament-not-started = Round { $round } is paired, but has not started.
# $all is true if everybody has played everybody.
tournament-over =
    { $stopped ->
        [true] The tournament has been ended. Reopen it to play on.
       *[false]
            { $all ->
                [true] Everybody has played everybody. To play on, turn on return games in the settings.
               *[false] The last round has been played. To play on, raise the number of rounds in the settings.
            }
    }
tournament-round-begun = Round { $round } has begun, so its pairings stand. Its results can still be corrected.
tournament-large-round-robin = A round robin has at most { $most } players. Change the system to Swiss.
tournament-schedule-fixed = Round 1 fixed this round robin's schedule, which has no room for another player or a forced pair. Change the system to Swiss to allow it.
tournament-forced-twice = { $name } is forced into this round more than once.
tournament-forced-absent = { $name } is not playing in this round.
tournament-forced-again = { $black } has already had Black against { $white }. Swap their colours, or choose another pair.
tournament-forced-second-bye = { $name } has already had a bye.
tournament-forced-bye-even = The number of players is even, so nobody has a bye.
tournament-no-late-game = This round has no bye whose holder can play { $name }.
tournament-late-rematch = { $name } has already met the player who has the bye.
tournament-bye-changed = The pairings have changed, and that player no longer has the bye.
tournament-stuck-byes = This round cannot be paired: the number of players is odd, and everybody who is left has had a bye.
tournament-stuck-players = This round cannot be paired: no place is left for { $names } without a second bye, or a second meeting with the same colours.
tournament-stuck-advice =
    { $forced ->
        [true] Remove a forced pair, add or withdraw a player, or end the tournament here.
       *[false] Add or withdraw a player, or end the tournament here.
    }

## Results

tournament-no-result = A result is both disc counts, or who lost on time, resigned or did not turn up.
tournament-count-range = A disc count is from 0 to 64.
tournament-count-over = { $black } and { $white } make { $sum } discs, but the board has 64 squares.
tournament-count-under = No game ends { $black }–{ $white }: even the shortest leaves { $least } discs. Enter discs, not points.
tournament-paired-again = This round has been paired again, and other players sit at that table now.
tournament-cannot-clear = This result can be corrected, but no longer taken away.
tournament-other-opening = These moves do not begin with this round's opening.
tournament-transcript-online = This game is played online, so it has its own moves.
tournament-transcript-forfeit = This game is entered as not played. Correct its result first.
tournament-transcript-unfinished = The game is not over after move { $moves }. Add the missing moves, or first enter that it was lost on time or resigned.
tournament-transcript-differs = These moves end { $black }–{ $white }, but the result is entered as { $entered_black }–{ $entered_white }. Correct one of them.

## Files. The rating file goes to the world federation, which takes only unaccented Latin letters.

tournament-no-games = No game has its moves yet. Attach a transcript to a result first.
tournament-no-format = A tournament is exported as pgn, csv or elo.
tournament-rating-no-games = No game between two people has a result yet.
tournament-rating-names = The rating file takes only unaccented letters, and no commas. Give the surname and first name of { $names }.
tournament-rating-countries = The rating file needs a country of three letters, such as FRA, for { $names }.
tournament-rating-same-number = { $names } have the same federation number.
tournament-rating-header =
    { $field ->
        [name] The rating file needs the tournament's name.
        [country] The rating file needs the country where it was held.
       *[sender] The rating file needs the sender's name.
    }
tournament-rating-unaccented = It takes only unaccented letters.
tournament-rating-date = The rating file needs the tournament's first day, written as YYYY-MM-DD.
