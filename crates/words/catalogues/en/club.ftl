### The club: finding an opponent, who is here, the leaderboard, and a player's page.
### A seek is an open request for a game. A challenge is a seek for one named player. A slow game gives days for each move.

club-title = Club
club-description = Find an opponent, play rated games, and see who leads.
club-no-script = Finding a game needs JavaScript.
club-find = Find a game
# $name is a player's.
club-challenging = Challenge { $name }
club-challenge-help = Pick a clock to send the challenge.
club-challenge-anybody = Play anybody instead
club-kind = Kind of game
club-rated = Rated
club-casual = Casual
# $link is "club-sign-in-link".
club-rated-needs-account = Rated games need an account. { $link }
club-sign-in-link = Sign in or make one.
# Under each clock's button.
club-pace =
    { $pace ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Rapid
        [slow] for each move
       *[long] Long
    }
club-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
club-own-clock = Your own clock
club-own-days = Days for each move
club-seek = Seek
club-waiting-count = { $count } waiting

## A game's terms in a line, such as "5+3 · Rated · Balanced start".

club-terms =
    { $kind ->
        [rated] { $clock } · Rated
        [rated-balanced] { $clock } · Rated · Balanced start
        [casual-balanced] { $clock } · Casual · Balanced start
       *[casual] { $clock } · Casual
    }

## While a seek waits. It goes on while the player visits the site's other pages.

club-seeking = Looking for an opponent
club-seeking-named = Waiting for { $name }
club-seeking-alone = Nobody else is here just now. Your seek stays open while you use the site, and you are called as soon as somebody comes.
club-seeking-challenge = Your challenge stays open while you use the site, and you are called as soon as { $name } accepts.
club-seeking-others = Near ratings are paired first, and the range widens as you wait. You are called wherever you are on the site.
club-seeking-slow = Your seek stays open for 14 days, also while you are away. The game will be on the front page.
club-meanwhile-bot = Play a bot meanwhile
club-meanwhile-puzzles = Solve puzzles
club-cancel = Cancel
club-seek-ended = Your seek has ended without a game.
club-challenge-ended = Your challenge to { $name } was declined, or has lapsed.
club-paired = Your opponent is here.
club-to-game = Go to the game
club-challenged = { $name } challenges you.
club-challenged-rated = { $name } ({ $rating }) challenges you.
club-playing = You are in a game, and its clock is running.
club-signed-out = You have been signed out.
# Puts the question off.
club-later = Later

## Who is here: players whose page was open in the last two minutes.

club-here = Who is here
club-here-count =
    { $count ->
        [0] Nobody else is here just now.
        [one] 1 other player is here.
       *[other] { $count } other players are here.
    }
club-here-guests =
    { $count ->
        [one] 1 of them is a guest.
       *[other] { $count } of them are guests.
    }
club-guest = Guest
club-challenge = Challenge
club-find-player = Find a player by name
club-find-player-button = Find
club-find-nobody = No player has exactly that name. Give the whole name.
club-seeks = Open seeks
club-no-seeks = Nobody is waiting for a game.
club-yours = Yours
club-play = Play
club-games = Games to watch
club-no-games = No game is being played.
club-more-games = And { $count } more.
club-watch = Watch
club-leaderboard = Leaderboard
club-no-leaders = Nobody has played a rated game yet.
club-rank = Rank
club-player = Player
club-rating = Rating
club-rated-games = Games
# A question mark after a rating, as in 1650?
club-provisional = { $rating }?
club-provisional-help = A question mark shows a provisional rating, which is still uncertain. Those rank last.

## A player's page.

club-profile-description = The rating and the games of { $name }.
club-no-player = No such player
club-no-player-advice = Nobody here has that name. They may have been renamed, or have deleted their account.
club-profile-provisional = Provisional
club-profile-deviation = Deviation { $deviation }
club-profile-record = Rated games: { $wins } won, { $draws } drawn, { $losses } lost.
club-profile-unrated = No rated game yet.
# $date is such as "December 2026".
club-profile-since = Here since { $date }
# Read aloud for the graph.
club-profile-graph =
    { $count ->
        [one] The rating over the last rated game, from { $first } to { $last }.
       *[other] The rating over the last { $count } rated games, from { $first } to { $last }.
    }
# $bot is a bot's name.
club-profile-estimate = Estimate: about { $rating }, near { $bot } (level { $level })
club-profile-estimate-help = From { $count } games against bots, with level 3 counted as 1500. It is not a rating, and cannot be compared with one.
club-profile-games = Games
club-profile-no-games = No finished game yet.
# $terms is "club-terms"; then the discs, the player's own first.
club-profile-game = { $own }–{ $other } · { $terms } · { $date }
club-profile-more = Show more
club-profile-result =
    { $result ->
        [won] Won
        [lost] Lost
       *[drawn] Drawn
    }
# $name is a bot's.
club-bot = { $name } (bot)
# $name is what a guest typed.
club-named-guest = { $name } (guest)
# For a deleted account too.
club-unnamed = Anonymous
club-block = Block
club-blocked = You will not be paired with { $name }, and cannot be challenged by them.
club-unblocked = { $name } is no longer blocked.

## On the game page, the front page and in the tab's title.

club-note-guest = guest
club-new-opponent = New opponent
club-rated-game = Rated game
club-clock-days =
    { $count ->
        [one] 1 day a move
       *[other] { $count } days a move
    }
# A slow game's clock, where room is short.
club-time-days = { $days }d { $hours }h
# $time is such as "2 days".
club-time-left = { $time } left
# $count is how many slow games wait for the reader's move.
club-title-turns = ({ $count }) Your turn · { $title }
club-home-link = Find an opponent in the club
club-home-days = Days

## Refusals.

club-not-your-seek = That seek is not yours.
club-seek-gone = That seek is no longer open.
club-own-seek = That seek is your own.
club-challenge-self = You cannot challenge yourself.
club-challenge-refused = You and that player cannot be paired.
club-seek-limit = You can have at most { $most } seeks and challenges open.
club-challenge-limit = That player has { $most } challenges waiting already. Try again later.
