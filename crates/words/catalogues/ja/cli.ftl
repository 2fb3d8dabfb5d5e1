### Runs of spaces line up columns, in which a Japanese character is two wide.

cli-error = エラー：{ $fact }
cli-note = 注意：{ $fact }
cli-in-file = { $file }：{ $fact }
cli-several-games = 棋譜が複数あります。`outflank convert --game N` でひとつ取り出してください
cli-no-such-game = { $number }局目はありません。入力にあるのは{ $total }局です
cli-bad-records = { $total }件中{ $bad }件の棋譜を読み込めませんでした
cli-only-name-files = これらのWTHORファイルは名前の一覧です。同じフォルダの .wtb ファイルを読み込んでください
cli-paste =
    { $windows ->
        [true] 棋譜を貼り付け、改行してからCtrl-Z、Enterの順に押してください。
       *[false] 棋譜を貼り付け、改行してからCtrl-Dを押してください。
    }
cli-empty-folder = { $folder }：フォルダに棋譜ファイルがありません
cli-no-interrupt = Ctrl-Cを受け付けられません
cli-interrupted = 中断しました。出力はここまでの結果です

cli-too-many-boards = 画像に入るのは{ $limit }局までです。--game でひとつ選んでください
cli-replay-player =
    { $color ->
        [black] 黒 ({ $letter }) { $discs }  { $name }
       *[white] 白 ({ $letter }) { $discs }  { $name }
    }
cli-replay-start = 開始局面：{ $board }
cli-replay-moves = 棋譜：    { $moves }
cli-replay-opening = 定石：    { $name }
cli-replay-to-move-again =
    { $color ->
        [black] 手番：    黒（白はパス）
       *[white] 手番：    白（黒はパス）
    }
cli-replay-to-move =
    { $color ->
        [black] 手番：    黒
       *[white] 手番：    白
    }
cli-replay-legal = 打てる手：{ $squares }
cli-replay-result-stated = 結果：    { $result }（記録上の結果。終局までは打たれていません）
cli-replay-result-with-empties = 結果：    { $result }（空きマスを含む）
cli-replay-result = 結果：    { $result }

cli-reach-exact = 完全読み
cli-reach-book = 定石
cli-reach-end = 終局まで（確度{ $percent }%）
cli-reach-depth = { $depth }手読み
cli-effort = { $nodes }ノード、{ $seconds }秒（{ $speed } Mノード/秒）
cli-so-far = 途中経過 { $best } { $value }、{ $reach }、{ $nodes }ノード
cli-after-seconds = { $seconds }秒：{ $progress }
cli-pass = パス
cli-analyze-over = 黒{ $black }石、白{ $white }石で終局しています。--moves N でN手目の局面を指定できます。
cli-analyze-book = --no-book を付けると探索します
cli-analyze-heading =
    { $color ->
        [black] 黒番、{ $reach }、{ $effort }
       *[white] 白番、{ $reach }、{ $effort }
    }
cli-analyze-columns = 着手 評価値  種類      読み筋
cli-analyze-kind =
    { $kind ->
        [exact] 完全読み
        [book] 定石
       *[estimate] 推定
    }

cli-solve-other-score = ファイルの値は{ $stated }ですが、正しい値は{ $score }です
cli-solve-illegal = ファイルに{ $action }とありますが、{ $cause }
cli-solve-other-value = ファイルでは{ $action }が{ $stated }ですが、正しい値は{ $value }です
cli-solve-unlisted = { $best }（{ $score }）は、ファイルにあるどの手（最高{ $top }）よりも良い手です
cli-solve-position-at = 局面{ $number }（{ $place }）
cli-solve-position = 局面{ $number }
cli-solve-finding =
    { $mismatch ->
        [true] { $position }：不一致：{ $fact }
       *[false] { $position }：注意：{ $fact }
    }
cli-solve-summary =
    { $checked ->
        [0] { $count }局面、{ $effort }
       *[other] { $count }局面、{ $effort }。{ $checked }局面中{ $agreed }局面が記載どおり
    }
cli-solve-hopeless = { $count }マス空きの完全読みは、非常に長くかかることがあります。Ctrl-Cでその時点の最善手を表示します。推定値は `outflank analyze` で調べられます。
cli-solve-mismatches = { $count }局面で、記載された値と一致しません
cli-solve-side =
    { $color ->
        [black] 黒番
       *[white] 白番
    }
cli-solve-over = （終局）
cli-solve-unproved = （読み切れず）
cli-solve-columns = #   空き  手番   最善    石差         ノード数        秒  読み筋

cli-play-help = f5のようなマスの名前か、hint、undo、new、help、quit のいずれかを入力してください。
cli-play-way-back = この対局を再開するには：{ $command }
cli-play-opponent = { $name }：{ $character }
cli-play-rules =
    相手の石を自分の石で一直線に挟むように打ちます。挟んだ石は自分の色に返ります。
    印のあるマスに打てます。最後に石の多いほうが勝ちです。
