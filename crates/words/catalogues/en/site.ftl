### What every page has.

site-title = Play and learn Reversi
site-description = Play Reversi against a bot or a friend, learn the game, and find out why you lost. No account needed.
site-skip = Skip to the content
site-nav = Site
site-nav-item =
    { $section ->
        [Learn] Learn
        [Puzzles] Puzzles
        [Analysis] Analysis
        [Club] Club
       *[Play] Play
    }
site-close = Close
site-try-again = Try again
site-board = Board. Use the arrow keys, type a square, or press M for the next legal move. Enter plays it.

## Settings

site-settings = Settings
site-theme = Theme
site-theme-auto = Auto
site-theme-light = Light
site-theme-dark = Dark
site-legal-marks = Mark legal moves
site-preview = Preview what would turn
site-numbers = Number the discs
site-sounds = Sounds
site-keys = Keyboard
# The names printed on two keys.
site-key-enter = Enter
site-key-escape = Esc
site-key-square = Go to a square
site-key-legal = Go to the next legal move
site-key-play = Play it
site-key-leave = Close what is open, or leave the board
site-key-step = Step through the game

## Copying and downloading

site-copied =
    { $what ->
        [Seat] Private link copied
        [Transcript] Transcript copied
        [Position] Position copied
       *[Link] Link copied
    }
# Above a box that holds the text, where the browser does not let the page copy it.
site-copy-by-hand = Copy this:
site-download = Download
site-download-format =
    { $format ->
        [transcript] Text
        [svg] Picture
       *[other] { $name }
    }

## The box for a room code

site-join-label = Have a room code?
site-room-code = Room code
site-join = Join
site-join-no-code = A room code is six letters and digits.

## When something is wrong

site-unreachable = The server cannot be reached.
site-not-loaded = Part of the page could not be loaded. Reload it to try again.
site-connection-lost = The connection to the server was lost.
site-server-error = The server answered with error { $status }.
site-page-failed = This page could not be shown.
site-no-page = Nothing on this square
site-no-page-advice = There is no page at this address. If a friend sent you a room code, enter it here.
site-no-game = No game has this code
site-no-game-advice = Check the link, or ask your friend for the six characters again.
site-game-unavailable = This game cannot be shown just now
site-start-a-game = Start a game
site-learn-to-play = Learn to play
