vegas-new-game = 新規
vegas-end-game = 終了
vegas-hint-title = ヒントを使うと「アシストあり」になります
vegas-play-money = ゲーム内のお金です
vegas-jackpot = ジャックポット
vegas-jackpot-yours = 獲得！
vegas-invitation = 組札1枚につき<strong>{ MONEY($rate) }</strong>の配当。<br/>52枚そろえばジャックポット。
vegas-deal-for = { MONEY($bet) }で配る
vegas-bet = ベット
vegas-win-rate = 配当
vegas-a-card = /枚
vegas-amount-won = 獲得額
vegas-balance = 残高
vegas-meter = 次の目標までの枚数
vegas-meter-left =
    { $milestone ->
        [profit] 利益まであと{ $cards }枚
        [half] 1.5倍まであと{ $cards }枚
        [double] 2倍まであと{ $cards }枚
        [won] 52枚達成！
       *[jackpot] 52枚まであと{ $cards }枚
    }
vegas-reached =
    { $milestone ->
        [profit] 利益が出ました！
        [half] 1.5倍達成！
       *[double] 2倍達成！
    }
vegas-sitting = { $games }ゲーム、{ SIGNED_MONEY($net) }
vegas-sitting-spoken = 今回の成績：{ $sitting }。
vegas-lower-bet = ベットを下げる
vegas-raise-bet = ベットを上げる
vegas-bet-chosen = ベット{ MONEY($bet) }。配当は1枚{ MONEY($rate) }。
vegas-bet-locked = ゲームが終わるまでベットは変えられません。
vegas-bet-lowest = これが最低ベットです。
vegas-bet-highest = これが最高ベットです。
vegas-bet-placed = { MONEY($bet) }をベットしました。
vegas-figures = ベット{ MONEY($bet) }、配当{ MONEY($rate) }、獲得額{ MONEY($won) }、ジャックポット{ MONEY($jackpot) }、残高{ MONEY($balance) }。
vegas-last-paid = 前回は{ $cards }枚で{ MONEY($paid) }の配当でした。
vegas-out-of-money = ゲーム内のお金がなくなりました。
vegas-refill = { MONEY($pence) }を補充
vegas-refilled = 残高は{ MONEY($balance) }になりました。
vegas-finish = 仕上げる
vegas-certain = クリア確定です。
vegas-certain-spoken = クリア確定です。Gキーで仕上げます。
vegas-stuck = 有効な手はもうありません。
vegas-stuck-spoken = 有効な手はもうありません。Eキーで終了します。
vegas-stuck-collect-spoken = 有効な手はもうありません。Gキーで配当を受け取ります。
vegas-collect =
    { $pence ->
        [0] 終了
       *[other] { MONEY($pence) }を受け取る
    }
vegas-none-safe = 安全に組札へ移せるカードはまだありません。
vegas-end-title = 終了しますか？
vegas-end-and-deal-title = 終了して配り直しますか？
vegas-end-practice = 組札は{ $cards }枚です。
vegas-end-paid = 組札{ $cards }枚で<strong>{ MONEY($paid) }</strong>が支払われます。
vegas-next-costs = 新しいゲームのベットは<strong>{ MONEY($bet) }</strong>です。
vegas-next-too-dear = 残高は{ MONEY($balance) }になり、次のベット<strong>{ MONEY($bet) }</strong>には足りません。
vegas-end-certain = お待ちください。このゲームはクリア確定です。
vegas-end-waits = 接続が戻れば終了できます。
vegas-can-go-up = あと{ $cards }枚を組札に移せます。
vegas-can-go-up-for = あと{ $cards }枚を組札に移せます。配当が{ MONEY($more) }増えます。
vegas-send-up = 組札に移して終了
vegas-short =
    { $back ->
        [most] 半分以上戻りました
        [little] 少し戻りました
       *[nothing] 配当なし
    }
vegas-next-bet = 次のベット
vegas-bet-of = ベット { MONEY($bet) }
vegas-offer-flip = カードを自動でめくりますか？
vegas-offer-flip-note = 手間は省けますが、カードがめくれた手は戻せなくなります。
