game-heading = リバーシの対局 { $code }
game-no-script = 対局と観戦にはJavaScriptが必要です。
game-side =
    { $side ->
        [you] あなた
        [black] 黒
       *[white] 白
    }

game-title = { $title } · Outflank
game-title-your-move = ● あなたの番
game-room = 部屋 { $code }
game-players = { $black } – { $white }
game-preview-invites =
    { $named ->
        [true] { $name }さんからリバーシのお誘いです
       *[false] 友達からリバーシのお誘いです
    }
game-preview-waiting = 部屋{ $code }を開いて「参加」を押してください。登録は不要です。
game-preview-playing = 対局中のリバーシを観戦できます。現在{ $black }対{ $white }です。
game-preview-over = { $black }対{ $white }で終わったリバーシの対局を再生できます。

game-invite = 友達を招待
game-change-terms = 変更
game-qr-code = この部屋へのリンクのQRコード
game-qr-refused = QRコードには、部屋コードと、{ $most }バイト以内のhttpまたはhttpsのオリジンが必要です。
game-room-link = この部屋へのリンク
game-copy-invite = リンクをコピー
game-name = 名前
game-name-optional = 名前（省略可）
game-optional = 省略可
game-waiting-for-your-friend = 友達の参加を待っています
game-cancel = キャンセル
game-resume = 自分で作った部屋なので席に戻る
game-newcomer = リバーシは初めてですか？
game-newcomer-link = ルールは1分で読めます。
game-loopback = このリンクはこのコンピューターでしか開けません。別のタブで試してください。同じネットワークの友達を招くには、次のコマンドで起動し直します：
game-invites =
    { $named ->
        [true] { $name }さんから対局のお誘いです
       *[false] 友達から対局のお誘いです
    }
game-terms =
    { $side ->
        [black] あなたは黒 · { $clock }
       *[white] あなたは白 · { $clock }
    }
game-clock-none = 時間無制限
game-clock-minutes =
    { $increment ->
        [0] { $minutes }分
       *[other] { $minutes }分＋{ $increment }秒
    }
game-clock-seconds =
    { $increment ->
        [0] { $seconds }秒
       *[other] { $seconds }秒＋{ $increment }秒
    }
game-terms-from-position = { game-terms } · 表示の局面から
game-name-question = 友達に表示する名前は？
game-name-save = 保存
game-name-skip = 名前なしで対局

game-ahead = 石数でリード
game-discs-unit = 石
game-presence =
    { $online ->
        [true] オンライン
       *[false] オフライン
    }
game-series-help = この連戦での勝ち点
game-series = 連戦の勝ち点：
game-turn-sign = 手番
game-note-bot =
    { $level ->
        [classic] ボット
       *[other] レベル{ $level }
    }
game-note-you = あなた
game-note-away = 離席中
game-seconds-left = 残り{ $count }秒です。

game-to-move =
    { $who ->
        [you] あなたの番です
        [black] 黒の番です
        [white] 白の番です
       *[named] { $name }の番です
    }
game-thinking = { $name }が考えています…
game-waiting = 友達を待っています
game-seating = 席に着いています…
game-watching = 席が埋まっているため、観戦しています。
game-you-play =
    { $side ->
        [black] あなたは黒です。
       *[white] あなたは白です。
    }
game-played =
    { $who ->
        [you] あなたは{ $square }に打ちました。
        [black] 黒は{ $square }に打ちました。
        [white] 白は{ $square }に打ちました。
       *[named] { $name }は{ $square }に打ちました。
    }
game-take-turns = この画面で交互に打ってください。
game-how-to-move = 点のあるマスを選んで石を置きます。
game-clocks-start = 時計は2手打たれてから動きます。
game-position =
    { $number ->
        [0] 開始局面
       *[other] { $number }手目（全{ $total }手）
    }
game-browsing = 前の局面を表示しています。
game-new-move =
    { $who ->
        [black] 対局が進みました。黒が{ $square }に打ちました。
        [white] 対局が進みました。白が{ $square }に打ちました。
       *[named] 対局が進みました。{ $name }が{ $square }に打ちました。
    }
