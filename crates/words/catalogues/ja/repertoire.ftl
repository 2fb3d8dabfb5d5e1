openings-title = 定石
openings-description = 名前のあるリバーシの定石を、手順、評価値、ドリルとともに系統別に紹介します。
openings-introduction = 名前のある{ $count }の定石を、手順とエンジンの評価値付きで紹介します。ひとつ選んで、覚えるまでドリルで練習しましょう。
openings-invitation = 名前のある定石を系統別に、ドリルと実戦例付きで紹介します。
openings-families = 系統
openings-count = 定石{ $count }種
openings-family-description = { $name }：このリバーシの定石と変化の手順、評価値、ドリル。
openings-trail = この系統の位置
openings-drill = ドリルで覚える
openings-drill-short = ドリル
openings-drill-named = ドリル：{ $name }
openings-explore = 実戦データ
openings-values = 評価値は、エンジンが推定した最終石差です。
openings-value =
    { $discs ->
        [0] 互角
       *[other] { board-side }+{ $discs }
    }
openings-branches = ここから分かれる系統

studies-title = あなたの研究ノート
studies-introduction = 研究ノートには、検討盤の手順をコメントや矢印と一緒に保存できます。共有したり、ドリルにしたりできます。
studies-new = ノートを作る
studies-none = 研究ノートはまだありません。検討盤で手順を並べて、「ノート」を選んでください。
studies-loading = 研究ノートを読み込んでいます…
studies-study = ノート
studies-name = 名前
studies-save = 保存
studies-saved = 保存済み
studies-unsaved = 未保存
studies-save-copy = コピーを保存
studies-save-copy-detail = このノートはそのままにして、自分用のノートを作ります。
studies-copy-name = { $name }のコピー
studies-copy-link = ノートのリンクをコピー
studies-copy-link-detail = リンクを知っている人は閲覧とコピーができますが、変更はできません。
studies-copy-link-unsaved = リンク先は保存済みの内容で、未保存の変更は含まれません。変更も共有するには、先に保存してください。
studies-delete = 「{ $name }」を削除
studies-delete-question = 研究ノート「{ $name }」を削除しますか？リンクも使えなくなります。
studies-conflict = このノートは、開いた後に別のタブなどで変更されています。
studies-open-saved = 変更後の版を開く
studies-replace = この内容で上書き
studies-unknown = その研究ノートはありません。削除された可能性があります。
studies-not-yours = このノートを変更できるのは作者だけです。コピーは保存できます。
studies-bad-name = 研究ノートには、{ $limit }文字以内の名前を付けてください。
studies-too-many-lines = 研究ノートに入る変化は{ $limit }個までです。
studies-too-many = 研究ノートが上限の{ $limit }件に達しています。先にどれかを削除してください。

studies-draw = 矢印を描く
studies-draw-how = 2つのマスを選ぶと矢印、同じマスを2回選ぶと丸を描きます。同じ操作をもう一度すると消えます。
studies-drawing =
    { $circle ->
        [true] { $from }に丸
       *[false] { $from }から{ $to }への矢印
    }
studies-drawing-removed = 消しました

drill-title = ドリル
drill-description = リバーシの定石や自分の研究ノートを、すべての手が打てるようになるまで練習できます。
drill-loading = ドリルを準備しています…
drill-which-side = どちらの側を覚えますか？
drill-find = 次の一手は？
drill-find-detail = あなたは{ board-side }です。
drill-again-detail = あなたは{ board-side }です。前に間違えた局面です。
drill-replying = 相手が打ちます…
drill-right = { $square }で正解です
drill-turned = { $square }と対称な、同じ手です。ドリルはこの向きで進めます。
drill-sound = { $square }も良い手ですが、覚える手順にはありません
drill-sound-detail = 間違いには数えません。いま覚えている手順の手を打ってください。
drill-bad = { $square }は良くない手です
drill-goes-on = { $square }の後は{ board-side }の番で、エンジンの読み筋は{ $moves }です。
drill-unjudged = { $square }は、覚える手順にありません
drill-answer = ここで打つ手は{ $squares }です
drill-answer-detail = その手を打つと先へ進みます。この局面はまた出題されます。
drill-line-done = 手順の最後まで来ました
drill-line-misses =
    { $count ->
        [0] すべて正解でした。
       *[other] { $count }手間違えました。後でまた出題されます。
    }
drill-next = 次へ
drill-other-side = 反対の側を覚える
drill-standing = 覚える局面は{ $count }、復習が必要な間違いは{ $misses }です。
drill-due = 間違えた{ $count }手を復習
drill-none-due = 今は復習する手がありません
drill-none-due-detail = 定石か自分の研究ノートを選んで、ドリルを始めましょう。
drill-next-due = 次の復習は{ $date }です。
drill-unknown-opening = この手順に当たる定石はありません。
drill-one-subject = ドリルには、定石か研究ノートのどちらか一方を指定してください。
drill-no-moves = この手順には、{ board-side }が答える手がありません。
