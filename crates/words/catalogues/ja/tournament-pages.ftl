## On the club page

event-section = 大会
event-section-lead = 例会や授業の大会を、オンラインでも対面でも開けます。アカウントは誰にも必要ありません。
event-yours = あなたの大会
event-name = 大会名
event-name-example = 金曜の例会
event-where = 開催形式
event-venue =
    { $venue ->
        [board] 対面
       *[online] オンライン
    }
event-create = 大会を作る
event-find = 大会コードをお持ちの方
event-find-go = 開く
event-organiser = 主催者
event-forget = 「{ $name }」をこの端末から消す
event-forget-question = 「{ $name }」をこの端末から消しますか？その後の運営には、主催者用リンクが必要になります。

## The head of the page

event-description = このリバーシ大会に参加したり、組み合わせと順位をリアルタイムで見たりできます。
event-unknown = 大会が見つかりません
event-unavailable = この大会は表示できません
event-no-script = 大会のページにはJavaScriptが必要です。
event-offline = サーバーに接続できないため、表示が古い可能性があります。再接続しています…
event-settings = 設定
event-share = 共有・書き出し
event-wall = 会場表示
event-system =
    { $system ->
        [round_robin] 総当たり
       *[swiss] スイス式
    }
event-rounds = 全{ $count }回戦
event-start-term =
    { $start ->
        [balanced] 互角局面
       *[own]
            { $count ->
                [1] 指定局面
               *[other] 序盤は抽選
            }
    }
event-rated = レート戦

## How far it has come

event-not-begun = 1回戦の開始前
event-round-of = { $round }回戦（全{ $planned }回戦）
event-round-over = { $round }回戦終了（全{ $planned }回戦）
event-won = { $name }の優勝です
event-ended = 大会は終了しました
event-next-round-in = 次の回戦まで、あと{ $time }です。
event-stalled = 次の回戦は、まだ組み合わせを決められません。

## A player's own part

event-your-name = あなたの名前
event-pick-name = 主催者の名簿に載っている方は、自分の名前を選んでください。
event-play-too = 自分も出場する
event-rated-help = 対局をレートに反映するには、参加する前にログインしてください。
event-you-are = 「{ $name }」として参加しています。
event-wait = このサイトを開いたままにしておくと、対局画面へ自動で移動します。そこから{ $time }以内に最初の一手を打たないと、不戦敗になります。
event-your-table =
    { $side ->
        [black] { $table }番テーブル：あなたは黒番で、相手は{ $opponent }です。
       *[white] { $table }番テーブル：あなたは白番で、相手は{ $opponent }です。
    }
event-to-board = 対局へ進む
event-game-ready = 対局の準備ができました
event-your-bye = この回戦は対戦相手がなく、不戦勝です。
event-your-place = あなたは{ $count }人中{ $place }位でした。
event-missed = 対局を欠席したため、組み合わせから外れています。次の回戦に出場しますか？
event-missed-last = 対局を欠席しました。この回戦が最後です。
event-i-am-back = はい、出場します
event-leave = 大会を棄権する
event-leave-question = 大会を棄権しますか？これまでの結果は残ります。
event-you-withdrew = 大会を棄権しました。復帰するには、主催者に頼んでください。

## On the page of one of its games

event-back = 大会と順位表
event-stay =
    { $complete ->
        [true] 次の回戦が始まると、対局画面へ自動で移動します。
       *[false] ほかの対局がまだ続いています。次の対局へは自動で移動します。
    }
event-won-by-forfeit = 相手が来なかったため、不戦勝です。
event-unplayed = 不戦または裁定
event-unplayed-detail = 結果は大会の成績になります。
event-forfeit-soon =
    { $own ->
        [true] あと{ $time }以内に打たないと、不戦敗になります
       *[false] あと{ $time }以内に着手がなければ、不戦になります
    }
event-missed-there = 欠席のため、不戦敗になりました。また出場するには、大会のページで復帰の操作をしてください。

## The organiser's desk

event-gather = リンクを共有するか、下に名前を追加してください。選手が2人そろえば1回戦を始められます。
event-pair = { $round }回戦を組む
event-start-round = { $round }回戦を開始
event-preview = プレビュー
event-left-out = 不在のため組み合わせに入らない選手：{ $names }
event-unpaired = この回戦の組み合わせに入っていない選手：{ $names }
event-pair-late = { $name }を、不戦勝の{ $holder }と組む
event-few-players = 人数が少ないため、総当たりで行います。人数が増えると、全{ $rounds }回戦のスイス式に戻ります。
event-missing =
    { $venue ->
        [online] あと{ $count }局が対局中です。
       *[board] あと{ $count }局の結果が未入力です。
    }