cli-play-pass = パスになるのは打てる場所がないときだけで、そのときは自動でパスします。
cli-play-unknown = 「{ $text }」はマスの名前でもコマンドでもありません。{ cli-play-help }
cli-play-discs = { $count }石
cli-play-played =
    { $who ->
        [you] あなたは{ $square }に打ち、{ $discs }返しました。
        [black] 黒は{ $square }に打ち、{ $discs }返しました。
        [white] 白は{ $square }に打ち、{ $discs }返しました。
       *[bot] { $name }は{ $square }に打ち、{ $discs }返しました。
    }
cli-play-passed =
    { $who ->
        [you] あなたは打てる場所がなく、パスしました。
        [black] 黒は打てる場所がなく、パスしました。
        [white] 白は打てる場所がなく、パスしました。
       *[bot] { $name }は打てる場所がなく、パスしました。
    }
cli-play-illegal = 打てません：{ $cause }。
cli-play-thinking = { $name }が考えています…
cli-play-hint = ヒント：{ $hint }
cli-play-over = 対局は終わっています。
cli-play-took-back = { $square }を取り消しました。
cli-play-nothing-to-undo = 取り消せる手がありません。
cli-play-moves = 棋譜：{ $moves }
cli-play-opening = 定石：{ $name }
cli-play-again = { $verdict }new、undo、quit のいずれかを入力してください。
cli-play-to-move =
    { $color ->
        [black] 黒番：{ $squares }
       *[white] 白番：{ $squares }
    }
cli-play-score-with-empties = { $discs }（空きマスを含めると{ $tournament }）
cli-play-won =
    { $who ->
        [you] { $score }であなたの勝ちです。
        [black] { $score }で黒の勝ちです。
        [white] { $score }で白の勝ちです。
       *[bot] { $score }で{ $name }の勝ちです。
    }
cli-play-drawn = { $score }で引き分けです。
cli-play-player =
    { $who ->
        [you] あなた
        [black] 黒
        [white] 白
       *[bot] { $name }
    }
cli-play-bot = { $name }（レベル{ $level }）

cli-no-folder = { $program }を起動できません。フォルダ{ $folder }がありません
cli-cannot-start = { $program }を起動できません
cli-closed-output = 出力を閉じました
cli-last-words = { $status }、最後の出力は「{ $text }」
cli-match-forfeited = { $count }局が反則負けで終わりました
cli-match-stopped = 一方の反則負けが{ $count }回に達したため、対戦を中止しました
cli-match-timed-out = 「{ $request }」に{ $seconds }秒以内の応答がありません
cli-match-ended = 「{ $request }」に応答がありません（{ $how }）
cli-match-unexpected = 「{ $request }」に「{ $answer }」と応答しました
cli-match-hung = { $name }が応答しなくなりました：{ $detail }
cli-match-died = { $name }が異常終了しました：{ $detail }
cli-match-illegal = { $name }が反則の手を打ちました：{ $detail }
cli-match-broke-protocol = { $name }がプロトコルに違反しました：{ $detail }
cli-match-first = { $name }（第一）
cli-match-second = { $name }（第二）
cli-match-at-start = 起動時に、{ $fault }
cli-match-cancelled = { $name }の起動中に対戦が終了しました
cli-match-time-left = 残り{ $time }
cli-match-player =
    { $color ->
        [black] { $name }（黒）
       *[white] { $name }（白）
    }
cli-match-fault = { $number }局目：{ $fault }。そこまでの棋譜：{ $moves }
cli-match-progress = { $count }局終了：{ $standing }
cli-match-heading = { $first } 対 { $second }、{ $count }局
cli-match-score = 成績      { $standing }
cli-match-elo = Elo       { $elo }（95%信頼区間 { $low }〜{ $high }）
cli-match-margin = 石差      平均{ $discs }石
cli-match-time = 時間      合計{ $total }秒、平均{ $each }秒：{ $name }
cli-match-forfeits = 反則負け  { $count }局：{ $name }
cli-match-time-losses = 時間切れ  { $count }局：{ $name }
cli-match-opening-over = { $number }番目の序盤は終局しています。--opening-moves N で各棋譜の最初の数手だけを使えます
cli-match-opening-set-up = { $number }番目の序盤は石を並べた局面なので、GTPではエンジンに渡せません
cli-match-h0 = H0を採択（{ $elo } Elo以下）
cli-match-h1 = H1を採択（{ $elo } Elo以上）
cli-match-undecided = 未確定
cli-match-sprt = SPRT      { $verdict }、LLR { $llr }（境界 ±{ $bound }）
cli-match-standing = { $percent }%（{ $wins }勝{ $losses }敗{ $draws }分）
