daily-name = 今日の一局
daily-first-attempt = アシストなしなら、1回目の挑戦がその日のランキングに載ります。
daily-shown = 解答を見たため、クリアしても連続記録には数えられません。
daily-forfeit-title = 棄権しますか？
daily-forfeit = 解答を見ると、この配札は連続記録に数えられなくなります。
daily-forfeit-show = 解答を見る
daily-won = 今日の一局をクリア！
daily-solved = クリア済み
daily-calendar = カレンダー
daily-day =
    { $day ->
        [earned] { $attempts }回目の挑戦でクリア。
        [won] この日の分はクリア済みです。
        [forfeited] 解答を見たため、記録されません。
       *[open] もう一度挑戦してクリアしましょう。
    }
daily-helped = アシストを使いました。
daily-kept = { $kept }手目から再開しました。
daily-try-again = もう一度
daily-share-title = 結果を共有
daily-share-about = ネタバレはありません。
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