event-change-pairings = 組み合わせを変更
event-redrawn = 組み直すと、すべてのテーブルの組み合わせをやり直します。印刷済みの表は使えなくなります。
event-force = 対戦を指定
event-force-help = 対戦させたい二人を選んでください。ほかの選手は、規定どおりに組み合わせます。
event-force-more = 対戦を追加
event-force-both = 対戦する二人を両方とも選んでください。
event-anybody = 指定なし
event-pair-again = { $round }回戦を組み直す
event-undo-round = この回戦を取り消す
event-end = ここで終了
event-end-question = 現在の順位で、大会を終了しますか？
event-reopen = 大会を再開

## The four views

event-views = 表示する内容
event-view =
    { $view ->
        [players] 選手
        [standings] 順位表
        [cross] 星取表
       *[round] 対戦
    }
event-print = 印刷
event-search = 選手名かテーブル番号で検索
event-no-round = 組み合わせはまだ決まっていません。
event-round = { $round }回戦
event-earlier-round = 前の回戦
event-later-round = 次の回戦
event-table = テーブル
event-game = 対局
event-result = 結果
event-score = { $black }–{ $white }
event-ending =
    { $ending ->
        [time] 時間切れ
        [resigned] 投了
       *[forfeit] 不戦
    }
event-differs = 棋譜と不一致
event-watch-table = { $table }番テーブルを観戦
event-review-table = { $table }番テーブルの対局を振り返る
event-result-of-table = { $table }番テーブルの結果
event-bye = 不戦勝
event-bye-for = 不戦勝：{ $name }
event-opening = 全対局の開始局面
event-to-move =
    { $side ->
        [black] 黒番
       *[white] 白番
    }
event-standings-title =
    { $view ->
        [cross] 星取表
       *[standings]
            { $stage ->
                [final] 最終順位
                [after] 順位表（{ $round }回戦終了時）
               *[during] 順位表（{ $round }回戦の途中）
            }
    }
event-place = 順位
event-player = 選手
event-points = 勝ち点
event-tiebreak = 判定点
event-discs = 石数
event-tiebreak-help =
    { $constant ->
        [0] 勝ち点が同じときは、判定点で順位を決めます。判定点は石数の合計で、不戦勝、行われなかった対局、棄権した相手との対局は32石と数えます。
       *[other] 勝ち点が同じときは、判定点（ブライトウェルポイント）で順位を決めます。石数の合計に、各対戦相手の勝ち点の{ $constant }倍を足した値です。
    }
event-round-short = { $round }回戦
# The marks of a Japanese score sheet. 不 stands for a forfeit.
event-cross-result =
    { $outcome ->
        [win]
            { $forfeit ->
                [true] ○不
               *[false] ○{ $discs }
            }
        [loss]
            { $forfeit ->
                [true] ×不
               *[false] ×{ $discs }
            }
        [draw] △{ $discs }
       *[open] …
    }
event-cross-spoken =
    { $side ->
        [black]
            { $outcome ->
                [win] 黒番で{ $name }に勝ち、{ $discs }石
                [loss] 黒番で{ $name }に負け、{ $discs }石
                [draw] 黒番で{ $name }と引き分け
               *[open] 黒番で{ $name }と対戦
            }
       *[white]
            { $outcome ->
                [win] 白番で{ $name }に勝ち、{ $discs }石
                [loss] 白番で{ $name }に負け、{ $discs }石
                [draw] 白番で{ $name }と引き分け
               *[open] 白番で{ $name }と対戦
            }
    }
event-cross-help = ○は勝ち、△は引き分け、×は負けです。続く数字はその選手の石数で、「不」は不戦勝・不戦敗です。下段は、その選手の色と相手の順位です。

## Players

event-player-count = 選手{ $count }人
event-nobody = 参加者はまだいません。
event-bot = ボット
event-attendance =
    { $attendance ->
        [expected] 未到着
        [away] 欠席中
       *[withdrawn] 棄権
    }
event-add-label = 名前を入力または貼り付け
event-add-help =
    { $venue ->
        [online] 1行にひとりずつ書きます。各選手は、リンクを開いて自分の名前を選びます。
       *[board] 1行にひとりずつ書きます。「氏名」「所属」などの見出しがある表も使えます。
    }
event-add = 選手を追加
event-bot-level = 追加するボット
event-add-bot = ボットを追加
event-player-name = 名前
event-club = 所属または国
event-withdraw =
    { $paired ->
        [true] 以降の回戦を棄権にする
       *[false] 削除
    }
