### The game page.
###
### $side is "black" or "white", or "you" for the reader where a message has that variant. $who is the same, or
### "named" for a player called $name.

game-heading = Reversi game { $code }
game-no-script = Playing and watching need JavaScript.
game-side =
    { $side ->
        [you] You
        [black] Black
       *[white] White
    }

## The tab's title, and what a chat program shows for a link

game-title = { $title } · Outflank
game-title-your-move = ● Your move
game-room = Room { $code }
game-players = { $black } – { $white }
game-preview-invites =
    { $named ->
        [true] { $name } invites you to play Reversi
       *[false] A friend invites you to play Reversi
    }
game-preview-waiting = Open room { $code } and press Join. No account needed.
game-preview-playing = Watch this game of Reversi live. It stands at { $black }–{ $white }.
game-preview-over = Replay this game of Reversi, which ended at { $black }–{ $white }.

## The waiting room

game-invite = Invite a friend
game-change-terms = Change
game-qr-code = QR code of the link to this room
game-qr-refused = A QR code needs a room code, and an http or https origin of up to { $most } bytes.
game-room-link = Link to this room
game-copy-invite = Copy link
game-name = Your name
game-name-optional = Your name (optional)
game-optional = Optional
game-waiting-for-your-friend = Waiting for your friend
game-cancel = Cancel
game-resume = I made this room: return to my seat
game-newcomer = New to Reversi?
game-newcomer-link = Read the rules in a minute.
# A command follows.
game-loopback = Only this computer can open the link, so try it in a second tab. To let a friend on your network in, restart with:
game-invites =
    { $named ->
        [true] { $name } invites you to play
       *[false] A friend invites you to play
    }
# $clock is one of the three messages below.
game-terms =
    { $side ->
        [black] You play Black · { $clock }
       *[white] You play White · { $clock }
    }
