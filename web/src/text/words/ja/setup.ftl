setup-title = ほかのゲームの相談
setup-offer = ほかのアプリや本物のトランプで行き詰まったら、見えているカードをコーチに見せてください。
setup-open = 盤面を作る

setup-rules = ルールと目標
setup-rules-done = 完了
setup-pass = { $pass }周目
setup-which-pass = 今の周回
setup-places = 盤面の場所
setup-cards = 指定するカード
setup-card = { CARD($card) }
setup-place =
    { $which ->
        [top] { PILE($pile) }の一番上
        [under] { PILE($pile) }の上から{ $number }枚目
        [down] { PILE($pile) }の裏向き{ $number }枚目
       *[card] { PILE($pile) }の{ $number }枚目
    }
setup-place-peak = { $row }段目の{ $number }枚目
setup-holds =
    { $place }：{ $card ->
        [unknown] 不明
        [empty] 空
       *[named] { CARD($card) }
    }。
setup-choose = カードを選択：{ $place }
setup-ask-pile =
    { PILE($pile) }：{ $end ->
        [yes] 並びの最後のカード
       *[no] 表向きの最初のカード
    }
setup-ask-about =
    { $about ->
        [foundations] 組札には何がありますか？
        [suits] どの組み合わせですか？
       *[stock] 山札は何枚ですか？
    }
setup-face-down =
    { $end ->
        [yes] 1枚だけなら、裏向きの枚数をタップ：
       *[no] その下にある裏向きの枚数：
    }
setup-run-tip = 並びは最初と最後のカードだけで十分です。
setup-foundations-tip = それぞれの一番上のカードをタップしてください。
setup-peaks-tip = 表向きのカードだけで十分です。盤面をタップすると、その場所に移ります。
setup-stock-tip = まだめくっていないカードだけを数えます。残りは捨て札です。
setup-typing = キーでも入力できます。カードは 7h、枚数は 3 と Enter、次へは Enter です。
setup-dealt = 配ったばかり（まだ動かしていない）
setup-key =
    { $key ->
        [empty] 空
        [gone] もう取った
        [unknown] わからない
        [alone] この1枚だけ
       *[done] これで全部
    }
setup-ready = コーチに相談できます
setup-wrong = 盤面が合いません
setup-about = 変更したい場所をタップしてください。
setup-name-hidden = 裏向きのカードを指定
setup-undo = 戻す
setup-clear = 新しい盤面
setup-ask = コーチに相談
setup-used = { CARD($card) }はすでに盤面にあります。
setup-not-there = { CARD($card) }はそこには置けません。

goal-title = 目標
goal-figure =
    { $figure ->
        [most] 上限
        [least] 下限
        [by_move] 何手以内
        [count] 枚数
        [rank] 数字
        [peak] ピーク
       *[card] カード
    }
goal-peak =
    { $peak ->
        [1] 左のピーク
        [2] 中央のピーク
       *[3] 右のピーク
    }
goal-earlier-run = 前の連続は盤面から分かりません。達成済みなら「{ $goal }」を選んでください。
goal-so-far =
    { $counted ->
        [points] 今のポイント
        [run] 今の連続枚数
        [taken] 取った枚数
       *[moves] 今の手数
    }

along-coach = コーチの手
along-solver = 最善の手
along-thinking = 考え中…
along-move = { $move }
along-odds = { $odds }。
along-stop = ここで終了
along-won = クリアです
along-which = { $place }に出たカードは？
along-used = { CARD($card) }はすでに盤面にあります。間違いなら、鉛筆のボタンで直せます。
along-unseen = 見えません
along-blind = コーチには、捨て札に見えているカードが必要です。
along-follow = 動かしました
along-else = 別の手にした
along-what-else = どの手にしましたか？
along-else-tip = 盤面のカードを直接動かすこともできます。
along-correct = カードを訂正
along-which-wrong = 間違っているカードは？
along-really = { CARD($card) }ではなく、どのカードですか？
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
