club-title = クラブ
club-description = 対局相手を探してレート戦を打ち、ランキングを見られます。
club-no-script = 相手を探すにはJavaScriptが必要です。
club-find = 相手を探す
club-challenging = { $name }に対局を申し込む
club-challenge-help = 持ち時間を選ぶと、申し込みを送ります。
club-challenge-anybody = 相手を指定せずに探す
club-kind = 対局の種類
club-rated = レート戦
club-casual = フリー対局
club-rated-needs-account = レート戦にはアカウントが必要です。{ $link }
club-sign-in-link = ログインまたは新規登録
club-pace =
    { $pace ->
        [bullet] 超早打ち
        [blitz] 早打ち
        [rapid] ふつう
        [slow] 一手ごと
       *[long] 長考
    }
club-days = { $count }日
club-own-clock = 持ち時間を指定
club-own-days = 一手ごとの日数
club-seek = 募集する
club-waiting-count = { $count }人待ち

club-terms =
    { $kind ->
        [rated] { $clock } · レート戦
        [rated-balanced] { $clock } · レート戦 · 互角局面
        [casual-balanced] { $clock } · フリー対局 · 互角局面
       *[casual] { $clock } · フリー対局
    }

club-seeking = 相手を探しています
club-seeking-named = { $name }の返事を待っています
club-seeking-alone = 今はほかに誰もいません。サイトを使っている間は募集が続き、誰かが来たらすぐにお知らせします。
club-seeking-challenge = サイトを使っている間は申し込みが続き、{ $name }が受けたらすぐにお知らせします。
club-seeking-others = レートの近い相手から探し、待つほど範囲を広げます。サイトのどのページにいてもお知らせします。
club-seeking-slow = 募集は、サイトを離れても14日間続きます。対局が決まると、トップページに表示されます。
club-meanwhile-bot = 待つ間にボットと対局
club-meanwhile-puzzles = 問題を解く
club-cancel = 取り消す
club-seek-ended = 相手が見つからないまま、募集が終わりました。
club-challenge-ended = { $name }への申し込みは、断られたか期限が切れました。
club-paired = 相手が見つかりました。
club-to-game = 対局へ進む
club-challenged = { $name }から対局の申し込みです。
club-challenged-rated = { $name }（{ $rating }）から対局の申し込みがあります。
club-playing = 対局中です。時計が動いています。
club-signed-out = ログアウトされました。
club-later = 後で

club-here = オンラインの人
club-here-count =
    { $count ->
        [0] 今はほかに誰もいません。
       *[other] ほかに{ $count }人がオンラインです。
    }
club-here-guests = そのうち{ $count }人はゲストです。
club-guest = ゲスト
club-challenge = 申し込む
club-find-player = 名前でプレイヤーを探す
club-find-player-button = 検索
club-find-nobody = その名前に一致するプレイヤーはいません。名前は省略せずに入力してください。
club-seeks = 募集中の対局
club-no-seeks = 対局を待っている人はいません。
club-yours = 自分
club-play = 対局
club-games = 観戦できる対局
club-no-games = 進行中の対局はありません。
club-more-games = ほかに{ $count }局あります。
club-watch = 観戦
club-leaderboard = ランキング
club-no-leaders = レート戦を打った人はまだいません。
club-rank = 順位
club-player = プレイヤー
club-rating = レート
club-rated-games = 対局数
club-provisional = { $rating }?
club-provisional-help = 「?」は、まだ確かでない暫定レートです。順位は最後になります。

club-profile-description = { $name }のレートと対局です。
club-no-player = プレイヤーが見つかりません
club-no-player-advice = その名前のプレイヤーはいません。名前が変わったか、アカウントが削除された可能性があります。
club-profile-provisional = 暫定
club-profile-deviation = 偏差{ $deviation }
club-profile-record = レート戦：{ $wins }勝{ $losses }敗{ $draws }分
club-profile-unrated = レート戦はまだありません。
club-profile-since = { $date }に登録
club-profile-graph = 直近{ $count }局のレート戦で、レートは{ $first }から{ $last }になりました。
club-profile-estimate = 推定棋力：約{ $rating }、{ $bot }（レベル{ $level }）と同程度
club-profile-estimate-help = ボットとの{ $count }局から、レベル3を1500として求めました。レートではないので、レートとは比べられません。
club-profile-games = 対局
club-profile-no-games = 終わった対局はまだありません。
club-profile-game = { $own }–{ $other } · { $terms } · { $date }
club-profile-more = もっと見る
club-profile-result =
    { $result ->
        [won] 勝ち
        [lost] 負け
       *[drawn] 引き分け
    }
club-bot = { $name }（ボット）
club-named-guest = { $name }（ゲスト）
club-unnamed = 匿名
club-block = ブロック
club-blocked = 今後、{ $name }とは対局が組まれず、申し込みも届きません。
club-unblocked = { $name }のブロックを解除しました。

club-note-guest = ゲスト
club-new-opponent = 別の相手と対局
club-rated-game = レート戦
club-clock-days = 一手{ $count }日
club-time-days = { $days }日{ $hours }時間
club-time-left = 残り{ $time }
club-title-turns = ({ $count }) あなたの番 · { $title }
club-home-link = クラブで相手を探す
club-home-days = 日数

club-not-your-seek = それはあなたの募集ではありません。
club-seek-gone = その募集はもう終わっています。
club-own-seek = それはあなた自身の募集です。
club-challenge-self = 自分に対局を申し込むことはできません。
club-challenge-refused = そのプレイヤーとは対局を組めません。
club-seek-limit = 同時に出せる募集と申し込みは、合わせて{ $most }件までです。
club-challenge-limit = このプレイヤーには、すでに{ $most }件の申し込みが届いています。しばらくしてからもう一度お試しください。
