app-refused = ただいまJackpeakをご利用いただけません
app-no-cookies = あなたのゲームを見分けるためにCookieが必要です。このサイトのCookieを許可して、再読み込みしてください。
app-missing = ページが見つかりません
app-missing-detail = アドレスが間違っている可能性があります。
app-broken = ページを読み込めませんでした
app-broken-detail =
    { DOOR() ->
        [site] ネット接続を確認して、再読み込みしてください。
       *[program] Jackpeakが起動しているか確認して、再読み込みしてください。
    }
screen-main = メイン
screen-play = プレイ
screen-practice = 練習
screen-history = 履歴
screen-statistics = 統計
screen-scores = ランキング
screen-statement = 明細
screen-balance = 残高
screen-account = アカウント
screen-settings = 設定
screen-draw = クロンダイクのめくり枚数
screen-passes = 山札の周回数
screen-any-passes = 周回無制限
screen-deal = 配札の種類
screen-deal-name =
    { $grade ->
        [easy] クリア可能：初級
        [medium] クリア可能：中級
        [hard] クリア可能：上級
       *[none] ランダムな配札
    }
screen-limit = 制限時間
screen-relaxed = のんびり
screen-title = { $title } · Jackpeak
lobby-title = ゲームを選ぶ
lobby-out-of-money = ゲーム内のお金がなくなりました。
lobby-tripeaks = 時間内に3つの山を崩そう
lobby-vegas = 山札は1周。1枚ごとに配当。
lobby-klondike = 定番のソリティアをじっくりと。
lobby-choose-klondike = ゲームの種類を変更
lobby-jackpot = ジャックポット
lobby-play-money = ゲーム内のお金です。購入も換金もできません。
lobby-fair-deals = 公正な配札
lobby-credits = 制作情報
lobby-refill = { MONEY($pence) }を補充
lobby-resume-practice = { GAME($game) }の練習を再開
lobby-waiting = 途中のゲームがあります
lobby-play = プレイ
lobby-resume = 再開
lobby-play-game = { GAME($game) }をプレイ
lobby-resume-game = { GAME($game) }を再開
lobby-play-named = { $name }をプレイ
lobby-resume-named = { $name }を再開
lobby-daily-place = { $players }人中{ PLACE($place) }
lobby-play-daily = { GAME($game) }の今日の一局をプレイ
lobby-winners = ジャックポット獲得者
lobby-won-with-hints = { $day }、ヒントあり
lobby-no-winners = まだいません。ジャックポット・ベガスをクリアすれば、あなたのものです。
welcome-rules = ルール
welcome-scores = ランキング
welcome-play = プレイ
welcome-resume = 再開
welcome-waiting = 途中のゲームがあります
welcome-lobby = ロビー
welcome-practice = 練習
