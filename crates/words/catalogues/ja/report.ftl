report-title = 振り返り
report-description = リバーシの対局を一手ずつ振り返り、石損とその理由、もっと良かった手を示します。
report-heading = 対局の振り返り
report-course = 対局の流れ
report-region = 振り返り
report-you = あなた
report-analyse = 検討
report-analyse-meaning = この局面を検討盤で開く
report-back-to-game = 対局に戻る
report-to-analysis = 検討盤へ
report-reviewing = 対局を解析しています…
report-progress = 全{ $total }手中{ $number }手目を解析しています…
report-ready = 解析が終わりました。
report-no-moves = この対局には、振り返る手がありません。

report-graph = 形勢グラフ
report-graph-side = { board-side }が優勢
report-graph-move =
    { $number ->
        [0] 開始局面
       *[other] { $number }手目
    }
report-graph-point = { $number }手目 { $square }：{ $outlook }
report-in-game = { $number }手目（全{ $total }手）
report-in-line = 手順の{ $number }手目（全{ $total }手）
report-own-line = 自分で試した手順

report-summary = まとめ
report-unfinished = 途中の対局
report-opening = 定石：{ $opening }
report-figures = 双方の内容
report-figure =
    { $key ->
        [loss] 石損
        [endgame_loss] うち終盤
        [best] 最善手
        [good] 好手
        [inaccuracies] 疑問手
        [mistakes] 悪手
       *[blunders] 大悪手
    }
report-loss-meaning = 「石損」は、一手ごとの最善手と比べた損の合計です。
report-endgame-meaning = そのうち最後の18手での石損
report-turning-points = 勝負の分かれ目
report-worst = 石損の大きい手
report-no-worst = なし
report-loss =
    { $exact ->
        [true] { $loss }
       *[false] ≈{ $loss }
    }
report-loss-of-all = 全滅
report-solving = 終盤を完全読みしています。あと{ $count }手…
report-exact-from =
    { $number ->
        [0] 評価は推定（≈）です。
        [1] 評価はすべて完全読みです。
       *[other] { $number }手目からは完全読み、それより前は推定（≈）です。
    }
report-which-side = あなたはどちらでしたか？
report-which-side-why = 自分のミスだけを復習用に残します。
report-neither = どちらでもない

report-moves = 一手ずつ
report-start = 開始局面
report-how-to-step = 矢印で一手ずつ進めるか、グラフ上の位置を選んでください。
report-not-yet = { $number }手目はまだ解析されていません…
report-move = { $number }手目：{ $square }
report-grade =
    { $grade ->
        [prescribed] 指定手
        [forced] 強制手
        [best] 最善手
        [good] 好手
        [inaccuracy] 疑問手
        [mistake] 悪手
       *[blunder] 大悪手
    }
report-no-cause = 簡単に説明できる理由はありません。両方の進行を見比べてください。
report-estimate =
    { $solving ->
        [true] この評価は推定です。いま完全読みをしています。
       *[false] この評価は推定です。
    }
report-spoken-verdict = { $number }手目、{ $square }：{ report-grade }。{ $comment }
report-outlook = { $square }の後：{ $outlook }。
report-note =
    { $grade ->
        [prescribed] 指定
       *[other] { grade }
    }
report-note-with-loss = { report-note } { $loss }
report-previous-mistake = 前のミス

report-retry =
    { $who ->
        [black] 黒のミスを解き直す（{ $count }）
        [white] 白のミスを解き直す（{ $count }）
       *[you] 自分のミスを解き直す（{ $count }）
    }
report-nothing-to-retry =
    { $own ->
        [true] あなたにミスはなく、解き直す局面はありません。
       *[false] どちらにもミスはなく、解き直す局面はありません。
    }
report-retry-region = ミスの解き直し
report-retry-progress =
    { $open ->
        [true] ミス{ $index } · { $number }手目
       *[false] ミス{ $index }/{ $total } · { $number }手目
    }
report-retry-waiting = 本当にミスだったか、次の局面を完全読みで確かめています…
report-stop = やめる
report-finish = 終了
report-all-done = すべて終わりました
report-found = { $asked }問中{ $found }問に一度で正解しました
report-come-back =
    { $own ->
        [true] これらの局面は「問題」の復習にも出ます。正解を重ねるほど、出題は減っていきます。
       *[false] 自分の対局なら、振り返りで自分の色を選んでください。「問題」の復習に出るようになります。
    }
report-back-to-review = 振り返りに戻る
