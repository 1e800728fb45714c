setup-title = ほかのゲームの相談
setup-offer = ほかのアプリや本物のトランプで行き詰まったら、見えているカードをコーチに見せてください。
setup-open = 盤面を作る
setup-picture = あなたの{ GAME($game) }の盤面
setup-places = 盤面の場所
setup-cards = この場所のカード
setup-card = { CARD($card) }
setup-place =
    { $which ->
        [top] { PILE($pile) }の一番上
        [up] { PILE($pile) }の表向き{ $number }枚目
        [down] { PILE($pile) }の裏向き{ $number }枚目
        [card] { PILE($pile) }の{ $number }枚目
       *[none] { PILE($pile) }
    }
setup-place-peak = { $row }段目の{ $number }枚目
setup-holds =
    { $place }：{ $card ->
        [unknown] 不明
        [empty] 空
       *[named] { CARD($card) }
    }。
setup-choose = カードを選択：{ $place }
setup-ready = コーチに相談できます
setup-about = 途中の盤面なら、列を選んで変更してください。裏向きのカードは不明のままで構いません。
setup-count =
    { $of ->
        [down] 裏向き
        [up] 表向き
        [stock] 山札
       *[foundation] 組札
    }
setup-counted = { $name }{ $count }枚。
setup-fewer = 1枚減らす
setup-more = 1枚増やす
setup-gone = このカードは取った
setup-put-back = このカードを戻す
setup-forget = このカードを不明にする
setup-undo = 戻す
setup-clear = 新しい盤面
setup-ask = コーチに相談
setup-used = { CARD($card) }はすでに盤面にあります。
setup-no-place = 先に盤面のカードを選んでください。
setup-name-first = 表向きのカードをすべて指定してください。
setup-none-to-spare = そこに使えるカードが残っていません。
along-coach = コーチの手
along-solver = 最善の手
along-thinking = 考え中…
along-move = { $move }
along-odds = { $odds }。
along-stop = ここで終了
along-won = クリアです
along-which = { $place }に出たカードは？
along-follow = 動かしました
along-edit = 盤面を変更
along-verdict =
    { $verdict ->
        [winnable] このゲームはクリアできます。
        [unwinnable]
            { $exact ->
                [yes] このゲームはクリアできず、最大{ $cards }枚です。
               *[no] このゲームはクリアできません。
            }
        [unknown] クリアできるかどうか、判定が難しい盤面です。
       *[waiting] クリアできるか調べています…
    }
along-use-line = 最善の手順
along-use-coach = コーチの手
along-practise = この盤面で練習
