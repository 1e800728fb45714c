daily-name = 今日の一局
daily-first-attempt = 「ヒント」「戻す」「判定」を使わなければ、1回目の挑戦がその日のランキングに載ります。
daily-forfeit-title = 棄権しますか？
daily-forfeit = 解答を見るとこの日は棄権となり、あとでクリアしても連続記録に数えられません。見るまでは何度でも挑戦できます。
daily-forfeit-show = 解答を見る
daily-won =
    { $shown ->
        [yes] 解答を表示しました
       *[no] 今日の一局をクリア！
    }
daily-heading = 今日の一局 · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] { $attempts }回目の挑戦でこの日の分をクリアしました。
        [won] この日の分はクリア済みです。
        [forfeited] 解答を見たため、この日は棄権になりました。
       *[open] まだ間に合います。何回目の挑戦でも、クリアすれば記録されます。
    }
daily-helped = アシストを使いました。
daily-kept = 前の挑戦の{ $kept }手目から再開したため、タイムはありません。
daily-board = この日のランキング
daily-off-board = ランキングに載るのは、その日のうちに始め、「ヒント」「戻す」「判定」「解答」を使わずに1枚以上取った1回目の挑戦だけです。
daily-off-board-timed = 制限時間のあるゲームは、接続が切れた場合も載りません。
daily-try-again = もう一度
daily-share-title = 結果を共有
daily-share-about = カードの内容は含まれません。
daily-share-copied =
    { $copied ->
        [yes] コピーしました。
       *[no] 選択された文をコピーしてください。
    }
daily-share-heading = Jackpeak 今日の一局 · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] 解答を見ました
        [won]
            { $helped ->
                [yes] { $attempts }回目でクリア（アシストあり）
               *[no] { $attempts }回目でクリア
            }
       *[lost] { $helped ->
            [yes] { $attempts }回目はクリアならず（アシストあり）
           *[no] { $attempts }回目はクリアならず
        }
    }
daily-share-kept = { $kept }手目から再開
daily-share-figures =
    { $points ->
        [none] { $all }枚中{ $cards }枚
       *[some] { $all }枚中{ $cards }枚 · { $points }点
    }
daily-share-timed = { $figures } · { $time }
daily-share-streak = { $days }日連続
