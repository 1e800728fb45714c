daily-name = 今日の一局
daily-first-attempt = アシストなしなら、1回目の挑戦がその日のランキングに載ります。
daily-shown = 解答を見たため、クリアしても記録にならず、星も取れません。
daily-forfeit-title = 解答を見ますか？
daily-forfeit = 解答を見ると、この配札ではもう星を取れません。獲得済みの星は残ります。
daily-forfeit-show = 解答を見る
daily-won = 今日の一局をクリア！
daily-solved = クリア済み
daily-calendar = カレンダー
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

daily-title = 今日の一局
daily-stars = 星{ $stars }個
daily-stars-name = 星
daily-goals = 星の条件
daily-stars-about = どの星もクリアが条件です。あとの2つはヒントなしで。戻す・やり直しは何度でもできます。
daily-star-spoken =
    { $state ->
        [earned] { $goal }：獲得済み。
        [reached] { $goal }：達成、あとはクリアするだけ。
        [missed] { $goal }：今回は失敗。
       *[open] { $goal }。
    }
daily-goal-name =
    { $code ->
        [win_in_moves] 手数
        [win_with_points] 得点
        [win_in_passes] 周回
        [win_with_stock] 山札
        [make_run] 連鎖
        [clear_peak] { $peak ->
            [1] 左ピーク
            [2] 中ピーク
           *[3] 右ピーク
        }
        [take_rank] { RANKS($rank) }×{ $count }
        [raise_rank] { RANKS($rank) }×{ $count }
        [raise_count] 組札{ $count }枚
        [turn_all] 全部表に
       *[just_win] クリア
    }
daily-hint-cost = ヒントを使うと、今回取れる星は1つ目だけです。ほかの星はやり直して狙えます。
daily-hinted = ヒントを使いました。
daily-saw-solution = 解答を見たため、星は取れません。
daily-next = 次へ
daily-trophy =
    { $trophy ->
        [bronze] 銅のトロフィー
        [silver] 銀のトロフィー
       *[gold] 金のトロフィー
    }
daily-to-trophy =
    { $trophy ->
        [bronze] 銅まであと{ $more }個
        [silver] 銀まであと{ $more }個
       *[gold] 金まであと{ $more }個
    }
daily-trophies = トロフィー
daily-any-streak = 全ゲーム通しの連続日数：{ $days }日
lobby-resume-daily = { GAME($game) }の今日の一局を再開
lobby-resume-day = { GAME($game) }（{ $day }）を再開
