unknown-cause = 実行できませんでした（{ $code }）。
cause-already_won = このゲームはクリア済みです。
cause-not_in_this_game = { GAME($game) }にその手はありません。
cause-stock_finished = 山札はもうめくり直せません。
cause-not_in_play = { CARD($card) }は表向きで場に出ていません。
cause-not_neighbour = { CARD($card) }は{ CARD($waste) }の1つ上でも1つ下でもありません。
cause-under_waste = 捨て札は一番上のカードしか動かせません。
cause-under_foundation = 組札は一番上のカードしか動かせません。
cause-covered = 先に{ CARD($card) }の上のカードをどけてください。
cause-already_there = { CARD($card) }はすでにそこにあります。
cause-out_of_turn = { SUIT($suit) }の組札に次に置けるのは{ RANK($rank) }です。
cause-needs_king = 空いた列に置けるのはキングだけです。
cause-needs_flip = 先に{ $pile }列目の一番上のカードをめくってください。
cause-does_not_build =
    { CARD($top) }の上に置けるのは{ $colour ->
        [red] 赤
       *[black] 黒
    }の{ RANK($rank) }だけです。
cause-ace_takes_nothing = エースの上には何も置けません。
cause-not_in_klondike = クロンダイクにその手はありません。
cause-nothing_to_draw = 山札も捨て札も空です。
cause-nothing_to_flip = { $pile }列目の一番上に裏向きのカードはありません。
cause-cards_unnamed = 先に表向きのカードを指定してください。
cause-best_over_guesses = 捨て札が全部は分からないなら、この手がおすすめです。
cause-card_twice = { CARD($card) }が場に2枚あります。
cause-on_foundation_too = { CARD($card) }は組札にあるため、ほかの場所には置けません。
cause-broken_run = { $pile }列目で、{ CARD($card) }は{ CARD($under) }の上に置けません。赤と黒を交互に、数字が下がる順に重ねます。
cause-too_many_face_down =
    { $most ->
        [0] { $pile }列目に裏向きのカードは配られません。
       *[other] { $pile }列目に配られる裏向きのカードは{ $most }枚だけです。
    }
cause-pile_too_long = { $pile }列目の表向きのカードが、キングからエースまでの枚数を超えています。
cause-foundation_too_high = { SUIT($suit) }の組札が13枚を超えています。
cause-too_few_cards = 場のカードは52枚中{ $count }枚で、{ $by }枚足りません。
cause-too_many_cards = 場のカードは{ $count }枚で、{ $by }枚多すぎます。
cause-too_many_to_draw = 場にないカードが{ $count }枚になりますが、山札に配られるのは{ $most }枚だけです。
cause-covered_card_gone = 上に別のカードが重なっているカードは、取ったことにできません。
cause-wrong_layout = このゲームの盤面ではありません。
cause-not_a_table = その文字列はこのゲームの盤面ではありません。
cause-table_is_won = その盤面はクリア済みで、動かすカードがありません。
cause-impossible_table = { $why }
cause-cards_unknown = 解析にはすべてのカードの指定が必要ですが、{ $count }枚が不明です。
cause-not_a_card = 「{ $text }」はカードではありません。7HやTSのように書いてください。
cause-not_a_move = 「{ $text }」は手として読めません。
cause-not_a_pile = 「{ $text }」は置き場所として読めません。
cause-not_a_deal_number = 「{ $text }」は配札番号ではありません。1から{ $most }までの整数を入力してください。
cause-not_a_game = 「{ $text }」というゲームはありません。
cause-not_a_server_seed = サーバーのシードが16進数64桁ではありません。
cause-not_a_commitment = ハッシュ値が16進数64桁ではありません。
cause-seed_too_long = シードは{ $most }バイトまでですが、これは{ $bytes }バイトあります。
cause-not_a_deck =
    { $count ->
        [52] 配札には52枚のカードが1枚ずつ必要です。
       *[other] 配札は52枚ですが、これは{ $count }枚です。
    }
