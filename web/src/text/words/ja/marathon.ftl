### The TriPeaks marathon.

marathon-name = マラソン
marathon-start = スタート
marathon-resume = マラソン：第{ $board }面
marathon-rule-chain = 面を次々にクリア。制限時間はだんだん短くなります。
marathon-rule-bonus = 連鎖に加え、残った山札と時間も得点になります。
marathon-rule-end = どの面も必ず解けます。一度負けたら終了です。
marathon-rules-shows = 制限時間が順に短くなる3つの面
marathon-board = 面
marathon-total = 合計
marathon-spoken = 第{ $board }面。合計{ $points }。
marathon-ends = マラソンは{ $points }点で終了します。
marathon-hint-cost = ヒントを使うと、このマラソン全体がランキングに載りません。
marathon-cleared = 第{ $board }面クリア！
marathon-runs = 連鎖
marathon-stock-bonus = 山札
marathon-next = 第{ $board }面へ：{ $grade }、{ $time }
marathon-boards-cleared = クリアした面
marathon-new-best = 自己ベスト更新！
marathon-best = ベスト：{ $points }
marathon-new = 新しいマラソン
marathon-most-boards = 最多クリア
marathon-history = マラソン 第{ $board }面
