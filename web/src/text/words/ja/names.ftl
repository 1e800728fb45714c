name-card = { $suit }の{ $rank }
name-rank =
    { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
name-suit =
    { $suit ->
        [C] クラブ
        [D] ダイヤ
        [H] ハート
       *[S] スペード
    }
name-pile =
    { $pile ->
        [stock] 山札
        [waste] 捨て札
        [peaks] ピーク
        [C] クラブの組札
        [D] ダイヤの組札
        [H] ハートの組札
        [S] スペードの組札
       *[column] { $pile }列目
    }
name-game =
    { $game ->
        [tripeaks] トライピークス
        [klondike1] クロンダイク1枚めくり
        [klondike3] クロンダイク3枚めくり
       *[vegas] ジャックポット・ベガス
    }
name-klondike = クロンダイク
name-draw =
    { $game ->
        [klondike3] 3枚めくり
       *[klondike1] 1枚めくり
    }
name-passes = { $passes }周
name-limited-game = { GAME($game) }・{ $passes }
name-deal =
    { $grade ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[none] ランダム
    }
name-seconds = { $seconds }秒
name-minutes = { $minutes }分
name-place = { $place }位
name-daily = 今日の一局（{ $day }）
name-retry = 練習・再挑戦
name-graded =
    { $grade ->
        [easy] 練習・初級
        [medium] 練習・中級
       *[hard] 練習・上級
    }
name-numbered = 練習・配札{ $number }番
name-practice = 練習
name-guest = ゲスト
name-you = あなた
name-product = Jackpeak
name-index =
    { $sign ->
        [A] A
        [T] 10
        [J] J
        [Q] Q
        [K] K
       *[other] { $sign }
    }
name-form =
    { $form ->
        [rows] 配る順のカード
        [solvitaire] Solvitaire JSON
        [pysol] PySolFCの盤面
        [named] sigoden/klondikeの盤面
        [numbered] Klondike-Solverの盤面
        [columns] MinimalKlondikeの盤面
        [digits] Klondike-Solverの数字列
        [picture] トライピークスの配置図
        [table] Jackpeakの盤面
       *[piles] Jackpeakの並び順
    }
name-ranks =
    { $rank ->
        [1] A
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] J
        [12] Q
       *[13] K
    }
