site-title = 遊んで学べるリバーシ
site-description = ボットや友達とリバーシを打ち、打ち方を学び、負けた理由を確かめられます。登録は不要です。
site-skip = 本文へ移動
site-nav = サイト
site-nav-item =
    { $section ->
        [Learn] 学ぶ
        [Puzzles] 問題
        [Analysis] 検討
        [Club] クラブ
       *[Play] 対局
    }
site-close = 閉じる
site-try-again = もう一度試す
site-board = 盤面。矢印キーで移動するか、マスの名前を入力してください。Mキーで次の打てる場所へ移動し、Enterキーで打ちます。

site-settings = 設定
site-theme = テーマ
site-theme-auto = 自動
site-theme-light = ライト
site-theme-dark = ダーク
site-legal-marks = 打てる場所を表示
site-preview = 返る石を事前に表示
site-numbers = 石に手順の番号を表示
site-sounds = 効果音
site-keys = キーボード
site-key-enter = Enter
site-key-escape = Esc
site-key-square = マスへ移動
site-key-legal = 次の打てる場所へ移動
site-key-play = そこに打つ
site-key-leave = 開いているものを閉じる、盤から離れる
site-key-step = 一手ずつ進める・戻す

site-copied =
    { $what ->
        [Seat] 自分専用リンクをコピーしました
        [Transcript] 棋譜をコピーしました
        [Position] 局面をコピーしました
       *[Link] リンクをコピーしました
    }
site-copy-by-hand = これをコピーしてください：
site-download = ダウンロード
site-download-format =
    { $format ->
        [transcript] テキスト
        [svg] 画像
       *[other] { $name }
    }

site-join-label = 部屋コードをお持ちですか？
site-room-code = 部屋コード
site-join = 参加
site-join-no-code = 部屋コードは英数字6文字です。

site-unreachable = サーバーに接続できません。
site-not-loaded = ページの一部を読み込めませんでした。ページを再読み込みしてください。
site-connection-lost = サーバーとの接続が切れました。
site-server-error = サーバーがエラー{ $status }を返しました。
site-page-failed = このページを表示できませんでした。
site-no-page = このマスには何もありません
site-no-page-advice = このURLのページはありません。友達から部屋コードを受け取っている場合は、ここに入力してください。
site-no-game = このコードの対局はありません
site-no-game-advice = リンクを確かめるか、6文字のコードをもう一度友達に聞いてください。
site-game-unavailable = この対局は現在表示できません
site-start-a-game = 対局を始める
site-learn-to-play = 打ち方を学ぶ
