explorer-title = 実戦データ
explorer-count =
    { $count ->
        [0] 対局なし
       *[other] { $number }局
    }
explorer-move = 着手
explorer-games = 局数
explorer-results = 黒勝 · 引分 · 白勝
explorer-trend = 年別
explorer-value = 評価値
explorer-book = 定石
explorer-shares = 黒の勝ち{ $black }、引き分け{ $draws }、白の勝ち{ $white }
explorer-no-results = 勝敗は不明です
explorer-trend-meaning = 打たれた割合は、{ $first }年が{ $then }、{ $last }年が{ $now }
explorer-twins = { $squares }と対称な、同じ手です
explorer-years = 年別の局数
explorer-years-meaning = { $first }年から{ $last }年までの年別の局数です。最も多いのは{ $peak }年です。
explorer-year = { $year }年：{ explorer-count }
explorer-peak = 最多は{ $year }年の{ explorer-count }
explorer-notable = 注目の対局
explorer-book-only = この局面になった対局はありません。エンジンの定石データの手を表示しています。
explorer-nothing = この局面になった対局はありません。
explorer-none-filtered = 条件に合う対局で、この局面になったものはありません。
explorer-no-archive = このサイトには、大会の棋譜がまだありません
explorer-get-archive = フランスの連盟が、130,000局を超える大会の棋譜をWTHORとして公開しています。サイトの管理者は、選手名と大会名のファイルも含めてひとつのフォルダに展開し、次のコマンドを実行してください。サイトを止める必要はありません。
explorer-archive-link = WTHORの公開ページ
explorer-import-command = outflank import フォルダ

explorer-filter = 対局を絞り込む
explorer-player = 選手
explorer-color = 選手の色
explorer-either-color = 両方
explorer-since = 開始年
explorer-until = 終了年
explorer-collection = 棋譜集
explorer-all-collections = すべての対局
explorer-own-games = 自分の対局
explorer-site-games = このサイトのレート戦
explorer-apply = 絞り込む
explorer-clear = 絞り込みを解除
explorer-as-color = { board-side }番
explorer-period =
    { $ends ->
        [since] { $since }年以降
        [until] { $until }年まで
       *[both] { $since }〜{ $until }年
    }
explorer-long-name = 検索する名前は{ $limit }文字までです。
explorer-bad-year = 年は、2019のように西暦4桁で入力してください。
explorer-years-reversed = 開始年が終了年より後になっています。
explorer-bad-color = 色は"black"か"white"にしてください。
explorer-no-collection = その棋譜集はありません。

explorer-known-title = 前例
explorer-left-known = { board-side }が{ $number }手目の{ $square }で前例を離れました。
explorer-all-known = 最後まで前例どおりの対局です。
explorer-usual = よく打たれる手：{ $usual }。
explorer-usual-move = { $square }（{ explorer-count }）
explorer-usual-named = { $square }（{ opening-name }）
explorer-show-move = その手を見る
explorer-explore-there = その局面の実戦データ

archive-title = 棋譜検索
archive-description = 大会の棋譜を選手、大会、年で探し、選手がよく使う定石を調べられます。
archive-event = 大会
archive-players = 選手
archive-events = 大会
archive-searching = 検索しています…
archive-more = もっと見る
archive-no-such-player = その名前の選手はいません。
archive-several-players = 該当する選手が複数います。フルネームで指定してください。

archive-as = { board-side }番
archive-record = { explorer-count }、得点率{ $score }
archive-favourite = 得意の進行
archive-other-lines = { opening-name }（その他の進行）
archive-follow = 実戦データでたどる
archive-counting = ここでは各対局を、最後に通った定石で数えています。実戦データでは、その局面を通った対局をすべて数えます。
archive-latest-only = 定石は、最新の{ $number }局から集計しています。

import-no-moves = これは棋譜ではなく局面です
import-no-names = このWTHORファイルには名前がありません。同じフォルダに WTHOR.JOU と WTHOR.TRN を置いてください
import-bad-date = 日付「{ $date }」を読み取れません。2024-03-09 のように書いてください
import-progress = ここまで{ $count }局…
import-done =
    { $count ->
        [0] 追加された対局はありません。
       *[other] 棋譜集{ $collection }に{ $count }局を追加しました。
    }
import-duplicates = { $count }局は登録済みでした。
import-collection = { $collection }：{ $count }局
import-removed = 棋譜集{ $collection }（{ $count }局）を削除しました。
import-no-collections = 読み込んだ棋譜はありません。追加するには：outflank import ファイル
import-no-collection = 棋譜集「{ $collection }」はありません。一覧を見るには：outflank collections
import-no-database = { $path } にデータベースがありません
