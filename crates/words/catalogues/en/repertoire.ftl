### The guide's pages of openings, studies and drills.

openings-title = Openings
openings-description = The named openings of Reversi, family by family, with their moves, their values and drills.
openings-introduction = { $count } named openings, each with its moves and the engine's value. Choose one, and drill it until you know it.
openings-invitation = The named openings, family by family, with drills and the games that people play.
openings-families = Families
openings-count =
    { $count ->
        [one] { $count } opening
       *[other] { $count } openings
    }
openings-family-description = { $name }: the moves of this Reversi opening and its variations, their values, and drills.
openings-trail = Where this family belongs
openings-drill = Drill this
openings-drill-short = Drill
openings-drill-named = Drill: { $name }
openings-explore = Explore
openings-values = A value is the engine's estimate of the final lead, in discs.
openings-value =
    { $discs ->
        [0] Even
       *[other] { board-side } +{ $discs }
    }
openings-branches = Families that branch off

## Studies: analyses that are kept under a name.

studies-title = Your studies
studies-introduction = A study keeps the lines of the analysis board, with your comments and arrows, to share or to drill.
studies-new = Begin a study
studies-none = You have no studies yet. Play some lines on the analysis board, and choose Study.
studies-loading = Fetching your studies…
studies-study = Study
studies-name = Name
studies-save = Save
studies-saved = Saved
studies-unsaved = Not saved
studies-save-copy = Save a copy
studies-save-copy-detail = A study of your own, which leaves this one as it is.
studies-copy-name = Copy of { $name }
studies-copy-link = Copy the study's link
studies-copy-link-detail = Whoever has it can read the study and copy it, but not change it.
studies-copy-link-unsaved = It opens the saved version, without your changes. Save first to share them.
studies-delete = Delete “{ $name }”
studies-delete-question = Delete the study “{ $name }”? Its link will stop working.
studies-conflict = This study has been changed since you opened it, perhaps in another tab.
studies-open-saved = Open that version
studies-replace = Replace it with mine
studies-unknown = There is no such study. It may have been deleted.
studies-not-yours = Only its author can change this study. You can save a copy.
studies-bad-name = A study needs a name of at most { $limit } characters.
studies-too-many-lines = A study holds at most { $limit } variations.
studies-too-many = You are at the limit of { $limit } studies. Delete one first.

## Arrows and circles on the analysis board.

studies-draw = Draw arrows
studies-draw-how = Choose two squares for an arrow, or one square twice for a circle. The same again removes it.
studies-drawing =
    { $circle ->
        [true] A circle on { $from }
       *[false] An arrow from { $from } to { $to }
    }
studies-drawing-removed = Removed

## Drills.

drill-title = Drill
drill-description = Practise a Reversi opening or one of your studies, until you find every move.
drill-loading = Setting up the drill…
drill-which-side = Which side do you want to learn?
drill-find = Find your move
drill-find-detail = You play { board-side }.
drill-again-detail = You play { board-side }. You missed this one before.
drill-replying = The other side moves…
drill-right = { $square } is right
drill-turned = That is { $square }, turned. The drill plays it this way round.
drill-sound = { $square } is sound, but not in your repertoire
drill-sound-detail = It does not count as a miss. Find the move that you are learning.
drill-bad = { $square } is a poor move
drill-goes-on = After { $square } it is { board-side }’s turn, and the engine expects { $moves }.
drill-unjudged = { $square } is not in your repertoire
drill-answer = Your move here is { $squares }
drill-answer-detail = Play it to go on. This position will come back.
drill-line-done = The line is complete
drill-line-misses =
    { $count ->
        [0] You found every move.
        [one] You missed { $count } move. It will come back.
       *[other] You missed { $count } moves. They will come back.
    }
drill-next = Next
drill-other-side = Learn the other side
drill-standing =
    { $count ->
        [one] { $count } position to know. Misses still to learn: { $misses }.
       *[other] { $count } positions to know. Misses still to learn: { $misses }.
    }
drill-due =
    { $count ->
        [one] Repeat { $count } missed move
       *[other] Repeat { $count } missed moves
    }
drill-none-due = No missed moves are due
drill-none-due-detail = Choose an opening or one of your studies to drill.
drill-next-due = The next comes back on { $date }.
drill-unknown-opening = No named opening has these moves.
drill-one-subject = A drill is of either an opening or a study.
drill-no-moves = { board-side } has no move to find in these lines.
