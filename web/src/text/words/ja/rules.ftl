rules-tripeaks = トライピークスの遊び方
rules-previous = 前のページ
rules-next = 次のページ
rules-play = プレイ
rules-page = { $page }/{ $pages }
rules-clear = 3つの山（ピーク）を崩す
rules-clear-text = 時間内に28枚すべてを捨て札へ移しましょう。取れるのは、上に何も重なっていないカードです。
rules-clear-shows = 3つのピーク。その下に山札、右下に捨て札があります
rules-neighbours = 1つ上か1つ下
rules-neighbours-text = 捨て札の一番上のカードより、数字が1つ上か1つ下のカードを選びます。マークは問いません。できるだけ長く連鎖させましょう。
rules-neighbours-shows = 7の上には6も8も置けます
rules-corner = キングとエースはつながる
rules-corner-text = 10の次はジャック、クイーン、キングです。キングの上にエース、エースの上にキングを置けるので、どちら向きにも続けられます。
rules-corner-shows = クイーン、キング、エース、2の連鎖
rules-uncover = 上の段のカードをめくる
rules-uncover-text = 重なっている2枚がなくなると、裏向きのカードは自動でめくれます。
rules-uncover-shows = 2枚の下にある裏向きのカードと、その2枚がなくなって表向きになったカード
rules-stock = 詰まったら山札をめくる
rules-stock-text = 黄色い矢印を押すと、山札を1枚めくって捨て札に置きます。山札は23枚で、1周だけです。山札も取れるカードもなくなると負けです。
rules-stock-shows = 山札、黄色い矢印のボタン、捨て札
rules-runs = 長い連鎖で高得点
rules-runs-text = 連鎖の1枚目は100点で、山札をめくるまで1枚ごとに200点ずつ上がります。ピークを崩すと、順に500点、1,000点、5,000点が加わります。
rules-runs-shows = 4枚の連鎖で100点、300点、500点、700点
rules-clock = 時間との勝負
rules-clock-text = スコアは2,800点満点で、残り1枚につき100点減ります。同点なら速いほうが上位です。のんびりモードなら制限時間はありません。
rules-clock-shows = 残り3枚ならスコアは2,500
rules-vegas = ジャックポット・ベガスの遊び方
rules-part-stock = 山札
rules-part-waste = 捨て札
rules-part-foundations = 組札
rules-part-tableau = 場札
rules-parts-shows = テーブル。上に裏向きの山札、その隣に捨て札、4つの組札があります。下に7列の場札があります。
rules-up = 組札はマーク別に
rules-up-text = 同じマークをエースからキングまで重ねます。1枚ごとに配当があり、52枚そろえばジャックポットも獲得です。
rules-up-shows = ハートのエース、2、3
rules-down = 場札は赤黒交互に
rules-down-text = 場札は赤と黒を交互に、数字が下がる順に重ねます。重なったカードはまとめて動かせます。空いた列に置けるのはキングだけです。
rules-down-shows = 黒のキング、赤のクイーン、黒のジャック
rules-one-pass = 山札は1周だけ
rules-one-pass-text = 山札を押すと1枚めくれます。使えるのは捨て札の一番上だけです。捨て札は山札に戻せません。
rules-one-pass-shows = 山札と3枚の捨て札
rules-drag = カードはドラッグで動かせます。押すだけでも組札へ移り、組札に置けないときは、置ける列のうち最初の列へ移ります。
rules-flip = 裏向きのカードは押してめくります。めくるまで、その列には何も置けません。
rules-send-safe = テーブルの右クリック、何もない所の長押し、またはSキーで、安全なカードをまとめて組札へ移せます。
rules-back-down = 組札の一番上のカードは場札に戻せますが、その分の配当はなくなります。
rules-undo = 戻せるのは直前の1手だけです。カードをめくった手は戻せません。
rules-how-to-bet = ベットの方法
rules-bet-choose = ゲームの合間に、矢印でベットを決めます。このベットでの配当は1枚{ MONEY($rate) }です。
rules-bet-deal = 「新規」を押すと、残高からベットが引かれ、カードが配られます。
rules-bet-collect = 「終了」を押すと、組札の枚数分の配当が獲得額として支払われます。
rules-pay-table = 配当表
rules-bet = ベット
rules-win-rate = 配当
rules-odds = 確率
rules-play-money = ゲーム内だけのお金です。購入も換金もできません。
rules-cards = { $cards }枚
rules-profit = 11枚目から利益が出ます。52枚そろえば、ベット額にかかわらずジャックポットも全額獲得です。
rules-jackpot-grows = ジャックポットは、ベットのたびに増えます。
rules-jackpot-stands = ジャックポットは、ベットのたびに増え、現在{ MONEY($jackpot) }です。
rules-klondike = { GAME($game) }の遊び方
rules-klondike-up-text = 同じマークをエースからキングまで重ねます。52枚すべてを組札に移せばクリアです。
rules-klondike-draw =
    { $game ->
        [klondike3] 3枚ずつめくる
       *[klondike1] 1枚ずつめくる
    }
rules-klondike-draw-text =
    山札を押すと{ $game ->
        [klondike3] 3
       *[klondike1] 1
    }枚めくれます。使えるのは一番上だけです。{ $passes ->
        [0] 山札は何周でもめくれます。
       *[other] 山札をめくれるのは{ $passes }周までです。
    }
rules-klondike-draw-shows = 回転する矢印のある空の山札と、3枚の捨て札
rules-klondike-flip = 裏向きのカードは、上のカードがなくなるとめくれます。
rules-klondike-undo = 手は何度でも戻せます。練習以外では、新しいカードが見えた手を戻すとアシストとして扱われます。
rules-points-foundation = カードを組札へ
rules-points-foundation-worth = +10
rules-points-tableau = 捨て札から場札へ
rules-points-tableau-worth = +5
rules-points-flip = 場札をめくる
rules-points-flip-worth = +5
rules-points-down = 組札から戻す
rules-points-down-worth = −15
rules-points-turnover =
    { $game ->
        [klondike3] 捨て札を山札に戻す（4回目から）
       *[klondike1] 捨て札を山札に戻す
    }
rules-points-turnover-worth =
    { $game ->
        [klondike3] −20
       *[klondike1] −100
    }
rules-points-about = 得点は0より下がりません。
rules-klondike-odds = ランダムな配札はクリアできないこともあります。{ $deals }回の勝率は、単純な戦法で{ $simple }、コーチで{ $coach }でした。クリアできる配札を選べば、必ずチャンスがあります。
odds-measured = 実測値
odds-simple = 単純な戦法
odds-coach = コーチ
odds-won = 勝率
odds-cards = 組札の枚数
odds-returns = ベット別の回収率
odds-without-jackpot = ジャックポットを除く
odds-with-jackpot = ジャックポットを含む
odds-about = 裏向きのカードを見ずに{ $deals }回遊んだ平均です。回収率100%でベットと同額が戻ります。ジャックポットはどのベットでも同額なので、少額のベットほど効果が大きくなります。
