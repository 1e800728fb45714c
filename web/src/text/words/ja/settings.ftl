settings-title = 設定
settings-large = 大きく見やすく
settings-large-note = 大きな数字と文字、無地のテーブル。
settings-stock-below = 山札を下に置く
settings-stock-below-note = 縦画面で親指が届きやすくなります。
settings-speed = アニメーション
settings-speed-name =
    { $speed ->
        [slow] 遅い
        [fast] 速い
        [off] なし
       *[normal] 標準
    }
settings-left-handed = 左利き用の配置
settings-left-handed-note = テーブルを左右反転します。
settings-sound = サウンド
settings-four-colour = 4色カード
settings-four-colour-note = 4つのマークを色分けします。
settings-auto-flip = カードを自動でめくる
settings-auto-flip-note = カードがめくれた手は戻せません。
settings-auto-safe = 安全なカードを組札へ
settings-auto-safe-note = 場札でもう使わないカードを自動で移します。
settings-klondike-flip = カードを自動でめくる
settings-klondike-safe = 安全なカードを自動で組札へ
settings-ask-marking = 戻すと「アシストあり」になるとき確認
settings-practice = 練習
settings-light = 判定ランプ
settings-light-note = まだクリアできるかを示します。
settings-table = テーブル
settings-back = カードの裏面
settings-look =
    { $name ->
        [emerald] エメラルド
        [midnight] ミッドナイト
        [claret] ワインレッド
        [slate] スレート
        [peaks] 山並み
        [deco] アールデコ
        [lattice] 格子
       *[sunburst] 放射
    }
language-title = 言語
language-of-browser = 自動で選ぶ
language-about = 翻訳は言語モデルによるもので、ネイティブ話者の確認は受けていません。修正や言語の追加については、Jackpeakのソースにある<b>docs/languages.md</b>をご覧ください。
language-failed = その言語を読み込めませんでした。初回はネット接続と、サイトデータを保存できるブラウザーが必要です。
share-title = この配札を共有
share-link = リンク
share-copy = コピー
share-about = 同じカードが最初から配られます。
share-copied = リンクをコピーしました。
share-by-hand = 選択されたリンクをコピーしてください。
share-local = このアドレスはあなたのコンピューターでしか開けません。相手は自分のJackpeakの「練習」ページにリンクを貼り付けて遊べます。
share-number = 配札番号
share-cards = カード
share-form = 形式
share-copy-cards = カードをコピー
share-cards-copied = カードをコピーしました。
share-cards-by-hand = 選択されたカードをコピーしてください。
