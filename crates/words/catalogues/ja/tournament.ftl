tournament-unknown = そのコードの大会はありません。コードは英数字6文字です。
tournament-damaged = この大会の記録は壊れています。
tournament-no-token = 主催者か選手のトークンが必要です。"Authorization: Bearer TOKEN"の形で送ってください。
tournament-organiser-only = この操作ができるのは主催者だけです。
tournament-unknown-token = この専用リンクは、この大会のものではないか、新しいリンクに置き換えられています。
tournament-short-token = 自分で決めるトークンは、英数字とハイフンで{ $least }文字から{ $most }文字にしてください。
tournament-token-in-use = そのトークンは、この大会でほかの人が使っています。
tournament-log-full = この大会は、変更の上限である{ $most }回に達しました。
tournament-no-player = この大会に{ $id }番の選手はいません。
tournament-no-round = { $round }回戦の組み合わせは、まだ決まっていません。
tournament-no-table = { $round }回戦に{ $table }番テーブルはありません。
tournament-not-a-number = 選手、回戦、テーブルの番号は1から始まります。
tournament-more = ほか{ $count }件

## Settings

tournament-venue-fixed = 組み合わせを決めた後は、オンラインと対面を切り替えられません。
tournament-bots-online = ボットが参加できるのは、オンラインの大会だけです。
tournament-too-late-for-round-robin = これまでの組み合わせがスイス式なので、総当たりには変更できません。
tournament-fewer-rounds = 回戦数は、組み合わせ済みの{ $paired }回戦より少なくできません。
tournament-start-drawn = { $round }回戦は、組み合わせと開始局面が決まっています。開始局面やレート戦の設定を変えるには、先にこの回戦を取り消してください。
tournament-rated-own = レート戦は、初期配置か互角局面から始めます。指定の序盤を使うには、レート戦をオフにしてください。
tournament-no-openings = 開始に使う序盤の手順か局面を、ひとつ以上指定してください。
tournament-many-openings = 指定できる序盤は{ $most }個までです。
tournament-opening-over = { $number }番目の序盤は終局していて、続きを打てません。
tournament-unreadable = 読み込めません：{ $cause }

## Players

tournament-no-name = 名前を入力してください。
tournament-long-name = 「{ $start }…」は上限の{ $most }文字を超えています。
tournament-name-taken =
    { $twice ->
        [true] 名簿で「{ $name }」が重複しています。下の名前などを加えて区別してください。
       *[false] 「{ $name }」という選手はすでにいます。下の名前などを加えて区別してください。
    }
tournament-name-listed = 「{ $name }」はすでに主催者の名簿に載っています。ご本人なら、上から自分の名前を選んでください。
tournament-place-taken = すでに「{ $name }」として参加している人がいます。ご本人なら、主催者に自分のリンクを聞いてください。
tournament-full = 大会の選手は{ $most }人までです。
tournament-many-bots = 大会に参加できるボットは{ $most }体までです。
tournament-closed = 受付は終了しました。主催者に追加を頼んでください。
tournament-finished = 大会は終了しているため、変更できるのは主催者だけです。
tournament-at-line = { $line }行目：{ $cause }
tournament-roster-columns = { $line }行目に複数の列があります。1行にひとりずつ名前を書くか、先頭に「氏名」「所属」などの見出しの行を加えてください。
tournament-roster-comma = 「{ $one }」と「{ $other }」が二人なのかひとりなのか、判断できません。1行にひとりずつ書くか、ひとりの名前なら引用符（"）で囲んでください。
tournament-roster-extra-cell = { $line }行目は、見出しの行より列が多くなっています。
tournament-roster-number = { $line }行目：「{ $text }」は整数ではありません。

## Pairing

tournament-too-few =
    { $awaited ->
        [true] 組み合わせには、出席している選手が2人必要です。名簿の選手に、大会のページを開いて自分の名前を選ぶか、復帰の操作をしてもらってください。
       *[false] 組み合わせには、選手が2人以上必要です。
    }
