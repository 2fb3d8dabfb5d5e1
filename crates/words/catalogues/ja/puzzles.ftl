puzzle-retired = 現在は収録されていません
puzzle-rule =
    { $proof ->
        [exact] 勝てる手はひとつだけです。最後まで打ち切ってください。
       *[search]
            { $length ->
                [1] ほかより明らかに良い手がひとつあります。盤に打ってください。
               *[other] 抜きん出た手がひとつあります。その続きも含めて、全部で{ $length }手打ってください。
            }
    }
puzzle-go-on =
    { $proof ->
        [exact] { board-side }番です。勝ちを守ってください。
       *[search] { board-side }番です。続きを打ってください。
    }
puzzle-was-right =
    { $shortfall ->
        [0] { $square }で正解です。
       *[other] { $square }でも勝ちですが、最善手より{ $shortfall }石損です。
    }
puzzle-answered =
    { $count ->
        [1] { board-side }は{ $squares }と応じました。
       *[other] あなたはパスになり、{ board-side }が{ $squares }と打ちました。
    }
puzzle-solved = 正解
puzzle-won = 正解：{ $high }対{ $low }で{ board-side }の勝ち
puzzle-why = 最初の手がこれしかない理由
puzzle-solution = 解答
puzzle-no-such-turn = その手順の後には、この問題で答える手はありません。

counting-tab = 石数計算
counting-prompt = { board-side }は最後に何石になりますか？
counting-method = { board-side }は今{ $discs }石です。番号の順に、頭の中で打ってみましょう。{ board-side }の手では、置いた石と返した石を足します。相手の手では、返された石を引きます。
counting-square = { $number }手目、{ board-side }
counting-move = { board-side }が{ $square }に打つ
counting-answer = 最後の{ board-side }の石数
counting-nudge =
    { $more ->
        [true] ひとつ増やす
       *[false] ひとつ減らす
    }
counting-check = 答え合わせ
counting-show = 計算を見る
counting-choose-length = 手順の長さ
counting-length = { $count }手
counting-record =
    { $answered ->
        [0] 打たずに数えましょう
       *[other] { $answered }問中{ $right }問正解
    }
counting-right = 正解。{ board-side }は{ $discs }石になります
counting-wrong = { $guess }石ではなく、{ board-side }は{ $discs }石になります
counting-result = { board-side }は{ $discs }石になります
counting-start = 最初
counting-step =
    { $own ->
        [true] 1石置き、{ $turned }石返す
       *[false] { $turned }石返される
    }
counting-next =
    { $longer ->
        [true] 次は長い手順
       *[false] 次の問題
    }
counting-bad-length = 数える手順は{ $least }手から{ $most }手までです。
counting-bad-discs = 石数は0から64までです。
counting-no-moves = 数える手がありません。
counting-none = その長さの手順はありません。
