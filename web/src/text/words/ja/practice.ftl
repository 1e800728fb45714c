practice-title = 練習
practice-about = 何度でも戻せます。練習は残高にも記録にも影響しません。
practice-clock = 制限時間
practice-no-clock = 制限なし
practice-game = ゲーム
practice-resume = 再開
practice-link-no-game = Jackpeakのゲームのリンクではありません。
practice-winnable = クリアできる配札
practice-winnable-about = どれも必ずクリアできます。
practice-easy-about = 勝ちやすい
practice-medium-about = 慎重に
practice-hard-about = 難関
practice-own = 配札を選ぶ
practice-number = 配札番号
practice-deal = 配る
practice-deal-number = この番号で配る
practice-paste = 配札を貼り付ける
practice-cards = 52枚のカード、共有リンク、ほかのプログラムの配札
practice-order =
    { $order ->
        [peaks] 頂上から1段ずつ書き、次に捨て札、最後に山札（めくる順）を続けます。
        [rows] 手で配るときのように各列1枚ずつ順に書き、最後に山札（めくる順）を続けます。
       *[piles] 左から1列ずつ、底のカードから順に書き、最後に山札（めくる順）を続けます。
    }
practice-order-choice = カードの順序
practice-by-piles = 列ごと
practice-by-rows = 配る順
practice-open-file = 配札ファイルを開く
practice-preview = 配札のプレビュー
practice-read-as =
    { $unknown ->
        [0] 形式：{ $form }。
       *[other] 形式：{ $form }。不明なカード：{ $unknown }枚。
    }
practice-at-line = { $line }行目：{ $why }
practice-previous = 前の配札
practice-next = 次の配札
practice-one-of =
    { $more ->
        [yes] 最初の{ $count }件中{ $number }件目
       *[no] { $count }件中{ $number }件目
    }
practice-deal-cards = このカードで配る
practice-too-long = 配札としては長すぎます。52枚のカードか共有リンクを貼り付けてください。
practice-link-refused = 共有された配札を開けません。
practice-unfinished = { GAME($game) }の練習が途中です。新しく始めると、この練習は終了します。
practice-streak = 連続：{ $days }日
practice-best-streak = 最長：{ $days }日
calendar-previous = 前の月
calendar-next = 次の月
calendar-day =
    { $result ->
        [won] { $day }、{ $stars }
        [tried] { $day }、挑戦済み
       *[none] { $day }
    }
begun-title = 練習を終了しますか？
begun-detail = { GAME($game) }（{ $name }）が途中です。新しく始めると、この練習は終了します。
begun-first-attempt = ランキングに載るのは、この1回目の挑戦だけです。
begun-replace = 終了して配る
begun-counted-title = 途中のゲームを終了しますか？
begun-counted-detail = 負けとして記録されます。
begun-clock-title = この配札はプレイ中です
begun-clock-detail = ゲームの途中で制限時間は変えられません。
begun-with-clock = { $limit }で最初から
begun-without-clock = 制限なしで最初から
begun-resume = 再開する
