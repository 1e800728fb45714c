coach-measure =
    { $measure ->
        [points] 連鎖得点
        [moves] 手数
       *[cards] 枚数
    }
coach-you = あなた
coach-name = コーチ
coach-best =
    { $exact ->
        [no] 判明した最善
       *[yes] 最善
    }
coach-standing =
    { $standing ->
        [ahead] コーチに勝ちました。
        [level] コーチと引き分けです。
       *[behind] コーチに負けました。
    }

coach-line =
    { $whose ->
        [best] 最善手順
       *[coach] コーチの手順
    }
coach-line-found = 見つかった最善手順
coach-line-parts = { $move }手目からあなたの手順と分かれます。
coach-line-same = あなたも同じ手を選びました。
coach-line-gone = 以前のコーチがプレイしたゲームのため、表示できません。
coach-line-decline = やめる
coach-line-agree = 見る
coach-line-play =
    { $playing ->
        [yes] 一時停止
       *[no] 再生
    }
coach-line-leave = 自分のゲームに戻る

coach-record = コーチとの対戦成績
coach-record-empty = 手助けなしでゲームを終えると、コーチが同じ配札をプレイします。
coach-tally =
    { $standing ->
        [ahead] 勝ち
        [level] 引き分け
       *[behind] 負け
    }
coach-latest = 最近のゲーム（古い順）
coach-strip = 最近のゲーム：{ $ahead }勝{ $level }分{ $behind }敗。
coach-trend =
    { $way ->
        [up] 直近{ $games }回のうち{ $now }回、コーチと互角以上でした。その前の{ $before }回から増えています。
        [down] 直近{ $games }回のうち{ $now }回、コーチと互角以上でした。その前の{ $before }回から減っています。
       *[same] 直近{ $games }回のうち{ $now }回、コーチと互角以上でした。その前と同じです。
    }
