habits-title = あなたのくせ
habits-description = リバーシの対局でどこで石損しているかと、次に学ぶべきことがわかります。
habits-adding-up = 対局を集計しています…
habits-extent = 振り返った{ $games }局での石損は、合計{ position-lost-discs }です。
habits-no-games = 振り返った対局はまだありません
habits-how = 自分の対局を振り返ってみましょう。どこで石損しているか、次に何を学べばよいかがこのページに表示されます。
habits-play = 対局する
habits-paste = 棋譜を貼り付ける

habits-next = 次はこれを学びましょう
habits-next-why =
    { $stage ->
        [opening] 直近{ $games }局では序盤の石損が最も多く、{ position-lost-discs }でした。
        [midgame] 直近{ $games }局では中盤の石損が最も多く、{ position-lost-discs }でした。
        [endgame] 直近{ $games }局では終盤の石損が最も多く、{ position-lost-discs }でした。
       *[none] 直近{ $games }局ではこの種類のミスによる石損が最も多く、{ position-lost-discs }でした。
    }
habits-read = レッスンを読む
habits-practise = 問題：{ $title }
habits-flawless = 最近の対局に、コーチが指摘するミスはありません。もっと強い相手に挑戦しましょう。

habits-by-cause = 原因別の石損
habits-early-edge = 早すぎる辺への着手
habits-last-moves = 偶数理論と勝敗の読み違い
habits-unexplained = 小さなミス、理由を特定できない手
habits-counting-rule = ここでは、最善手とほぼ同じ手は石損に数えず、一手の石損は最大32石としています。そのため、振り返りの合計のほうが大きくなることがあります。
habits-in-games = { $count }局で
habits-by-stage = 段階別の石損
habits-stage =
    { $stage ->
        [opening] 序盤（20手目まで）
        [midgame] 中盤（42手目まで）
       *[endgame] 終盤
    }
habits-per-move = 一手あたり{ $discs }

habits-over-time = 推移
habits-trend =
    { $direction ->
        [better] 上達しています。一手あたりの石損が、以前の{ $before }石から、直近{ $games }局では{ $now }石に減りました。
        [worse] 最近は石損が増えています。一手あたり、以前は{ $before }石でしたが、直近{ $games }局では{ $now }石です。相手が強くなったときにも増えます。
       *[steady] 安定しています。一手あたりの石損は、直近{ $games }局で{ $now }石、それ以前は{ $before }石です。
    }
habits-no-trend = 4局振り返ると、推移が表示されます。
habits-chart = 各対局の一手あたりの石損（古い順）：{ $values }
habits-chart-key = 各対局の一手あたりの石損です。右端が最新で、最大は{ $most }です。

habits-games = 集計した対局
habits-game =
    { $color ->
        [black] 黒番、{ $date }
       *[white] 白番、{ $date }
    }
habits-remove = この対局を集計から外す：{ $name }
habits-kept-here = 振り返った日付の順に、このブラウザに保存されます。集計するのは最新の100局です。
