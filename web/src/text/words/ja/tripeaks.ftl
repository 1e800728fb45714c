peaks-pause = 一時停止
peaks-restart = やり直す
peaks-exit = やめる
peaks-part-peaks = ピーク
peaks-hint-marks = ヒント（「アシストあり」になります）
peaks-cards-left = 残り枚数
peaks-time-left = 残り時間
peaks-score = スコア
peaks-points = 連鎖得点
peaks-score-spoken = スコア{ $score }。連鎖得点{ $points }。
peaks-seconds-left = 残り{ $seconds }秒。
peaks-run = { $cards }連鎖
peaks-run-spoken = { $cards }連鎖。
peaks-earned = +{ $points }
peaks-peak =
    { $peak ->
        [1] 1つ目のピーク
        [2] 2つ目のピーク
       *[3] 3つ目のピーク
    }
peaks-peak-cleared = ピークを崩して{ $bonus }点。
peaks-no-move = もう手がありません。
peaks-no-move-spoken = もう手がありません。Uキーで戻せます。
peaks-restart-title = やり直しますか？
peaks-exit-title = このゲームをやめますか？
peaks-practice-ends = この練習は終了します。
peaks-counts-as-lost = このゲームは負けになります。
peaks-hint-title = ヒントを使いますか？
peaks-hint-cost = ヒントを使ったゲームはランキングに載りません。
peaks-hint-take = ヒントを見る
peaks-cleared = すべてのピークをクリア！
peaks-out-of-time = 時間切れ
peaks-out-of-cards = 山札切れ
peaks-time = 時間
peaks-longest-run = 最長連鎖
peaks-new-best = 自己ベスト！
peaks-best-before =
    { $best ->
        [none] この部門で初めての記録です。
       *[some] これまでのベストは{ $best }点でした。
    }
peaks-own-place =
    { $place ->
        [none] 自己ベストは{ $best }点です。
       *[some] 自己{ PLACE($place) }の記録です。ベストは{ $best }点です。
    }
peaks-house-place =
    { $scorePlace ->
        [none] 連鎖得点で{ $players }人中{ PLACE($place) }です。
       *[some] 連鎖得点で{ $players }人中{ PLACE($place) }、スコアで{ PLACE($scorePlace) }です。
    }
peaks-best-score = スコアと時間の自己ベストです。
peaks-play-again = もう一度