game-your-turn = あなたの番です。
game-reconnecting = 再接続しています…
game-unsaved = あなたの手はまだ保存されていません。
game-saving = あなたの手を保存しています…
game-gone = この対局はもうありません
game-gone-detail = このコードの対局は、サーバーに残っていません。
game-no-storage = このブラウザでは、タブを閉じると席を覚えておけません。戻れるように、「共有」から自分専用リンクをコピーしてください。
game-link-without-seat = その専用リンクは、この対局の席のものではありません。

game-pass-sign = パス
game-pass =
    { $side ->
        [you]
            { $next ->
                [black] あなたは打てる場所がないので、黒が続けて打ちます。
               *[white] あなたは打てる場所がないので、白が続けて打ちます。
            }
        [black]
            { $next ->
                [you] 黒は打てる場所がないので、あなたが続けて打ちます。
               *[other] 黒は打てる場所がないので、白が続けて打ちます。
            }
       *[white]
            { $next ->
                [you] 白は打てる場所がないので、あなたが続けて打ちます。
               *[other] 白は打てる場所がないので、黒が続けて打ちます。
            }
    }
game-passed =
    { $side ->
        [you]
            { $next ->
                [black] あなたは打てる場所がなく、黒が続けて打ちました。
               *[white] あなたは打てる場所がなく、白が続けて打ちました。
            }
        [black]
            { $next ->
                [you] 黒は打てる場所がなく、あなたが続けて打ちました。
               *[other] 黒は打てる場所がなく、白が続けて打ちました。
            }
       *[white]
            { $next ->
                [you] 白は打てる場所がなく、あなたが続けて打ちました。
               *[other] 白は打てる場所がなく、黒が続けて打ちました。
            }
    }

game-heard-move =
    { $side ->
        [you] { $number }手目：あなたが{ $square }に打ち、{ $count }石返しました。
        [black] { $number }手目：黒が{ $square }に打ち、{ $count }石返しました。
       *[white] { $number }手目：白が{ $square }に打ち、{ $count }石返しました。
    }
game-heard-score = 黒{ $black }石、白{ $white }石。
game-heard-your-move = あなたの番です。
game-heard-start = 開始局面です。
game-heard-begun = 対局が始まりました。
game-heard-takeback =
    { $number ->
        [0] 開始局面まで戻しました。
       *[other] { $number }手目まで戻しました。
    }
game-heard-result = { $headline }。{ $detail }

game-not-begun = 二人がそろうと対局が始まります。
game-is-over = 対局は終わっています。
game-not-current = これは前の局面です。打つには対局に戻ってください。
game-still-saving = 直前の手を保存しています。
game-their-turn =
    { $who ->
        [black] 今は黒の番です。
        [white] 今は白の番です。
       *[named] 今は{ $name }の番です。
    }

game-aborted = 対局中止
game-aborted-detail = 始まる前に中止されたため、勝敗はつきません。
game-expired = この部屋は期限切れです
game-expired-detail = 期限までに誰も参加しませんでした。
game-verdict =
    { $who ->
        [nobody] 引き分け
        [you] あなたの勝ち
        [black] 黒の勝ち
        [white] 白の勝ち
       *[named] { $name }の勝ち
    }
game-verdict-score = { $first }対{ $second }で{ game-verdict }
game-resigned =
    { $side ->
        [you] あなたが投了しました。盤上は黒{ $black }石、白{ $white }石です。
        [black] 黒が投了しました。盤上は黒{ $black }石、白{ $white }石です。
       *[white] 白が投了しました。盤上は黒{ $black }石、白{ $white }石です。
    }
game-out-of-time =
    { $side ->
        [you] あなたの時間切れです。盤上は黒{ $black }石、白{ $white }石です。
        [black] 黒の時間切れです。盤上は黒{ $black }石、白{ $white }石です。
       *[white] 白の時間切れです。盤上は黒{ $black }石、白{ $white }石です。
    }
game-abandoned =
    { $side ->
        [you] あなたが対局を離れました。盤上は黒{ $black }石、白{ $white }石です。
        [black] 黒が対局を離れました。盤上は黒{ $black }石、白{ $white }石です。
       *[white] 白が対局を離れました。盤上は黒{ $black }石、白{ $white }石です。
    }