deck-repeated = { $card }が{ $times }回出てきます。
deck-missing = { $cards }がありません。
deck-missing-many = { $count }枚足りません。
cause-unknown_form = Jackpeakが対応していない形式です。読めるのは、SolvitaireとlonelybotのJSON、PySolFC・Klondike-Solver・MinimalKlondike・sigoden/klondikeの盤面、Klondike-Solverの156桁の数字、トライピークスの配置図、列ごとまたは配る順の52枚です。ほかのプログラムのカードを1行に並べると、別の配札として読まれることがあります。
cause-no_deals = 配札が見つかりません。読めるのは、SolvitaireとlonelybotのJSON、PySolFC・Klondike-Solver・MinimalKlondike・sigoden/klondikeの盤面、Klondike-Solverの156桁の数字、トライピークスの配置図、列ごとまたは配る順の52枚です。
cause-several_deals = 配札が複数あります。1行に1つずつ書いてください。
cause-form_of_other_game =
    { $form ->
        [picture] これはトライピークスの配置図です。先にそのゲームを選んでください。
       *[other] これはクロンダイクかジャックポット・ベガスの配札です。先にどちらかを選んでください。
    }
cause-lists_without_keys = リストに名前がないため、山札をどちらの端からめくるのか分かりません。プログラムが書き出したファイルをそのまま使ってください。
cause-broken_json = JSONの{ $line }行目が壊れているか、カードのリストになっていません。
cause-joined_board = このPySolFCの盤面は改行が失われています。1行に1列ずつ、元のまま入力してください。
cause-card_count = 配札は不明なカードを含めて52枚ですが、これは{ $count }枚です。
cause-pile_count = 場札は7列ですが、これは{ $count }列です。
cause-face_down_on_top = { $pile }列目で、表向きのカードの上に裏向きのカードがあります。
cause-digit_count = 数字の配札は1枚3桁で156桁ですが、これは{ $count }桁です。
cause-not_card_digits = { $text }はカードではありません。01から13の数字に続けて、1から4のマークを書きます。
cause-picture_stock = トライピークスの配置図では、ピークの下に捨て札1枚、続けて山札23枚を書きます。
cause-green_felt_number = Green Feltのゲーム番号は読めません。カードを貼り付けるか、「ほかのゲームの相談」で盤面を入力してください。
cause-columns_out_of_line = この盤面は列の空白が失われています。見出しの文字も含めて、元のまま貼り付けてください。
cause-unplayable_move = { $text }は、この配札では指せない手です。
cause-passed_over = この文には配札がないため、読み飛ばしました。
cause-deal_in_comment = コメントなので、この配札は読み飛ばしました。
cause-other_draw = この文は{ $draw }枚めくり用ですが、別のゲームが選ばれています。
cause-line_too_long = { $line }行目は配札としては長すぎます。
cause-too_many_bad_lines = 配札でない行が{ $most }行続いたため、読み込みを中止しました。
cause-too_many_empty_lines = 空行が{ $most }行あったため、読み込みを中止しました。
cause-nothing_to_undo = 戻せる手がありません。
cause-undo_too_far = 戻せるのは直前の1手だけです。カードをめくった手は戻せません。
cause-no_undo = トライピークスで手を戻せるのは練習のときだけです。
cause-too_many_steps = 1ゲームの操作は{ $most }回までです。このゲームを終了してください。
cause-stale_step = ゲームはすでに先へ進んでいます。
cause-paused = 一時停止中です。
cause-game_over = ゲームは終了しています。
cause-not_over = ゲームはまだ終わっていません。
cause-no_such_bet = { MONEY($pence) }というベットはありません。
cause-no_such_limit = 制限時間は1秒から{ $most }秒までです。{ $seconds }秒にはできません。
cause-no_such_amount = 金額はポンドで0.01から1,000,000までです（例：100、2.50）。
cause-low_balance = ベット{ MONEY($bet) }が残高{ MONEY($balance) }を超えています。
cause-refill_not_needed = 補充できるのは最低ベットに足りないときだけです。残高は{ MONEY($balance) }です。
cause-no_player = ログインしていません。
cause-no_game = そのゲームは見つかりません。
cause-unfinished_game = 先に途中の{ GAME($game) }を終えてください。
cause-stale_commitment = その間に別のゲームが配られました。もう一度お試しください。
cause-key_reused = 行き違いがありました。もう一度お試しください。
cause-bad_key = 問題が起きました。ページを再読み込みしてお試しください。
cause-practice_only = 練習でのみ使えます。
cause-not_relaxable = のんびりモードにできるのは、制限時間なしのトライピークスだけです。
cause-no_puzzle = その手に問題は用意されていません。
cause-no_chores = 組札があるのはジャックポット・ベガスとクロンダイクだけです。
cause-takes_no_limit = { GAME($game) }に制限時間はありません。
cause-takes_no_bet = { GAME($game) }にベットはありません。
cause-takes_no_passes = { GAME($game) }では周回数を選べません。
cause-passes_not_offered = { $passes }周のクロンダイクは選べません。
cause-daily_takes_no_passes = 「今日の一局」に周回数の制限はありません。
cause-passes_twice = ゲーム名と周回数が合っていません。
cause-never_winnable = { GAME($game) }の配札はいつもランダムです。
cause-winnable_practice = 記録に残るクリア可能なゲームか、練習のどちらかを選んでください。
cause-not_a_marathon = マラソンはトライピークス専用で、配札と制限時間は自動で決まります。
cause-retry_of_other_game = それは{ GAME($game) }のゲームではありません。
cause-no_such_grade = 難易度は初級、中級、上級のいずれかです。
cause-not_a_date = その日付に「今日の一局」はありません。
cause-day_not_begun = その日はまだ来ていません。端末の日付を確認してください。
cause-page_size = 1ページは{ $most }行までです。
cause-no_winnable_deal = クリアできる配札が時間内に見つかりませんでした。もう一度お試しください。
cause-game_damaged = このゲームは壊れています。途中だった場合、ベットは残高に戻っています。
cause-hints_off = ここでは、ベットのあるゲームでヒントは使えません。
cause-busy = サーバーが混み合っています。少し待ってからお試しください。
cause-search_failed = うまくいきませんでした。もう一度お試しください。
cause-disk_full =
    { DOOR() ->
        [site] ブラウザーの空き容量がなく、保存できませんでした。端末の空きを増やしてからお試しください。
       *[program] ディスクがいっぱいです。何も変更されていません。
    }
