cause-draw_misses_run = めくるのはまだです。{ CARD($card) }から{ $run }枚続けて取れます。
cause-draw_misses_turn = 山札はまだです。{ CARD($card) }を取るとカードが{ $turned }枚めくれます。
cause-draw_misses_card = 先に{ CARD($card) }を取って、山札を節約しましょう。
cause-longer_run =
    { CARD($card) }からは{ $run }枚続けて取れますが、{ $other_run ->
        [1] { CARD($other) }に続く表向きのカードはありません
       *[other] { CARD($other) }からは{ $other_run }枚だけです
    }。
cause-turns_more =
    { CARD($card) }を取ると{ $turned }枚めくれますが、{ CARD($other) }では{ $other_turned ->
        [0] 1枚もめくれません
       *[other] 1枚だけです
    }。
cause-run_turns_more =
    { CARD($card) }からの連鎖では{ $turned }枚めくれますが、{ CARD($other) }からでは{ $other_turned ->
        [0] 1枚もめくれません
       *[other] { $other_turned }枚だけです
    }。
cause-harder_to_take =
    { $ways ->
        [0] { CARD($card) }を取る最後の機会です。{ CARD($other) }はあとでも取れます。
       *[other] { CARD($card) }につながるカードは残り{ $ways }枚だけですが、{ CARD($other) }には{ $other_ways }枚あります。
    }
cause-more_to_follow =
    まだ見ていないカードのうち、めくれれば{ CARD($card) }に続けて取れるものは{ $ways }枚あります。{ CARD($other) }の場合は{ $other_ways ->
        [0] 1枚もありません
       *[other] { $other_ways }枚だけです
    }。
cause-holds_down_more =
    { CARD($card) }は裏向きのカードを{ $cards }枚ふさいでいますが、{ CARD($other) }は{ $other_cards ->
        [0] 1枚もふさいでいません
       *[other] { $other_cards }枚だけです
    }。
cause-loosens_more =
    { CARD($card) }を取ると、あと1手でめくれるカードが{ $cards }枚できますが、{ CARD($other) }では{ $other_cards ->
        [0] 1枚もできません
       *[other] { $other_cards }枚だけです
    }。
cause-leaves_more_draws =
    { CARD($card) }を取ったあとなら、新しい連鎖のきっかけになるカードが、まだ見ていない中に{ $ways }枚あります。{ CARD($other) }のあとでは{ $other_ways ->
        [0] 1枚もありません
       *[other] { $other_ways }枚だけです
    }。
cause-keeps_for_run =
    { CARD($card) }を残しておきましょう。あとで{ $later }枚の連鎖に使えるかもしれません。{ $run ->
        [1] いまは続くカードがありません
       *[other] いま取ると{ $run }枚で止まります
    }。
cause-can_wait = { CARD($card) }は残しておきましょう。いまは何もめくれず、あとでつながるカードが{ $ways }枚隠れています。
cause-draw_buries_up = 埋もれる前に、{ CARD($card) }を組札に移しましょう。
cause-draw_buries_build = 埋もれる前に、{ CARD($card) }を{ CARD($under) }の上に置きましょう。
cause-draw_buries_king = 埋もれる前に、{ CARD($card) }を空いた列に置きましょう。
cause-draw_buries_home = 先に{ CARD($card) }を出しましょう。その上に{ CARD($other) }を置けば、1枚めくれます。
cause-draw_buries_two = 埋もれる前に、{ CARD($card) }と{ CARD($under) }を続けて出しましょう。
cause-draw_loses_reach = { CARD($card) }はいま出しましょう。次の周では一番上に来ません。
cause-makes_way = { CARD($other) }が埋もれる前に、{ CARD($card) }を動かして場所を作りましょう。
cause-uncover_first = { CARD($other) }が埋もれる前に、{ CARD($card) }を動かして下を見ましょう。
cause-flip_first = { CARD($other) }が埋もれる前に、裏向きの場札をめくりましょう。
cause-uncovers_instead = { CARD($card) }を動かすと裏向きのカードをめくれますが、{ CARD($other) }ではめくれません。
cause-deeper_pile = { CARD($card) }の下には裏向きのカードが{ $down }枚ありますが、{ CARD($other) }の下は{ $other_down }枚だけです。
cause-covers_ready = { CARD($under) }は組札に移せるので、{ CARD($card) }でふさがないようにしましょう。
cause-covers_sooner = { CARD($under) }のほうが組札に近いので、{ CARD($card) }でふさがないようにしましょう。
cause-takes_home = { CARD($under) }は、{ CARD($other) }のために空けておきましょう。
cause-takes_space = 空いた列は、{ CARD($card) }ではなく{ CARD($other) }のために取っておきましょう。
cause-empties_for_nothing = 空き列を待つキングがないので、{ CARD($card) }を{ CARD($under) }に重ねるのはやめましょう。
cause-keeps_home = { CARD($card) }は、{ CARD($other) }のために場札に残しましょう。
cause-keeps_home_for_unseen =
    { CARD($card) }は、{ $colour ->
        [red] 赤
       *[black] 黒
    }の{ RANK($rank) }のために場札に残しましょう。
cause-may_be_home = { CARD($card) }はまだ組札に移さないでおきましょう。{ CARD($other) }の置き場所が必要です。
cause-comes_round = { CARD($card) }は次の周まで待ちましょう。いまは{ CARD($under) }をふさぐだけです。
cause-shifts_stock = { CARD($card) }はまだ使わないでおきましょう。{ CARD($other) }が出なくなります。
cause-shifts_unseen = 先に山札の残り{ $cards }枚を見ましょう。{ CARD($card) }を使うと、出るカードが変わります。
cause-stock_unseen = 山札には、まだ見ていないカードが{ $cards }枚あります。
cause-better_odds = 平均すると、この手のほうがうまくいきます。
chances-win = 勝率{ $percent }
chances-cards = 平均{ $cards }枚
chances-beside =
    { $rival ->
        [draw] この手なら{ $better }（山札をめくると{ $worse }）
       *[card] この手なら{ $better }（{ CARD($card) }なら{ $worse }）
    }
mistake-name =
    { $kind ->
        [missed_card] カードを見落とした
        [short_run] 短い連鎖を選んだ
        [left_covered] 裏向きのカードを残した
        [spent_card] カードを早く使いすぎた
        [up_too_soon] 組札へ早く移しすぎた
        [blocked] ほかのカードをふさいだ
        [stock_order] 山札の順を崩した
        [stopped_early] 早くやめすぎた
       *[other] 僅差の判断
    }
mistake-advice =
    { $kind ->
        [missed_card] 山札をめくる前に、出せるカードがないかもう一度見ましょう。
        [short_run] 2枚取れるときは、それぞれ何枚続くか数えてから選びましょう。
        [left_covered] カードがめくれる手や、裏向きのカードが多い所を崩す手を優先しましょう。
        [spent_card] 取りにくいカードを先に取り、つなぎになるカードは残しましょう。
        [up_too_soon] 組札に移す前に、その上に重ねたいカードが残っていないか考えましょう。
        [blocked] 重ねる前に、下になるカードにほかの使い道がないか、組札に移せないかを考えましょう。
        [stock_order] 捨て札から1枚出すたびに、次の周で出るカードが変わります。
        [stopped_early] 終了する前に、山札を一巡し、すべての列を見直しましょう。
       *[other] 共通の原因はありません。振り返りで見込みを比べてみましょう。
    }
