result-show = 結果
result-ended = ゲーム終了
result-won = クリア！
result-won-jackpot = ジャックポット獲得！
result-cleared = すべてのピークをクリア！
result-out-of-time = 時間切れ
result-out-of-cards = 山札切れ
result-review = 振り返り
result-play-again = もう一度
result-figure-spoken = { $name }：{ $value }。
result-points = 得点
result-longest-run = 最長連鎖
result-time = 時間
result-moves = 手数
result-cards-of-all = { $cards }/52枚
result-paid = 配当
result-loss = 損失
result-profit = 利益
result-foundations = 組札
result-replay = 同じ配札で
result-with-help = アシストありでクリア
result-in-a-row = { $wins }連勝
result-new-best =
    { $best ->
        [time] 最速記録！
        [moves] 最少手数！
        [points] 最高得点！
       *[several] 自己ベスト！
    }
result-place = 得点で{ $players }人中{ PLACE($place) }
result-interrupted = 接続が切れたため、ランキングには載りません。
result-check-failed = この配札は公正さの検証に失敗しました。
