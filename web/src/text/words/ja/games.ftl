game-cannot-open = このゲームは開けません
game-waiting = 少々お待ちください
game-waiting-detail = 接続を待っています。
game-announcements = 読み上げ
game-menu = メニュー
game-rules = ルール
game-settings = 設定
game-sound = サウンド
game-keys = キー操作
game-fair-deals = 公正な配札
game-practice = 練習
game-lobby = ロビー
game-undo = 戻す
game-undo-marks = この手を戻すと「アシストあり」になります
game-redo = 進む
game-step-back = 1手戻る
game-end = 終了
game-keep-playing = プレイを続ける
game-dismiss = 閉じる
game-with-help = アシストあり
game-paused = 一時停止中
game-paused-spoken = 一時停止中です。
game-resume = 再開
game-paused-out-of-touch = ゲームは止まっていて、時間も減りません。
game-ending = 終了中
game-ending-out-of-touch = 接続が戻るまで、このタブを開いたままにしてください。
game-hint = ヒント
game-hint-play = 実行
game-hint-draw = めくる
game-hint-again = もう一度ヒントを押すと実行します。
game-hint-spoken =
    { $move ->
        [none] ヒント：ここで終了。{ $reason }{ $expectation }。
       *[some] ヒント：{ $move }。{ $reason }{ $expectation }。
    }
game-hint-late = ヒントが届く前にカードが動きました。ヒントの内容：{ $reason }
game-hint-marked = このゲームは「アシストあり」になりました。
game-hint-week = ヒントを使ったため、今週のランキングでは{ $cards }枚として数えます。
game-deal-retry = 再挑戦
game-deal-graded =
    { $grade ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
game-deal-numbered = { $number }番
game-deal-own = 指定の配札
game-light =
    { $state ->
        [winnable] クリア可
        [unwinnable] クリア不可
        [unknown] 不明
        [checking] 判定中
       *[off] 判定
    }
game-light-title = まだクリアできるか調べる
game-verdict =
    { $verdict ->
        [winnable] まだクリアできます。
        [unwinnable] ここからはクリアできません。
       *[unknown] クリアできるか判定できませんでした。
    }
game-stop = 停止
game-show-win = 解答
game-show-win-title = 解答を見る
game-share = 共有
game-share-title = この配札を共有
keys-arrows = 矢印
keys-enter = Enter
keys-space = スペース
keys-escape = Esc
keys-among-piles = 列やカードの間を移動
keys-as-click = クリックと同じようにカードを出す、めくる
keys-pick-up = カードを持つ、置く
keys-put-back = 元の場所に戻す
keys-to-pile = 列や組札へ移動、または持っているカードをそこへ置く
keys-to-waste = 捨て札へ移動
keys-send-safe = 安全なカードを組札へ（右クリックや、テーブルの空いた所の長押しでも可）
keys-finish = クリア確定なら仕上げる、有効な手がなければ配当を受け取る
keys-new-end = 新しいゲーム、ゲーム終了
keys-among-uncovered = 表向きのカードの間を移動
keys-play = カードを取る
keys-play-rank = その数字のカードを取る
keys-pause = 一時停止、再開
keys-restart-exit = やり直す、やめる
keys-draw = 山札をめくる
keys-undo-redo = 戻す、進む（Ctrl+Z、Ctrl+Yでも可）
keys-hint = ヒント（もう一度で実行）
keys-read-table = 盤面を読み上げる
keys-read-moves = 可能な手を読み上げる
keys-show = このキー一覧を表示
keys-use-shortcuts = 英字、数字、?をショートカットに使う
