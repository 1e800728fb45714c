table-label =
    { $shortcuts ->
        [yes] カードテーブル。矢印キーで移動、Enterで実行、疑問符でキー一覧。
       *[no] カードテーブル。矢印キーで移動、Enterで実行、キー一覧はメニューにあります。
    }
table-turn-next = 次のカードをめくる
table-cost = −{ $points }
table-picture = { $label }。{ $table }
table-pile = { PILE($pile) }
table-spot-stock =
    { $count ->
        [0] 山札、残りなし
       *[other] 山札、{ $count }枚
    }
table-spot-turn-over = 山札、空、捨て札を山札に戻す
table-spot-empty = { PILE($pile) }、空
table-spot-card =
    { PILE($pile) }、{ $card ->
        [none] 裏向きのカード
       *[known] { CARD($card) }
    }{ $under ->
        [0] { "" }
       *[other] 、上に{ $under }枚
    }{ $over ->
        [0] { "" }
       *[other] 、下に裏向き{ $over }枚
    }{ $can ->
        [move] 、動かせます
        [turn] 、めくれます
       *[none] { "" }
    }
table-spot-peak =
    { CARD($card) }、{ $peak ->
        [left] 左のピーク
        [right] 右のピーク
       *[middle] 中央のピーク
    }、{ $row ->
        [0] 頂上
        [1] 2段目
        [2] 3段目
       *[3] 最下段
    }{ $can ->
        [move] 、取れます
       *[none] { "" }
    }
table-move-draw = 山札をめくる
table-move-draws = 山札を続けてめくる
table-move-turn-over = 捨て札を山札に戻す
table-move-undo = 戻す
table-move-turn = { PILE($pile) }のカードをめくる
table-move-card =
    { CARD($card) }{ $more ->
        [0] { "" }
       *[other] ほか{ $more }枚
    }を{ PILE($pile) }{ $on ->
        [none] へ
        [down] の裏向きのカードの上へ
       *[known] の{ CARD($on) }の上へ
    }
table-read-stock =
    { $count ->
        [0] 山札、残りなし。
       *[other] 山札、{ $count }枚。
    }
table-stock-turns-over = 山札は空です。押すと捨て札が山札に戻ります。
table-read-empty = { PILE($pile) }、空。
table-read-pile =
    { PILE($pile) }：{ $down ->
        [0]
            { $up ->
                [0] 空
               *[other] { CARDS($cards) }
            }
       *[other]
            裏向き{ $down }枚{ $up ->
                [0] { "" }
               *[other] 、{ CARDS($cards) }
            }
    }。
table-read-uncovered =
    { $count ->
        [0] 表向き：なし。
       *[other] 表向き：{ CARDS($cards) }。
    }
table-read-cards-left = 残り{ $count }枚。
table-read-move = { $move }。
table-no-moves = 動かせる手はありません。
table-undone = 戻しました。
table-drew =
    { $more ->
        [0] 山札から{ CARD($card) }。
       *[other] 山札から{ CARDS($before) }、一番上は{ CARD($card) }。
    }
table-turned-over = 捨て札を山札に戻しました。山札{ $count }枚。
table-stock-left =
    { $count ->
        [0] 山札はなくなりました。
       *[other] 山札{ $count }枚。
    }
table-left-behind =
    { $card ->
        [none] { PILE($pile) }は空です。
        [down] { PILE($pile) }のカードをめくれます。
       *[known] { PILE($pile) }の一番上は{ CARD($card) }です。
    }
table-turned =
    { $pile ->
        [peaks] { CARDS($cards) }がめくれました。
       *[column] { PILE($pile) }で{ CARDS($cards) }がめくれました。
    }
table-can-play =
    { $count ->
        [0] 取れるカードはありません。
       *[other] { CARDS($cards) }を取れます。
    }
table-cards-up = 組札{ $cards }枚。
table-points = { $points }点。
table-turnover-costs = 山札に戻すと{ $points }点減ります。
table-amount-won = 獲得額{ MONEY($pence) }。
table-holding = { CARD($card) }を持っています。
table-can-go-to = { $piles }に置けます。
table-put-back = 元に戻しました。
table-covered = そのカードにはまだカードが重なっています。
table-nowhere = { CARD($card) }を置ける場所がありません。
table-nothing-to-redo = 「進む」でやり直せる手はありません。
table-no-such-rank = 表向きの{ RANK($rank) }はありません。
table-several-of-rank = その数字のカードは{ $count }枚あります。Enterでこのカードを取り、同じキーで次のカードへ移ります。
table-played-elsewhere = このゲームは別のウィンドウで進められました。盤面を最新にしました。
table-one-waits = 直前の手を保存中です。終わったら次のカードをめくれます。
