home-preview-title = Outflank：遊んで学べるリバーシ
home-preview-description = ボットや友達と対局し、打ち方を学び、負けた理由を確かめられます。登録は不要です。
home-headline = リバーシを打って、強くなる。
home-lead = 登録は不要です。初めての方は
home-lead-link = 基本から学べます。
home-no-script = 対局にはJavaScriptが必要です。レッスンはそのまま読めます。

home-play-bot = ボットと対局
home-play-friend = 友達と対局
home-play-local = この画面で二人対局
home-level = ボットのレベル
home-level-title = { $title }：
home-first-move = 初手を打ってボットと対局する
home-first-move-caption = ここに初手を打つと、ボットが応じます。
home-position = 対局を始める局面
home-position-caption = 相手を選ぶと、この局面から対局が始まります。
home-join-unknown = そのコードの対局はありません。コードを確かめるか、もう一度友達に聞いてください。

home-options = 対局設定
home-options-summary = { $color } · { $clock } · { $start }
home-color = あなたの色
home-color-random = ランダム
home-clock = 持ち時間（分）＋一手ごとの加算（秒）
home-clock-none = なし
home-clock-other = その他
home-clock-minutes = 持ち時間（分）
home-clock-increment = 加算（秒）
home-clock-faulty = 持ち時間を確認
home-clock-fault =
    { $box ->
        [minutes] 持ち時間は{ $least }分から{ $most }分の間にしてください。
       *[increment] 一手ごとに加算する秒数は、{ $least }から{ $most }までの整数にしてください。
    }
home-start = 開始局面
home-start-standard = 初期配置
home-start-balanced = 互角局面
home-start-position = 指定局面
home-start-summary =
    { $start ->
        [standard] 初期配置から
        [balanced] 互角局面から
       *[position] 指定局面から
    }
home-start-balanced-help = ランダムに選んだ、8手進んだ互角の局面から始めます。
home-start-position-help = 手順、盤面、棋譜のいずれかを貼り付けてください。
home-start-position-link = 検討盤で局面を作ることもできます。
home-start-many-games = { $count }局分の棋譜が入っています。ひとつだけ貼り付けてください。

home-unfinished = 途中の対局
home-recent = 最近の対局
home-show-all = { $count }局すべて表示
home-show-fewer = 折りたたむ
home-game-local = この画面で対局
home-game-against = { $name }と対局
home-game-waiting = 参加待ち
home-game-their-move = 相手の番
home-game-drawn = 引き分け
home-game-won =
    { $side ->
        [you] 勝ち
        [black] 黒の勝ち
       *[white] 白の勝ち
    }
home-game-lost = 負け
home-game-score = { $own }–{ $other } · { $when }
home-just-now = たった今
home-remove = 一覧から削除：{ $title }
home-removed = 削除しました。対局のリンクを開けば、自分の席に戻れます。
home-put-back = 元に戻す

home-paths = 強くなるには
home-learn = 打ち方を学ぶ
home-learn-help = ルールから本格的な戦略まで、盤を動かしながら学べます。
home-puzzles = 問題を解く
home-puzzles-help = 毎日の一問と、実力に合った問題がたくさんあります。
home-analyse = 棋譜を検討する
home-analyse-help = 棋譜を貼り付けると、一手ごとの評価がわかります。
