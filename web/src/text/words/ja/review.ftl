review-title = 振り返り
review-waiting = ゲームを解析しています…
review-stock = 山札（めくる順）
review-retry = ここからやり直す
review-play-again = この配札でもう一度
review-deal = 開始時
review-first = 最初へ
review-previous = 前の手
review-next = 次の手
review-last = 最後へ
review-end = 終了時
review-peek = 裏向きのカードを表示
review-slips = 損をした手
review-no-slips = 枚数で損をした手はありません。
review-no-slips-found = 損をした手は見つかりませんでしたが、判定できなかった局面もあります。
review-moves-made = 実戦の手順
review-of = { GAME($game) }の振り返り
review-table = { $move }手目のあとの盤面
review-move = <b>{ $last }手中{ $number }手目：</b>{ $move }
review-line-move = <b>後から見た最善：</b>{ $move }
review-line-end = 後から見た最善：手順はここまで
review-line-table = 後から見た最善手順、{ $moves }手中{ $step }手目のあとの盤面
review-scored = 獲得：{ $cards }枚
review-place = { $last }手中{ $at }手目。
review-graph = 各手のあとに到達できる最高の結果。
review-best =
    { $exact ->
        [yes] 到達可能：最大{ $best }枚
       *[no] 到達可能：不明（{ $best }枚以上）
    }
review-graph-deal =
    { $exact ->
        [yes] 開始時：{ $best }枚。
       *[no] 開始時：不明（{ $best }枚以上）。
    }
review-graph-end =
    { $exact ->
        [yes] 終了時：{ $best }枚。
       *[no] 終了時：不明（{ $best }枚以上）。
    }
slip-chosen = 実戦の手
slip-better = より良い手
slip-hindsight = 後から見た最善
slip-hindsight-step = 後から見た最善 { $step }/{ $moves }
slip-line-back = 手順を戻る
slip-line-on = 手順を進む
slip-line-end = まだ{ $best }枚まで狙えます
slip-puzzle = 問題として解く
slip-mistake = ミス
slip-bad-luck = 不運
slip-bad-luck-why = 誰にも分からないことでした。見えていたカードからは、別の手を選ぶはっきりした理由はありません。
slip-out-of-time = 時間切れ
slip-out-of-time-why = まだ取れるカードがあるうちに時間切れになりました。
slip-unknown = 不明
slip-unknown-why = ミスだったかどうか判定できませんでした。
slip-draw = 山札をめくる
slip-stop = ここで終了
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
verdict-lost-by-move =
    { $judgement ->
        [mistake] { $move }手目のミスで勝ちを逃しました。
        [bad_luck] { $move }手目で、運悪く勝ちを逃しました。
       *[other] { $move }手目で勝ちを逃しました。
    }
verdict-lost-by-clock = 時間切れの時点では、まだクリアできる状態でした。
verdict-lost-by-stopping = 終了した時点では、まだクリアできる状態でした。
verdict-lost-somewhere = どこで勝ちを逃したかは不明です。
verdict-unknown = クリアできる配札だったかは不明です
verdict-unknown-detail = 少なくとも{ $best }枚は取れる配札でした。
verdict-best = これ以上はない結果です
verdict-best-detail = すべてのカードが見えていてもクリアできない配札でした。
verdict-unwinnable = クリアできない配札でした
verdict-unwinnable-detail = すべてのカードが見えていても、取れるのは最大{ $best }枚でした。
