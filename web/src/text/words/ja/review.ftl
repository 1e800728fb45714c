review-title = 振り返り
review-waiting = ゲームを振り返っています…
review-stock = 山札（めくる順）
review-retry = ここからやり直す
review-play-again = この配札でもう一度
review-deal = 開始時
review-previous = 前の手
review-next = 次の手
review-end = 終了時
review-peek = 裏向きのカードを表示
review-slips = 損をした手
review-no-slips = ミスはありません。お見事！
review-no-slips-found = ミスは見つかりませんでしたが、判定が難しい手もありました。
review-moves-made = 実戦の手順
review-table = { $move }手目のあとの盤面
review-move-number = { $last }手中{ $number }手目
review-move = <b>{ $last }手中{ $number }手目：</b>{ $move }
review-line-table = 後から見た最善手順、{ $moves }手中{ $step }手目のあとの盤面
review-scored = 獲得：{ $cards }枚
review-place = { $last }手中{ $at }手目。
review-graph = 各手のあとに到達できる最高の結果。
review-best =
    { $exact ->
        [yes] 狙える枚数：{ $best }枚
       *[no] 狙える枚数：{ $best }枚以上
    }
review-graph-deal =
    { $exact ->
        [yes] 開始時：{ $best }枚。
       *[no] 開始時：{ $best }枚以上。
    }
review-graph-end =
    { $exact ->
        [yes] 終了時：{ $best }枚。
       *[no] 終了時：{ $best }枚以上。
    }
slip-chosen = 実戦の手
slip-better = より良い手
slip-averages = 見えていなかったカードについての平均です。
slip-loses-too =
    { $wins ->
        [no] 見込みはこちらが上でしたが、この配札ではやはり枚数を損します。
       *[yes] 見込みはこちらが上でしたが、この配札ではやはり負けます。
    }
slip-hindsight =
    { $wins ->
        [no] 後から見た最善
       *[yes] この配札で勝てる手
    }
slip-hindsight-step = { $title } { $step }/{ $moves }
slip-line-back = 1手戻る
slip-line-on = 1手進む
slip-line-end = まだ{ $best }枚まで狙えます
slip-puzzle = 問題として解く
slip-mistake = ミス
slip-bad-luck = 不運
slip-bad-luck-why = これは分からなくて当然です。
slip-out-of-time = 時間切れ
slip-out-of-time-why = まだ取れるカードがありました。
slip-unknown = 不明
slip-unknown-why = ミスだったかどうか判定できませんでした。
slip-draw = 山札をめくる
slip-lost-win =
    { $kind ->
        [clock] <b>時間切れ</b>で勝ちを逃しました
        [stop] <b>途中終了</b>で勝ちを逃しました
       *[move] <b>{ $move }手目</b>で勝ちを逃しました
    }
slip-move-cost = <b>{ $move }手目</b>で{ $cards }枚の損
slip-clock-cost = <b>時間切れ</b>で{ $cards }枚の損
slip-stop-cost = <b>途中終了</b>で{ $cards }枚の損
verdict-won = クリアしました
verdict-won-detail = { $moves }手で全{ $all }枚。
verdict-scored = 結果は{ $all }枚中{ $scored }枚です。
verdict-winnable = クリアできる配札でした
verdict-unknown = クリアできる配札だったかは不明です
verdict-unknown-detail = 少なくとも{ $best }枚は取れる配札でした。
verdict-best = これ以上はない結果です
verdict-best-detail = クリアできない配札です。
verdict-unwinnable = クリアできない配札でした
verdict-unwinnable-detail = 取れるのは最大{ $best }枚でした。
