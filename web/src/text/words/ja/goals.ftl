cause-just_win = クリアする
cause-win_in_moves = { $most }手以内でクリアする
cause-win_with_points = { $least }ポイント以上でクリアする
cause-win_in_passes = 山札{ $most }周以内でクリアする
cause-win_with_stock = 山札を{ $least }枚残してクリアする
cause-make_run = { $least }枚連続で取る
cause-clear_peak =
    { $by_move }手以内に{ $peak ->
        [1] 左
        [2] 中央
       *[3] 右
    }のピークを崩す
cause-take_rank =
    { $by_move }手以内に{ $rank ->
        [1] A
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] J
        [12] Q
       *[13] K
    }を{ $count }枚取る
cause-raise_rank =
    { $by_move }手以内に{ $rank ->
        [1] A
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] J
        [12] Q
       *[13] K
    }を4枚とも組札に上げる
cause-raise_card = { $by_move }手以内に{ CARD($card) }を組札に上げる
cause-raise_count = { $by_move }手以内に{ $count }枚を組札に上げる
cause-turn_all = { $by_move }手以内に裏向きのカードをすべてめくる
