### The explorer, the archive's search and players, and the commands that fill it.

explorer-title = Explorer
explorer-count =
    { $count ->
        [0] No games
        [one] { $number } game
       *[other] { $number } games
    }
explorer-move = Move
explorer-games = Games
explorer-results = Black · draw · White
explorer-trend = By year
explorer-value = Value
explorer-book = Book
# The values are percentages with their sign.
explorer-shares = Black wins { $black }, draws { $draws }, White wins { $white }
explorer-no-results = No results are known
# $first and $last are years, and the others percentages with their sign.
explorer-trend-meaning = Played in { $then } of games in { $first }, and in { $now } in { $last }
explorer-twins = The same move as { $squares }, turned
explorer-years = Games by year
explorer-years-meaning = Games by year, from { $first } to { $last }. The most were played in { $peak }.
explorer-year = { $year }: { explorer-count }
explorer-peak = Most in { $year }: { explorer-count }
explorer-notable = Notable games
explorer-book-only = No game reached this position. These are the moves of the engine's book.
explorer-nothing = No game reached this position.
explorer-none-filtered = No game that passes the filter reached this position.
explorer-no-archive = This site has no tournament archive yet
explorer-get-archive = The French federation publishes WTHOR, over 130,000 tournament games. If you run this site, unpack its files into one folder, with the names of players and tournaments, and run this command. The site can stay up.
explorer-archive-link = Where WTHOR is published
explorer-import-command = outflank import FOLDER

## Filters.

explorer-filter = Filter the games
explorer-player = Player
explorer-color = The player's colour
explorer-either-color = Either
explorer-since = From year
explorer-until = To year
explorer-collection = Collection
explorer-all-collections = All games
explorer-own-games = My own games
explorer-site-games = Rated games on this site
explorer-apply = Apply
explorer-clear = Clear the filter
explorer-as-color = as { board-side }
explorer-period =
    { $ends ->
        [since] from { $since }
        [until] to { $until }
       *[both] { $since }–{ $until }
    }
explorer-long-name = A name to look for has at most { $limit } characters.
explorer-bad-year = A year has four digits, such as 2019.
explorer-years-reversed = The first year is after the last.
explorer-bad-color = A colour is "black" or "white".
explorer-no-collection = There is no such collection.

## In a review. $usual is a list of explorer-usual-move or explorer-usual-named, or of bare squares.

explorer-known-title = Known play
explorer-left-known = { board-side } left known play at move { $number }, with { $square }.
explorer-all-known = The whole game is known play.
explorer-usual = Usual there: { $usual }.
explorer-usual-move = { $square } ({ explorer-count })
explorer-usual-named = { $square } ({ opening-name })
explorer-show-move = Show the move
explorer-explore-there = Explore that position

## Search.

archive-title = Search games
archive-description = Find tournament games by player, tournament and year, and see what a player opens with.
archive-event = Tournament
archive-players = Players
archive-events = Tournaments
archive-searching = Searching…
archive-more = Show more
archive-no-such-player = No player has that name.
archive-several-players = Several players have such a name. Give the whole name.

## A player's page. $score is a percentage with its sign, in which a draw counts half.

archive-as = As { board-side }
archive-record = { explorer-count }, scoring { $score }
archive-favourite = Favourite line
archive-other-lines = { opening-name }, other lines
archive-follow = Follow it in the explorer
archive-counting = Here a game counts under the last named opening that it reached. The explorer counts every game that passed through a position.
archive-latest-only = The openings are those of the latest { $number } games.

## `outflank import` and `outflank collections`.

import-no-moves = this is a position, not a game
import-no-names = this WTHOR file has no names: put WTHOR.JOU and WTHOR.TRN in its folder
import-bad-date = the date "{ $date }" cannot be understood: write it like 2024-03-09
import-progress = { $count } games so far…
import-done =
    { $count ->
        [0] No games were added.
        [one] Added { $count } game to the collection { $collection }.
       *[other] Added { $count } games to the collection { $collection }.
    }
import-duplicates =
    { $count ->
        [one] { $count } game was there already.
       *[other] { $count } games were there already.
    }
import-collection =
    { $count ->
        [one] { $collection }: { $count } game
       *[other] { $collection }: { $count } games
    }
import-removed =
    { $count ->
        [one] Removed the collection { $collection }, with { $count } game.
       *[other] Removed the collection { $collection }, with { $count } games.
    }
import-no-collections = Nothing has been imported. To add games, run: outflank import FILE
import-no-collection = there is no collection "{ $collection }"; to list them, run: outflank collections
import-no-database = there is no database at { $path }