event-bring-back = 次の回戦から復帰させる
event-new-link = 専用リンクを作る
event-new-link-help = この選手が、次の対局からどの端末でも打てるようになります。今のリンクは使えなくなります。

## Entering a result

event-round-table = { $round }回戦・{ $table }番テーブル
event-count-help = どちらかの石数を入力してください。二人の合計は64石までです。
event-wins = { $name }の勝ちです。
event-draw = 引き分けです。
event-empties =
    { $draw ->
        [true] 空きマスは半分ずつ分けます。
       *[false] 空いた{ $count }マスは、勝った側に加えます。
    }
event-calls-off =
    { $rated ->
        [true] この対局はまだ続いています。入力した結果は大会の成績になりますが、両者が着手したレート戦は、レートのためにそのまま続きます。
       *[false] この対局はまだ続いています。結果を入力すると、対局は打ち切りになります。
    }
event-save = 保存
event-saved = 保存しました。
event-other-result = 時間切れ・投了・不戦敗
event-lost =
    { $ending ->
        [time] { $name }の時間切れ負け
        [resigned] { $name }の投了
       *[forfeit] { $name }の不戦敗
    }
event-neither-came = 両者とも不戦敗
event-clear = 未入力に戻す
event-entered = 現在の入力：{ $result }
event-transcript = 棋譜
event-attach = 照合して登録

## Settings

event-pairing = 組み合わせの方式
event-rounds-label = 回戦数
event-double = 先後を入れ替えて2巡目も行う
event-minutes = 持ち時間（分）
event-increment = 一手の加算（秒）
event-start-label = 開始局面
event-start =
    { $start ->
        [balanced] 互角局面
        [own] 指定する
       *[standard] 初期配置
    }
event-openings = 序盤の手順、またはひとつの局面
event-openings-file = 序盤の手順をファイルから読み込む
event-openings-help = 序盤の手順を1行にひとつずつ書くと、回戦ごとに抽選します。全員を同じ局面から始めるには、その局面か検討盤のリンクを貼り付けてください。
event-openings-kept = 空欄のままにすると、指定済みの{ $count }件をそのまま使います。
event-admission-label = 選手本人による参加登録
event-admission =
    { $admission ->
        [always] いつでも受け付ける
        [never] 受け付けない
       *[early] 1回戦の前まで受け付ける
    }
event-automatic = 2回戦以降を自動で開始
event-pause = 回戦の間の休憩（秒）
event-no-show = 最初の一手を待つ時間（秒、過ぎると不戦敗）
event-scoring = 成績の計算
event-brightwell = ブライトウェル定数
event-bye-discs = 不戦勝の石数
event-flag-discs = 時間切れ・投了で負けた側の石数
event-number-needed = 「{ $field }」には、{ $least }から{ $most }までの数を入力してください。

## Sharing and files

event-invitation = 招待
event-code = 大会コード
event-qr-code = 大会のリンクのQRコード
event-loopback = このリンクはこのコンピューターでしか開けません。同じネットワークの人を招くには、次のコマンドで起動し直します：
event-copy-link = リンクをコピー
event-copy-link-help = 選手の参加にも、観戦にも使えます。
event-copy-organiser = 主催者用リンクをコピー
event-copy-organiser-help = これがあれば、誰でもすべてを変更できます。この端末の記録が消えたときのために、保管してください。
event-copy-player = 専用リンクをコピー
event-copy-player-help = 別の端末で続きを打つためのリンクです。ほかの人には教えないでください。
event-file-csv = 順位表（CSV）
event-file-pgn = 棋譜（PGN）
event-file-elo = 連盟のレート申請ファイル
event-elo-help = このファイルに使えるのは、アクセント記号のない半角英字だけです。色付きの欄は必須です。名前をひとりずつ確かめてください。レーティングリストにまだ載っていない選手は、登録番号を空欄にします。
event-elo-unfinished = 大会はまだ終わっていません。ファイルには、現時点までの結果だけが入ります。
event-elo-date = 大会の初日
event-elo-held-in = 開催国
event-elo-sender = 送信者
event-elo-usual-country = 国が未入力の選手の国コード（3文字）
event-elo-field =
    { $field ->
        [surname] 姓
        [first_name] 名
        [country] 国
        [number] 登録番号
       *[rating] レート
    }
event-elo-spell = ローマ字の姓が必要
event-elo-check = つづりを確認
event-elo-marked = 入力または訂正が必要な欄（色付き）：{ $count }か所
event-elo-save = 保存してダウンロード

## The wall

event-boards = 各テーブルの盤面
