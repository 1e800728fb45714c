site-offer-close = 閉じる
site-keep-title = ゲームの記録を守る
site-keep-installable = ブラウザーが記録を消すことがあります。インストールして消えにくくするか、コピーを保存してください。
site-keep-by-menu = ブラウザーが記録を消すことがあります。できればブラウザーのメニューからJackpeakをインストールし、コピーも保存してください。設定から読み込めます。
site-keep-apple = ホーム画面から遊ばない場合、Safariは7日間使わないと記録を消します。コピーを保存し、「共有」から「ホーム画面に追加」を選んでください。追加直後は記録が空なので、設定からコピーを読み込みます。
site-keep-installed = 記録はこの端末にだけ保存されます。保存したコピーは、この端末でもほかの端末でも設定から読み込めます。
site-keep-install = インストール
site-keep-save = コピーを保存
site-update-title = 新しいバージョンがあります
site-update-keeps = ゲームと残高はそのまま残ります。
site-update-other-tabs = ほかのタブやウィンドウでJackpeakが開いています。先にそちらを閉じてください。
site-update-now = 更新
site-storage-failed = 記録にアクセスできません。再試行中…
site-not-downloaded = この部分はまだ端末に保存されていません。オンラインでもう一度お試しください。
site-erased-title = 記録が消えました
site-erased = ブラウザーから残高とゲームの記録が失われました。ファイルに保存してあれば、読み込むと元に戻せます。
site-lasting =
    { $lasting ->
        [yes] データを消去しない限り、ブラウザーは記録を残します。
       *[no] ブラウザーが記録を消すことがあります。ときどきファイルに保存してください。
    }
site-offline =
    { $state ->
        [ready] オフラインでも遊べます。
        [never] ここではオンラインのときだけ遊べます。
       *[storing] まだオフラインでは遊べません。しばらくオンラインのままにしてください。
    }