game-agreed = 双方が合意しました。盤上は黒{ $black }石、白{ $white }石です。
game-board-full = 盤がすべて埋まりました。
game-ended-early =
    { $wiped ->
        [black] 黒が全滅したため、{ $empty }マスを残して終局です。
        [white] 白が全滅したため、{ $empty }マスを残して終局です。
       *[nobody] どちらも打てないため、{ $empty }マスを残して終局です。
    }
game-tournament-score = 大会の数え方では{ $first }対{ $second }です。

game-undo = 待った
game-take-back = 待った
game-draw = 引き分け
game-offer-draw = 引き分け提案
game-abort = 中止
game-resign = 投了
game-rules = ルール
game-ask-resign = 投了しますか？
game-yes-resign = 投了する
game-ask-abort = 対局を中止しますか？勝敗はつきません。
game-yes-abort = 中止する
game-ask-draw = この対局を引き分けにしますか？
game-yes-draw = 引き分けにする
game-keep-playing = 続ける
game-back = 対局に戻る
game-review = 振り返り
game-new = 新しい対局
game-again = もう一局
game-go-to-rematch = 再戦へ進む
game-watch-rematch = 再戦を観戦

game-draw-offer =
    { $who ->
        [you] 引き分けを提案しました。
        [black] 黒が引き分けを提案しています。
        [white] 白が引き分けを提案しています。
       *[named] { $name }が引き分けを提案しています。
    }
game-takeback-offer =
    { $who ->
        [you] 「待った」をお願いしました。
        [black] 黒が「待った」を求めています。
        [white] 白が「待った」を求めています。
       *[named] { $name }が「待った」を求めています。
    }
game-rematch-offer =
    { $who ->
        [you] 再戦を申し込みました。
        [black] 黒が再戦を申し込んでいます。
        [white] 白が再戦を申し込んでいます。
       *[named] { $name }が再戦を申し込んでいます。
    }
game-accept = 受ける
game-decline = 断る
game-withdraw = 取り下げる
game-declined = 申し出は断られました。
game-left =
    { $who ->
        [black] 黒が対局を離れました。
        [white] 白が対局を離れました。
       *[named] { $name }が対局を離れました。
    }
game-claim-soon = { game-left }勝ちを申請できるまで、あと{ $time }
game-claim = 勝ちを申請
game-abort-soon = 最初の2手が打たれないと対局は中止になります。あと{ $time }

game-moves = 棋譜
game-opening = 定石：{ opening-name }
game-spectators = { $count }人が観戦中
game-first = 最初へ
game-previous = 前の手
game-next = 次の手
game-last = 最新の手へ

game-share = 共有
game-share-title = この対局を共有
game-copy-link = リンクをコピー
game-copy-link-help = リンクを知っている人は誰でも観戦できます。
game-copy-moves = 棋譜をコピー
game-copy-moves-help = 手順を、ほかのソフトで使えるテキストにします。
game-copy-seat = 自分専用リンクをコピー
game-copy-seat-help = 別の端末で続きを打てます。このリンクがあれば、誰でもあなたの代わりに打てます。

game-hint = ヒント
game-hint-looking = 最善手を探しています…
game-hint-try = おすすめは{ $square }
game-heard-hint = ヒント：おすすめは{ $square }です。{ $reason }
game-coach = コーチ
game-coach-help = 大悪手や、隅を取られる悪手を打ったら知らせる
game-coach-on = 大悪手や、隅を取られる悪手を打つとコーチが知らせます。その手は打ち直せます。
game-coach-off = コーチはオフです。
game-coach-not-loaded = コーチを読み込めませんでした。ページを再読み込みしてください。
game-coach-failed = コーチはこの手を調べられませんでした。
game-blunder =
    { $grade ->
        [mistake] { $square }は悪手です
       *[blunder] { $square }は大悪手です
    }
game-heard-blunder = コーチ：{ game-blunder }。{ $reason }打ち直すこともできます。
game-blunder-take-back = 打ち直す
game-blunder-play-on = このまま続ける
