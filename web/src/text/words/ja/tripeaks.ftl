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
