settings-title = 設定
settings-large = 大きく見やすく
settings-large-note = カードと文字を大きく、背景は無地に。
settings-stock-below = 山札を下に置く
settings-stock-below-note = 縦向きの画面のとき。
settings-speed = アニメーション
settings-speed-name =
    { $speed ->
        [slow] 遅い
        [fast] 速い
        [off] なし
       *[normal] 標準
    }
settings-left-handed = 左利き用の配置
settings-sound = サウンド
settings-play = 操作
settings-tap-to-place = カード、移動先の順にタップ
settings-four-colour = 4色カード
settings-auto-flip = カードを自動でめくる
settings-auto-safe = 安全なカードを自動で組札へ
settings-klondike-figures = 得点と時間を表示
settings-warn-undo = 「戻す」がアシストになるときに確認
settings-table = テーブル
settings-back = カードの裏面
settings-faces = カードの表面
settings-faces-name =
    { $faces ->
        [picture] 絵柄
        [clear] くっきり
       *[auto] 自動
    }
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
share-about = 開いた人に同じカードが配られます。
share-copied = リンクをコピーしました。
share-by-hand = 選択されたリンクをコピーしてください。
share-local = このアドレスはあなたのコンピューターでしか開けません。相手は自分のJackpeakの「練習」ページにリンクを貼り付けて遊べます。
share-more = ほかの共有方法
share-number = 配札番号
share-cards = カード
share-form = 形式
share-copy-cards = カードをコピー
share-cards-copied = カードをコピーしました。
share-cards-by-hand = 選択されたカードをコピーしてください。