game-clock-none = No clock
game-clock-minutes =
    { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
game-clock-seconds =
    { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
game-terms-from-position = { game-terms } · From the position shown
game-name-question = What should your friend call you?
game-name-save = Save
game-name-skip = Play without a name

## The score panels

game-ahead = Ahead
# Read out after the number.
game-discs-unit =
    { $count ->
        [one] disc
       *[other] discs
    }
game-presence =
    { $online ->
        [true] online
       *[false] offline
    }
game-series-help = Points in this series of games
game-series = Series points:
game-turn-sign = to move
# Small notes after a player's name.
game-note-bot =
    { $level ->
        [classic] bot
       *[other] level { $level }
    }
game-note-you = you
game-note-away = away
game-seconds-left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }

## How the game stands

game-to-move =
    { $who ->
        [you] Your move
        [black] Black to move
        [white] White to move
       *[named] { $name } to move
    }
game-thinking = { $name } is thinking…
game-waiting = Waiting for a friend
game-seating = Taking your seat…
game-watching = You are watching. Both seats are taken.
game-you-play =
    { $side ->
        [black] You play Black.
       *[white] You play White.
    }
game-played =
    { $who ->
        [you] You played { $square }.
        [black] Black played { $square }.
        [white] White played { $square }.
       *[named] { $name } played { $square }.
    }
game-take-turns = Take turns at this screen.
game-how-to-move = Choose a dot to place a disc.
game-clocks-start = The clocks start after two moves.
game-position =
    { $number ->
        [0] The start
       *[other] Move { $number } of { $total }
    }
game-browsing = You are looking at an earlier position.
game-new-move =
    { $who ->
        [black] New move: Black played { $square }.
        [white] New move: White played { $square }.
       *[named] New move: { $name } played { $square }.
    }
game-your-turn = It is your turn.
game-reconnecting = Reconnecting…
game-unsaved = Your move is not saved yet.
game-saving = Saving your move…
game-gone = This game no longer exists
game-gone-detail = The server has no game with this code now.
game-no-storage = This browser cannot keep your seat once the tab is closed. To come back, copy your private link under Share.
game-link-without-seat = That private link holds no seat in this game.

## Passes. $side is who has no move, and $next who plays again.

game-pass-sign = Pass
game-pass =
    { $side ->
        [you]
            { $next ->
                [black] You have no move, so Black plays again.
               *[white] You have no move, so White plays again.
            }
        [black]
            { $next ->
                [you] Black has no move, so you play again.
               *[other] Black has no move, so White plays again.
            }
       *[white]
            { $next ->
                [you] White has no move, so you play again.
               *[other] White has no move, so Black plays again.
            }
    }
game-passed =
    { $side ->
        [you]
            { $next ->
                [black] You had no move, so Black played again.
               *[white] You had no move, so White played again.
            }
        [black]
            { $next ->
                [you] Black had no move, so you played again.
               *[other] Black had no move, so White played again.
            }
       *[white]
            { $next ->
                [you] White had no move, so you played again.
               *[other] White had no move, so Black played again.
            }
    }

## For screen readers

game-heard-move =
    { $side ->
        [you]
            { $count ->
                [one] Move { $number }: You played { $square }, turning { $count } disc.
               *[other] Move { $number }: You played { $square }, turning { $count } discs.
            }
        [black]
            { $count ->
                [one] Move { $number }: Black played { $square }, turning { $count } disc.
               *[other] Move { $number }: Black played { $square }, turning { $count } discs.
            }
       *[white]
            { $count ->
                [one] Move { $number }: White played { $square }, turning { $count } disc.
               *[other] Move { $number }: White played { $square }, turning { $count } discs.
            }
    }
game-heard-score = Black { $black }, White { $white }.
game-heard-your-move = Your move.
game-heard-start = The start.
game-heard-begun = The game has begun.
game-heard-takeback =
    { $number ->
        [0] Taken back to the start.
       *[other] Taken back to move { $number }.
    }
game-heard-result = { $headline }. { $detail }

## Why a square cannot be played

game-not-begun = The game starts when both players are here.
game-is-over = The game is over.
game-not-current = This is an earlier position. Go back to the game to play.
game-still-saving = The last move is still being saved.
game-their-turn =
    { $who ->
        [black] It is Black’s turn.
        [white] It is White’s turn.
       *[named] It is { $name }’s turn.
    }

## The result

game-aborted = Game aborted
game-aborted-detail = It ended before it began, with no result.
game-expired = This room has expired
game-expired-detail = Nobody joined in time.
game-verdict =
    { $who ->
        [nobody] A draw
        [you] You win
        [black] Black wins
        [white] White wins
       *[named] { $name } wins
    }
# The winner's score comes first.
game-verdict-score = { game-verdict }, { $first }–{ $second }
game-resigned =
    { $side ->
        [you] You resigned, with { $black } black and { $white } white on the board.
        [black] Black resigned, with { $black } black and { $white } white on the board.
       *[white] White resigned, with { $black } black and { $white } white on the board.
    }
game-out-of-time =
    { $side ->
        [you] You ran out of time, with { $black } black and { $white } white on the board.
        [black] Black ran out of time, with { $black } black and { $white } white on the board.
       *[white] White ran out of time, with { $black } black and { $white } white on the board.
    }
game-abandoned =
    { $side ->
        [you] You left the game, with { $black } black and { $white } white on the board.
        [black] Black left the game, with { $black } black and { $white } white on the board.
       *[white] White left the game, with { $black } black and { $white } white on the board.
    }
game-agreed = Both players agreed to it, with { $black } black and { $white } white on the board.
game-board-full = The board is full.
# $wiped is the side that has no discs.
game-ended-early =
    { $wiped ->
        [black]
            { $empty ->
                [one] Black has no discs left, so the game ends with { $empty } square empty.
               *[other] Black has no discs left, so the game ends with { $empty } squares empty.
            }
        [white]
            { $empty ->
                [one] White has no discs left, so the game ends with { $empty } square empty.
               *[other] White has no discs left, so the game ends with { $empty } squares empty.
            }
       *[nobody]
            { $empty ->
                [one] Neither side can move, so the game ends with { $empty } square empty.
               *[other] Neither side can move, so the game ends with { $empty } squares empty.
            }
    }
game-tournament-score = Tournament score: { $first }–{ $second }.

## Buttons and questions

game-undo = Undo
game-take-back = Take back
game-draw = Draw
game-offer-draw = Offer draw
game-abort = Abort
game-resign = Resign
game-rules = Rules
game-ask-resign = Resign this game?
game-yes-resign = Yes, resign
game-ask-abort = Abort this game? It will have no result.
game-yes-abort = Yes, abort
game-ask-draw = End this game as a draw?
game-yes-draw = Yes, draw
game-keep-playing = Keep playing
game-back = Back to the game
game-review = Review
game-new = New game
game-again = Play again
game-go-to-rematch = Go to the rematch
game-watch-rematch = Watch the rematch

## Offers and claims. $time counts down.

game-draw-offer =
    { $who ->
        [you] You offered a draw.
        [black] Black offers a draw.
        [white] White offers a draw.
       *[named] { $name } offers a draw.
    }
game-takeback-offer =
    { $who ->
        [you] You asked to take back your move.
        [black] Black asks to take back a move.
        [white] White asks to take back a move.
       *[named] { $name } asks to take back a move.
    }
game-rematch-offer =
    { $who ->
        [you] You offered a rematch.
        [black] Black offers a rematch.
        [white] White offers a rematch.
       *[named] { $name } offers a rematch.
    }
game-accept = Accept
game-decline = Decline
game-withdraw = Withdraw
game-declined = Your offer was declined.
game-left =
    { $who ->
        [black] Black has left the game.
        [white] White has left the game.
       *[named] { $name } has left the game.
    }
game-claim-soon = { game-left } You can claim the win in { $time }
game-claim = Claim the win
game-abort-soon = Unless the first two moves are played, the game is aborted in { $time }

## The moves

game-moves = Moves
game-opening = Opening: { opening-name }
game-spectators = { $count } watching
game-first = Go to the start
game-previous = Previous move
game-next = Next move
game-last = Go to the latest move

## Sharing

game-share = Share
game-share-title = Share this game
game-copy-link = Copy the link
game-copy-link-help = Anyone who has it can watch.
game-copy-moves = Copy the transcript
game-copy-moves-help = The moves as text, for other programs.
game-copy-seat = Copy my private link
game-copy-seat-help = Carries your seat to another device. Whoever has it can move for you.

## Hints and warnings. $reason is the coach's own sentence.

game-hint = Hint
game-hint-looking = Looking for the best move…
game-hint-try = Try { $square }
game-heard-hint = Hint: try { $square }. { $reason }
game-coach = Coach
game-coach-help = Warn me after a blunder, or a mistake that loses a corner
game-coach-on = The coach will warn you after a blunder, or a mistake that loses a corner, and offer to take it back.
game-coach-off = The coach is off.
game-coach-not-loaded = The coach could not be loaded. Reload the page to try again.
game-coach-failed = The coach could not check your move.
game-blunder =
    { $grade ->
        [mistake] { $square } was a mistake
       *[blunder] { $square } was a blunder
    }
game-heard-blunder = Coach: { game-blunder }. { $reason } You can take it back.
game-blunder-take-back = Take it back
game-blunder-play-on = Play on
