cause-commitment_holds = ディーラーのシードはハッシュ値と一致します。
cause-shuffle_holds = 2つのシードからこの配札になります。
cause-moves_hold = すべての手がルールどおりで、結果は{ $cards }枚です。
cause-no_money_moved = ベットも配当もありません。
cause-pay_holds = 配当は正しい額です（{ $cards } × { MONEY($rate) } = { MONEY($due) }）。
cause-pay_and_jackpot_hold = 配当は正しい額で（{ $cards } × { MONEY($rate) } = { MONEY($due) }）、クリアによりジャックポットも獲得しています。
cause-field_missing = レシートに「{ $field }」がありません。
cause-field_unreadable = レシートの「{ $field }」を読めません。{ $why }
cause-commitment_differs = ハッシュ値が、この配札を作ったシードのものではありません。
cause-seed_differs = ディーラーのシードがハッシュ値と一致しません。
cause-shuffle_differs = 配札の{ $place }枚目は{ CARD($dealt) }ですが、2つのシードからは{ CARD($made) }になります。
cause-staked_shuffle_picked = レシートでは選ばれた配札ですが、賭けるゲームは必ずランダムに配られます。
cause-passes_differ = このゲームに{ $passes }周の制限は付けられません。
cause-move_unreadable = { $number }手目を読めません。{ $why }
cause-move_illegal = { $number }手目はルール違反です。{ $why }
cause-cards_differ = レシートでは{ $claimed }枚ですが、手順どおりなら{ $cards }枚です。
cause-points_differ = レシートでは{ $claimed }点ですが、手順どおりなら{ $points }点です。
cause-money_outside_vegas = レシートに金額がありますが、このゲームでお金は使いません。
cause-bet_refused = ベットが正しくありません。{ $why }
cause-pay_differs = レシートの配当は{ MONEY($paid) }ですが、このベットでは{ $cards } × { MONEY($rate) } = { MONEY($due) }です。
cause-jackpot_for_loss = レシートにジャックポット{ MONEY($jackpot) }とありますが、クリアしていません。
cause-no_jackpot_for_win = クリアしているのに、レシートのジャックポットは{ MONEY($jackpot) }です。
cause-commitment_shown_first = このハッシュ値が配る前に示されたかどうかは、あなたにしか分かりません。
cause-practice_shuffle = 練習の配札は選ばれたもので秘密ではないため、検証するシャッフルはありません。
cause-shuffle_picked = ディーラーはこのシードのシャッフル{ $index }番を選びました。この難易度で最初のクリア可能な配札かどうかは確認できません。
cause-moves_as_played = 同じスコアになる別の正しい手順でも検証に通ります。
cause-cards_not_stated = レシートに獲得枚数の記載がありません。
cause-bet_without_cards = 組札が0枚ならどのベットでも配当はないため、ベット{ MONEY($bet) }はレシートの記載でしか分かりません。
cause-jackpot_size = ジャックポットが{ MONEY($jackpot) }だったことは、ディーラーの台帳でしか確認できません。
