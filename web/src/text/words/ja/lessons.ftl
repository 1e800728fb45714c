cause-draw_misses_run = { CARD($card) }から{ $run }枚続けて取れます。山札をめくるとその機会を逃します。
cause-draw_misses_turn = { CARD($card) }を取るとカードが{ $turned }枚めくれます。山札をめくるとその機会を逃します。
cause-draw_misses_card = { CARD($card) }は、山札を使わずにいま取れます。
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
        [0] { CARD($card) }を取る最後の機会です。つながるカードがもう残っていません。{ CARD($other) }はあとでも取れます。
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
    { CARD($card) }を残しておけば、あとで{ $later }枚の連鎖に使えます。{ $run ->
        [1] いまは続くカードがありません
       *[other] いま取ると{ $run }枚で止まります
    }。
cause-can_wait = { CARD($card) }からの連鎖ではカードがめくれません。残しておけば、まだ見ていない{ $ways }枚をあとの連鎖につなげられます。
cause-draw_buries_up = { CARD($card) }はいま組札に移せます。山札をめくると埋もれます。
cause-draw_buries_build = { CARD($card) }はいま{ CARD($under) }の上に置けます。山札をめくると埋もれます。
cause-draw_buries_king = { CARD($card) }はいま空いた列に置けます。山札をめくると埋もれます。
cause-draw_buries_home = { CARD($card) }は、山札をめくると埋もれます。いま出せば{ CARD($other) }の置き場所ができ、裏向きのカードを1枚めくれます。
cause-draw_buries_two = いま{ CARD($card) }を出せば、その下の{ CARD($under) }も出せます。山札をめくると両方埋もれます。
cause-draw_loses_reach = { CARD($card) }はいま出せますが、次の周では一番上に来ません。
cause-makes_way = { CARD($card) }を動かすと{ CARD($other) }を出せます。山札をめくると、{ CARD($other) }は埋もれてしまいます。
cause-uncover_first = { CARD($card) }を動かすと、裏向きのカードをめくれます。先に山札をめくると、そのカードを見ないうちに{ CARD($other) }が埋もれます。
cause-flip_first = 裏向きの場札は、めくっても損はありません。先に山札をめくると、そのカードを見ないうちに{ CARD($other) }が埋もれます。
cause-uncovers_instead = { CARD($card) }を動かすと裏向きのカードをめくれますが、{ CARD($other) }ではめくれません。
cause-deeper_pile = { CARD($card) }の下には裏向きのカードが{ $down }枚ありますが、{ CARD($other) }の下は{ $other_down }枚だけです。
cause-covers_ready = { CARD($card) }を置くと、組札に移せる{ CARD($under) }をふさいでしまいます。
cause-covers_sooner = { CARD($card) }を置くと、先に組札へ移せそうな{ CARD($under) }をふさいでしまいます。
cause-takes_home = { CARD($card) }を置くと、{ CARD($other) }の唯一の置き場所がなくなります。
cause-takes_space = { CARD($card) }を置くと、{ CARD($other) }に必要な唯一の空き列がなくなります。
cause-empties_for_nothing = { CARD($card) }を動かすと{ CARD($under) }をふさぎます。列は空きますが、置くキングがありません。
cause-keeps_home = { CARD($card) }を場札に残せば、{ CARD($other) }の置き場所になります。
cause-keeps_home_for_unseen =
    { CARD($card) }を場札に残せば、{ $colour ->
        [red] 赤
       *[black] 黒
    }の{ RANK($rank) }の置き場所になります。
cause-may_be_home = { CARD($other) }にはまだ置き場所が必要です。{ CARD($card) }を組札に移さなければ、その置き場所になります。
cause-comes_round = { CARD($card) }は次の周でも出ます。いま置くと{ CARD($under) }をふさぐだけで、場札の役に立ちません。
cause-shifts_stock = { CARD($card) }を使うと山札の順がずれて、{ CARD($other) }が出なくなります。
cause-shifts_unseen = { CARD($card) }を使うと、山札の残り{ $cards }枚を見ないうちに、出る順がずれたままになります。
cause-stock_unseen = 山札には、まだ見ていないカードが{ $cards }枚あります。
cause-better_odds = 決め手となる1枚はありませんが、あらゆる展開を考えるとこの手が有利です。
chances-win = 勝率{ $percent }
chances-cards = { $cards }枚
chances-beside =
    { $rival ->
        [draw] 見込み：{ $better }（山札をめくると{ $worse }）
       *[card] 見込み：{ $better }（{ CARD($card) }なら{ $worse }）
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