tournament-results-missing = { $round }回戦は、テーブル{ $tables }の結果がまだ入っていません。
tournament-not-started = { $round }回戦は、組み合わせは決まっていますが、まだ始まっていません。
tournament-over =
    { $stopped ->
        [true] 大会は終了しています。続けるには再開してください。
       *[false]
            { $all ->
                [true] 総当たりがすべて終わりました。続けるには、設定で先後を入れ替えた2巡目をオンにしてください。
               *[false] 最終戦が終わりました。続けるには、設定で回戦数を増やしてください。
            }
    }
tournament-round-begun = { $round }回戦は始まっているため、組み合わせは変更できません。結果の訂正はできます。
tournament-large-round-robin = 総当たりは{ $most }人までです。方式をスイス式に変えてください。
tournament-schedule-fixed = 総当たりの対戦表は1回戦で確定していて、選手の追加や対戦の指定はできません。必要なら、方式をスイス式に変えてください。
tournament-forced-twice = この回戦で、{ $name }の対戦が重複して指定されています。
tournament-forced-absent = { $name }は、この回戦には出場しません。
tournament-forced-again = { $black }はすでに黒番で{ $white }と対戦しています。色を入れ替えるか、別の対戦を選んでください。
tournament-forced-second-bye = { $name }はすでに不戦勝になったことがあります。
tournament-forced-bye-even = 選手が偶数なので、不戦勝はありません。
tournament-no-late-game = この回戦には、{ $name }と対戦できる不戦勝の選手がいません。
tournament-late-rematch = { $name }は、不戦勝の選手とすでに対戦しています。
tournament-bye-changed = 組み合わせが変更され、その選手はもう不戦勝ではありません。
tournament-stuck-byes = この回戦は組み合わせを作れません。選手が奇数で、残っている全員がすでに不戦勝になったことがあります。
tournament-stuck-players = この回戦は組み合わせを作れません。{ $names }は、2度目の不戦勝か、同じ色での再戦になってしまいます。
tournament-stuck-advice =
    { $forced ->
        [true] 対戦の指定を外すか、選手を追加するか棄権にするか、ここで大会を終了してください。
       *[false] 選手を追加するか棄権にするか、ここで大会を終了してください。
    }

## Results

tournament-no-result = 結果には、双方の石数か、どちらが時間切れ・投了・不戦敗になったかを入力してください。
tournament-count-range = 石数は0から64までです。
tournament-count-over = { $black }と{ $white }では合計{ $sum }石になりますが、盤は64マスです。
tournament-count-under = { $black }対{ $white }で終わる対局はありません。最短の対局でも{ $least }石になります。勝ち点ではなく石数を入力してください。
tournament-paired-again = この回戦は組み合わせが変更され、そのテーブルは別の選手の対局になっています。
tournament-cannot-clear = この結果は訂正できますが、もう取り消すことはできません。
tournament-other-opening = この棋譜は、この回戦で指定された序盤から始まっていません。
tournament-transcript-online = この対局はオンラインなので、棋譜は自動で記録されます。
tournament-transcript-forfeit = この対局は不戦として入力されています。先に結果を訂正してください。
tournament-transcript-unfinished = { $moves }手目では終局していません。足りない手を加えるか、先に時間切れか投了として結果を入力してください。
tournament-transcript-differs = この棋譜は{ $black }対{ $white }で終わりますが、入力された結果は{ $entered_black }対{ $entered_white }です。どちらかを訂正してください。

## Files

tournament-no-games = 棋譜のある対局がまだありません。先に、結果に棋譜を付けてください。
tournament-no-format = 大会を書き出せる形式は、pgn、csv、eloです。
tournament-rating-no-games = 人どうしの対局で、結果の入ったものがまだありません。
tournament-rating-names = レート申請ファイルに使えるのはアクセント記号のない半角英字だけで、カンマは使えません。{ $names }の姓と名をローマ字で入力してください。
tournament-rating-countries = レート申請ファイルには、{ $names }の国コード（JPNのような3文字）が必要です。
tournament-rating-same-number = { $names }の連盟登録番号が重複しています。
tournament-rating-header =
    { $field ->
        [name] レート申請ファイルには、大会名が必要です。
        [country] レート申請ファイルには、開催国名が必要です。
       *[sender] レート申請ファイルには、送信者名が必要です。
    }
tournament-rating-unaccented = 使えるのは、アクセント記号のない半角英字だけです。
tournament-rating-date = レート申請ファイルには、大会の初日（YYYY-MM-DDの形）が必要です。