cause-damaged = 保存されたゲームが壊れています。何も変更されていません。
cause-unavailable = 現在、ゲームの記録にアクセスできません。
cause-storage_forbidden = このブラウザーではゲームを保存できません。サイトデータの保存を許可するか、プライベートブラウズを終了してください。
cause-data_too_new = ゲームは新しいバージョンのJackpeakで保存されているため、そのまま残してあります。再読み込みして更新してください。
cause-malformed = 問題が起きました。ページを再読み込みしてお試しください。
cause-not_found = このアドレスには何もありません。
cause-wrong_method = 問題が起きました。ページを再読み込みしてお試しください。
cause-too_large = 大きすぎて送信できません。
cause-too_slow = 送信に時間がかかりすぎました。もう一度お試しください。
cause-foreign = このアドレスではJackpeakを遊べません。
cause-other_user = これは、このコンピューターの別のユーザーのゲームです。ご自分でJackpeakを起動して遊んでください。
cause-needs_https = Jackpeakは { $url } で開いてください。
cause-rate_limited = 操作が多すぎます。{ $seconds }秒後にお試しください。
cause-too_many_searches = コーチはひと休み中です。少し待ってからお試しください。
cause-too_many_connections = ただいまアクセスが集中しています。少し待ってからお試しください。
cause-no_accounts = このJackpeakは1人用で、アカウントはありません。
cause-other_player = このブラウザーには別の人がログインしているため、何も行いませんでした。
cause-name_taken = その名前はすでに使われています。
cause-name_looks_alike = その名前は、すでに使われている「{ $name }」と見分けがつきません。
cause-already_named = すでに名前があります。
cause-wrong_password = 名前またはパスワードが違います。
cause-name_length = 名前は{ $least }文字から{ $most }文字までです。
cause-password_length = パスワードは{ $least }文字から{ $most }文字までです。
cause-name_invisible = 名前に見えない文字は使えません。
cause-name_reserved = その名前は使えません。別の名前を選んでください。
cause-name_no_letter = 名前には文字か数字が必要です。
cause-not_named = 先に名前とパスワードを保存してください。
cause-not_your_password = パスワードが違います。
cause-bad_link = このログイン用リンクは使用済みか期限切れです。新しいリンクを発行してもらってください。
cause-save_too_large = Jackpeakのセーブファイルにしては大きすぎます。何も変更されていません。
cause-save_too_new = 新しいバージョンのJackpeakで保存されたファイルです。更新してから読み込んでください。何も変更されていません。
cause-not_a_save = Jackpeakのセーブファイルではありません。何も変更されていません。
cause-save_damaged = セーブファイルが壊れています。何も変更されていません。
cause-shared_house = 共有サーバーでは、ファイルの読み込みや初期化はできません。
cause-moves_without_digits = -M のあとの手は、同じコマンドラインに配札の数字があるときだけ実行できます。
