practice-title = 問題
practice-description = 実力に合ったリバーシの問題、今日の一問、自分のミスの復習ができます。
practice-region = 問題
practice-kinds = 問題の種類
practice-tab = 練習
practice-daily-tab = 今日
practice-daily-done = 正解済み
practice-mistakes-tab = 復習
practice-finding = 問題を探しています…
practice-another = 別の問題
practice-solve-puzzles = 問題を解く

practice-daily-title = { $date } · { $title }
practice-difficulty =
    { $difficulty ->
        [easy] やさしい
        [hard] むずかしい
       *[medium] ふつう
    }
practice-daily-solved = この問題は正解済みです。明日、新しい問題が出ます。
practice-daily-spoiled = 答えを見たので、この問題は連続記録に入りません。
practice-next = 次の問題
practice-more = ほかの問題

practice-show-answer = 答えを見る
practice-checking = 確認しています…
practice-wrong = { $square }は不正解です
practice-better = もっと良い手があります。
practice-punishment = その後の進行
practice-right = { $square }で正解です
practice-answer = 正解は{ $square }です

practice-own-game = あなたの対局から
practice-improve = { board-side }のもっと良い手を見つけてください
practice-was-played =
    { $who ->
        [black] 実戦で黒は{ $square }に打ちました。最善手と同じくらい良い手なら正解です。
        [white] 実戦で白は{ $square }に打ちました。最善手と同じくらい良い手なら正解です。
       *[you] 実戦であなたは{ $square }に打ちました。最善手と同じくらい良い手なら正解です。
    }
practice-what-went-wrong = 実戦の手が悪かった理由
practice-dismiss = 今後出題しない
practice-next-mistake = 次のミス
practice-nothing-due = 今は復習する問題がありません
practice-comes-back = 次の復習は{ $when }です。正解するたびに、間隔が長くなります。
practice-no-mistakes = 復習するミスはありません
practice-how-mistakes-come = 対局して振り返ると、間違えた局面がここに出題されます。正解を重ねるほど、出題は減っていきます。

practice-record = あなたの成績
practice-rating = あなたのレート
practice-solved = 正解数
practice-streak = 連続日数
practice-no-record = 正解するほど問題は難しくなります。
practice-revisit =
    { $solved ->
        [true] 正解：もう一度解く
       *[false] 不正解：もう一度解く
    }
practice-themes = テーマ
practice-all-themes = すべてのテーマ
practice-theme-solved = { $all }問中{ $done }問正解
