ui-close = 閉じる
ui-loading = 読み込み中…
ui-ask-again = もう一度
ui-reload = 再読み込み
ui-go-to-lobby = ロビーへ
ui-page-title = { $title } · Jackpeak
ui-sound-on = サウンドをオン
ui-sound-off = サウンドをオフ
ui-file-ready = 準備完了：タップして保存
ui-went-wrong = 問題が発生しました。もう一度お試しください。
ui-unreachable =
    { DOOR() ->
        [site] 今は実行できません。もう一度お試しください。
       *[program] サーバーに接続できません。
    }
ui-out-of-touch =
    { DOOR() ->
        [site] Jackpeakの読み込みが終わっていません。再試行中…
       *[program] サーバーに接続できません。再試行中…
    }
player-title =
    { $change ->
        [signed-in] ログインしました
        [signed-out] ログアウトしました
        [deleted] データを削除しました
        [loaded] セーブファイルを読み込みました
        [afresh] 初期化しました
        [not-deleted] 削除されていません
        [replaced] 別のプレイヤー
       *[ended] ログインが切れました
    }
player-signed-in = 別のタブでログインしたため、このタブのプレイヤーも切り替わりました。
player-signed-out = 別のタブでログアウトしました。現在は新しいゲストとしてプレイしています。
player-deleted = 別のタブでデータを削除しました。現在は新しいゲストとしてプレイしています。
player-loaded =
    { $elsewhere ->
        [yes] 別のタブでセーブファイルが読み込まれ、その残高とゲームに切り替わりました。
       *[no] セーブファイルの残高とゲームに切り替わりました。
    }
player-afresh =
    { $elsewhere ->
        [yes] 別のタブで初期化しました。以前の残高とゲームは消去されました。
       *[no] 初期化しました。以前の残高とゲームは消去されました。
    }
player-ended = ログインの期限が切れたため、新しいゲストとしてプレイしています。名前をお持ちなら、ログインすると元のゲームに戻れます。
player-not-deleted = このブラウザーはそのプレイヤーとしてログインしていなかったため、データはそのままです。削除するには、もう一度ログインしてください。
player-perhaps-deleted = 接続が切れましたが、データはおそらく削除されています。まだログインできる場合は、削除されていません。
player-replaced = このブラウザーは別のプレイヤーとしてログインしたため、このタブもその残高とゲームに切り替わりました。
player-continue = 続ける
