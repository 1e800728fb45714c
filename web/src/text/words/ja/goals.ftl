cause-just_win = クリアする
cause-win_in_moves = { $most }手以内でクリアする
cause-win_with_points = { $least }ポイント以上でクリアする
cause-win_in_passes = 山札{ $most }周以内でクリアする
cause-win_with_stock = 山札を{ $least }枚残してクリアする
cause-make_run = { $least }連鎖する
cause-clear_peak =
    { $by_move }手以内に{ $peak ->
        [1] 左
        [2] 中央
       *[3] 右
    }のピークを崩す
cause-take_rank = { $by_move }手以内に{ RANKS($rank) }を{ $count }枚取る
cause-raise_rank = { $by_move }手以内に{ RANKS($rank) }を4枚とも組札に上げる
cause-raise_card = { $by_move }手以内に{ CARD($card) }を組札に上げる
cause-raise_count = { $by_move }手以内に{ $count }枚を組札に上げる
cause-turn_all = { $by_move }手以内に裏向きのカードをすべてめくる
