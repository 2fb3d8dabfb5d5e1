### Reading and writing games. Errors and notes are clauses that follow a colon, so they have no capital and no full stop.
### $text is a piece of the input, already in quotes.

## Where

read-line = line { $number }
read-game = game { $number }
read-at = { $place }: { $fact }
read-at-move = { $place }, move { $number }: { $cause }

## Any input

read-illegal-when-mirrored = { $cause } (read from the mirrored start, since { $first } is not a first move on the usual board)
read-not-a-move = { $text } is not a move: squares run from a1 to h8
read-out-of-turn =
    { $color ->
        [black] { $square } is given to Black, but it is the other side's turn
       *[white] { $square } is given to White, but it is the other side's turn
    }
read-unsupported = { $what } is not supported: only standard 8×8 Reversi is
read-too-long = a record is longer than the limit of { $limit } MiB
read-too-deep = variations nest deeper than the limit of { $limit }
read-binary = NUL bytes show that this is neither text nor WTHOR: unpack archives, and save spreadsheets as CSV
read-empty = there is no game or position: the input is empty
read-nothing-found = there is no game or position in { $text }: a game looks like f5d6c3
read-several = a second game or position begins here, but only one is expected
read-no-such-file = no such file

## Moves and scores

read-open-bracket = a bracket is never closed
read-no-move-to-branch = the game has no move to branch from
read-not-a-score = { $text } is not a move and its score, like a2:+38

## Boards, diagrams and grids

read-digit-zero = the digit 0 is Black to some programs and White to others: use X and O
read-star-beside-x = * beside X could be a black disc or mark a legal move: use X or -
read-no-side = the side to move is not stated: put X or O after the board
read-not-a-board = { $text } is not a board
read-fen-row = row { $row } of the FEN does not have 8 squares
read-few-rows = the board has 8 rows, but only { $count } can be read, ending here
read-row-length = row { $row } has { $count } squares instead of 8
read-not-a-number = { $square } holds { $text } instead of a move number
read-number-twice = two squares have the number { $number }
read-number-missing = no square has the number { $number }

## GGF, SGF and PGN

read-cut-short = the record is cut short: its closing bracket is missing
read-no-property-name = [{ $value }] has no property name
read-no-value = { $text } has no [value]
read-outside-value = { $text } stands outside any [value]
read-empty-record = the record is empty
read-two-boards = the game has two BO properties
read-off-board = { $name }[{ $value }] is not on the board
read-open-tag = the tag { $name } is never closed

## Tables, JSON and links. The names of fields and columns stay as they are.

read-no-rows = the table has a header but no rows
read-open-quote = a quote is never closed
read-several-columns = columns { $numbers } hold moves: name only the right one "moves"
read-outside-column = { $text } is outside the column of moves
read-empty-column = column { $number } has no moves
read-json-syntax = the JSON is broken at column { $column }: look there for a stray comma, or a missing quote or bracket
read-json-cut-short = the JSON is broken: it is cut short
read-json-no-game = the JSON is not a game: it has neither "position" nor "moves"
read-json-no-list = the JSON has no list in position.moves
read-json-other-board = "moves" do not lead to "board": a set-up position goes in "start", with its side
read-json-not-a-list = { $value } is not a list of moves
read-link-several = the link holds several lists of moves
read-link-no-place = { $text } is no place in this game

## WTHOR

read-wthor-names = this WTHOR file holds names: read a .wtb file in the same folder
read-wthor-cut-short = the file is cut short: its header promises { $count } games
read-wthor-byte = the byte { $byte } is not a square

## What $what in read-unsupported can be

read-other-size = a { $size }×{ $size } board
read-solitaires = a WTHOR file of solitaires
read-other-variant = the variant { $text }
read-changed-board = changing the board during a game
read-other-sgf-game = the SGF game GM[{ $value }]
read-other-game = the game { $text }
read-anti = anti-Reversi

## What the reader assumed or left out

record-mirrored = the game was played from the mirrored start, so it was flipped left to right
record-unreachable = no game can reach this board, since the starting square { $square } is empty
record-result-differs = the stated result differs from the one on the board
record-uncertain-winner = the result was read with Black first, although the record names White first
record-variation-cut = part of a variation was left out: { $cause }
record-skipped = skipped { $text } on line { $line }: it holds no game

## A game's result, as a heading

record-result =
    { $winner ->
        [black] Black wins
        [white] White wins
       *[none] Draw
    }
record-score =
    { $winner ->
        [black] Black wins { $more }–{ $fewer }
        [white] White wins { $more }–{ $fewer }
       *[none] Draw { $more }–{ $fewer }
    }
record-resigned =
    { $winner ->
        [black] Black wins by resignation
        [white] White wins by resignation
       *[none] Draw by resignation
    }
record-time =
    { $winner ->
        [black] Black wins on time
        [white] White wins on time
       *[none] Draw on time
    }
record-agreed =
    { $winner ->
        [black] Black wins by agreement
        [white] White wins by agreement
       *[none] Draw by agreement
    }
record-forfeit =
    { $winner ->
        [black] Black wins by forfeit
        [white] White wins by forfeit
       *[none] Draw by forfeit
    }

## Writing

write-unknown-format = the format must be { $formats }
write-without-variations =
    { $count ->
        [one] 1 variation is left out: only SGF and PGN hold variations
       *[other] { $count } variations are left out: only SGF and PGN hold variations
    }
write-without-comments =
    { $count ->
        [one] 1 comment is left out: only SGF and PGN hold comments
       *[other] { $count } comments are left out: only SGF and PGN hold comments
    }
write-unclear-date = what is unclear in the date { $text } is left out: write it like 2024-03-09

## Pictures. $status is a result, or picture-to-move.

picture-title = Reversi: { $black } against { $white }. { $status }
picture-sheet = { $count } Reversi boards
picture-unnamed =
    { $color ->
        [black] Black
       *[white] White
    }
picture-to-move =
    { $color ->
        [black] Black to move
       *[white] White to move
    }
