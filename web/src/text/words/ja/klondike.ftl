klondike-points = 得点
klondike-time = 時間
klondike-moves = 手数
klondike-passes = 山札の周回数
klondike-felt = クロンダイク
klondike-felt-draw =
    { $game ->
        [klondike3] 3枚めくり
       *[klondike1] 1枚めくり
    }
klondike-figures = 得点{ $points }、手数{ $moves }、時間{ $time }。
klondike-counts-as-lost = このゲームは負けになります。
klondike-undo-title = 「アシストあり」にして戻しますか？
klondike-undo-cost = その手で新しいカードが見えました。戻すとこのゲームは「アシストあり」になります。履歴と統計には、その印を付けて記録されます。
klondike-undo-ask = ゲームごとに確認する
klondike-undo-anyway = それでも戻す
