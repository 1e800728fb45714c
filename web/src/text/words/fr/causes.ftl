unknown-cause = Cela n’a pas pu être fait ({ $code }).

cause-already_won = La partie est déjà gagnée.
cause-not_in_this_game = Ce coup n’existe pas à { GAME($game) }.
cause-stock_finished = Vous ne pouvez plus repasser la pioche.
cause-not_in_play = { CAPITAL(CARD($card, form: "le")) } n’est pas face visible sur la table.
cause-not_neighbour = { CAPITAL(CARD($card, form: "le")) } ne vaut ni un de plus ni un de moins que { CARD($waste, form: "le") }.
cause-under_waste = Seule la carte du dessus de la défausse peut être déplacée.
cause-under_foundation = Seule la carte du dessus d’une fondation peut être déplacée.
cause-covered = Retirez d’abord les cartes qui couvrent { CARD($card, form: "le") }.
cause-already_there = { CAPITAL(CARD($card, form: "le")) } y est déjà.
cause-out_of_turn = La fondation de { SUIT($suit) } attend { RANK($rank, form: "le") }.
cause-needs_king = Seul un roi peut aller sur une colonne vide.
cause-needs_flip = Retournez d’abord la carte du dessus de la colonne { $pile }.
cause-does_not_build =
    { $colour ->
        [red] { CAPITAL(CARD($top, form: "le")) } n’accepte qu’{ RANK($rank, form: "un") } rouge.
       *[black] { CAPITAL(CARD($top, form: "le")) } n’accepte qu’{ RANK($rank, form: "un") } de couleur noire.
    }
cause-ace_takes_nothing = Aucune carte ne peut aller sur un as.
cause-not_in_klondike = Ce coup n’existe pas au Klondike.
cause-nothing_to_draw = La pioche et la défausse sont vides.
cause-nothing_to_flip = La colonne { $pile } n’a pas de carte cachée sur le dessus.

cause-cards_unnamed =
    { $count ->
        [one] Indiquez d’abord quelle carte est visible.
       *[other] Indiquez d’abord quelles cartes sont visibles.
    }
cause-best_over_guesses = C’est votre meilleure chance sans connaître toute la défausse.
cause-card_twice = { CAPITAL(CARD($card, form: "le")) } est deux fois sur la table.
cause-on_foundation_too = { CAPITAL(CARD($card, form: "le")) } est sur sa fondation, et ne peut donc pas être ailleurs.
cause-broken_run = Dans la colonne { $pile }, { CARD($card, form: "le") } ne peut pas être sur { CARD($under, form: "le") } : les colonnes descendent en alternant les couleurs.
cause-too_many_face_down =
    { $most ->
        [0] La colonne { $pile } ne reçoit aucune carte cachée.
        [one] La colonne { $pile } ne reçoit qu’une carte cachée.
       *[other] La colonne { $pile } ne reçoit que { $most } cartes cachées.
    }
cause-pile_too_long = La colonne { $pile } a plus de cartes visibles qu’une suite du roi à l’as.
cause-foundation_too_high = La fondation de { SUIT($suit) } a plus de 13 cartes.
cause-too_few_cards = La table a { $count } des 52 cartes : il en manque { $by }.
cause-too_many_cards = La table a { $count } cartes, soit { $by } de trop.
cause-too_many_to_draw = Il reste ainsi { $count } cartes hors de la table, mais la pioche n’en reçoit que { $most }.
cause-covered_card_gone = Une carte ne peut pas être partie tant qu’une autre la couvre.
cause-wrong_layout = Ce n’est pas la table de ce jeu.
cause-not_a_table = Ce texte n’est pas une table de ce jeu.
cause-table_is_won = Cette table est déjà gagnée : il n’y a rien à jouer.
cause-impossible_table = { $why }
cause-cards_unknown =
    { $count ->
        [one] Le solveur a besoin de toutes les cartes, et l’une d’elles est inconnue.
       *[other] Le solveur a besoin de toutes les cartes, et { $count } sont inconnues.
    }

cause-not_a_card = « { $text } » n’est pas une carte. Écrivez les cartes comme 7H ou TS.
cause-not_a_move = « { $text } » n’est pas un coup.
cause-not_a_pile = « { $text } » n’est pas une pile.
cause-not_a_deal_number = « { $text } » n’est pas un numéro de donne. Il faut un entier de 1 à { $most }.
cause-not_a_game = « { $text } » n’est pas un de nos jeux.
cause-not_a_server_seed = La graine du serveur ne fait pas 64 chiffres hexadécimaux.
cause-not_a_commitment = L’engagement ne fait pas 64 chiffres hexadécimaux.
cause-seed_too_long = Une graine peut faire { $most } octets, et celle-ci en fait { $bytes }.
cause-not_a_deck =
    { $count ->
        [52] Une donne contient une fois chacune des 52 cartes.
       *[other] Une donne a 52 cartes, et celle-ci en a { $count }.
    }
deck-repeated =
    { $times ->
        [2] { $card } apparaît deux fois.
       *[other] { $card } apparaît { $times } fois.
    }
deck-missing = Il manque { $cards }.
deck-missing-many = Il manque { $count } cartes.

cause-unknown_form = Jackpeak ne connaît pas ce format de donne. Il lit le JSON de Solvitaire ou de lonelybot, les plateaux de PySolFC, Klondike-Solver, MinimalKlondike et sigoden/klondike, les 156 chiffres de Klondike-Solver, un dessin de TriPeaks et 52 cartes par colonnes ou par rangées. Les cartes d’un autre programme mises sur une seule ligne peuvent être lues comme une autre donne.
cause-no_deals = Aucune donne trouvée. Jackpeak lit le JSON de Solvitaire ou de lonelybot, les plateaux de PySolFC, Klondike-Solver, MinimalKlondike et sigoden/klondike, les 156 chiffres de Klondike-Solver, un dessin de TriPeaks et 52 cartes par colonnes ou par rangées.
cause-several_deals = Il y a là plusieurs donnes. Mettez chacune sur sa propre ligne.
cause-form_of_other_game =
    { $form ->
        [picture] C’est un dessin de TriPeaks. Choisissez d’abord ce jeu.
       *[other] C’est une donne de Klondike ou de Jackpot Vegas. Choisissez d’abord l’un de ces jeux.
    }
cause-lists_without_keys = Ces listes n’ont pas de nom : elles n’indiquent donc pas par quel bout on pioche. Donnez le fichier entier, tel que son programme l’a écrit.
cause-broken_json = Le JSON est incorrect à la ligne { $line }, ou une pile n’y est pas une liste de cartes.
cause-joined_board = Ce plateau PySolFC a perdu ses fins de ligne. Donnez-le tel qu’il a été écrit, une pile par ligne.
cause-card_count = Une donne a 52 cartes, inconnues comprises, et celle-ci en a { $count }.
cause-pile_count = Une table a 7 colonnes, et celle-ci en a { $count }.
cause-face_down_on_top = La colonne { $pile } a une carte cachée sur une carte visible.
cause-digit_count = Une donne en chiffres en compte 156, trois par carte, et celle-ci en a { $count }.
cause-not_card_digits = { $text } n’est pas une carte : il faut une valeur de 01 à 13, puis une famille de 1 à 4.
cause-picture_stock = Un dessin de TriPeaks a une carte de défausse sous ses pics, puis une pioche de 23.
cause-green_felt_number = Jackpeak ne lit pas les numéros de partie de Green Felt. Collez plutôt les cartes, ou saisissez la table dans « De l’aide pour toute partie ».
cause-columns_out_of_line = Les colonnes de ce plateau ont perdu leurs espaces. Collez-le tel qu’il a été écrit, avec ses lettres.
cause-unplayable_move = { $text } n’est pas un coup possible dans cette donne.
cause-passed_over = Ce texte ne contient aucune donne et a été ignoré.
cause-deal_in_comment = C’est un commentaire, donc sa donne a été ignorée.
cause-other_draw = Le texte prévoit de piocher par { $draw }, et vous avez choisi un autre jeu.
cause-line_too_long = La ligne { $line } est trop longue pour être une donne.
cause-too_many_bad_lines = La lecture s’est arrêtée après { $most } lignes de suite qui ne sont pas des donnes.
cause-too_many_empty_lines = La lecture s’est arrêtée après { $most } lignes vides.

cause-nothing_to_undo = Il n’y a rien à annuler.
cause-undo_too_far = Seul le dernier coup peut être annulé, et seulement s’il n’a retourné aucune carte.
cause-no_undo = À TriPeaks, on ne peut annuler qu’à l’entraînement.
cause-too_many_steps =
    Cette partie a atteint sa limite de { $most } coups. Terminez-la pour en jouer une autre.
cause-stale_step = La partie a avancé entre-temps.
cause-paused = La partie est en pause.
cause-game_over = La partie est finie.
cause-not_over = La partie n’est pas encore finie.
cause-no_such_bet = { MONEY($pence) } ne fait pas partie des mises.
cause-no_such_limit = Un temps limite va de 1 à { $most } secondes, et non { $seconds }.
cause-no_such_amount = Un montant est en livres, de 0.01 à 1000000, par exemple 100 ou 2.50.
cause-low_balance = Une mise de { MONEY($bet) } dépasse votre solde de { MONEY($balance) }.
cause-refill_not_needed = La recharge sert quand la plus petite mise dépasse votre solde. Vous avez { MONEY($balance) }.
cause-no_player = Vous n’êtes pas connecté.
cause-no_game = Cette partie ne figure pas parmi les vôtres.
cause-unfinished_game = Terminez d’abord votre partie de { GAME($game) }.
cause-stale_commitment = Une autre partie a été distribuée entre-temps. Veuillez réessayer.
cause-key_reused = Il y a eu une confusion. Veuillez réessayer.
cause-bad_key = Un problème est survenu. Rechargez la page et réessayez.
cause-practice_only = C’est réservé aux parties d’entraînement.
cause-not_relaxable = Seul TriPeaks sans temps limite peut se jouer en mode détente.
cause-no_puzzle = Il n’y a pas d’exercice à ce coup.
cause-no_chores = Seuls Jackpot Vegas et Klondike ont des fondations.
cause-takes_no_limit = { GAME($game) } n’a pas de temps limite.
cause-takes_no_bet = { GAME($game) } se joue sans mise.
cause-takes_no_passes = { GAME($game) } ne laisse pas choisir le nombre de passages.
cause-passes_not_offered = Klondike ne se joue pas avec ce nombre de passages ({ $passes }).
cause-daily_takes_no_passes = La donne du jour n’a pas de limite de passages.
cause-passes_twice = Le nom du jeu et son nombre de passages ne correspondent pas.
cause-never_winnable = { GAME($game) } est toujours distribué au hasard.
cause-winnable_practice = Choisissez soit une partie gagnable qui compte, soit l’entraînement.
cause-not_a_marathon = Un marathon se joue à TriPeaks, et fixe lui-même ses donnes et ses temps.
cause-retry_of_other_game = Ce n’est pas une partie de { GAME($game) }.
cause-no_such_grade = Une donne est facile, moyenne ou difficile.
cause-not_a_date = Cette date n’a pas de donne du jour.
cause-day_not_begun = Ce jour n’a pas encore commencé. Vérifiez la date de cet appareil.
cause-page_size = Une page contient au plus { $most } lignes.
cause-no_winnable_deal = Aucune donne gagnable n’a été trouvée à temps. Veuillez réessayer.
cause-game_damaged = Cette partie est endommagée. Si elle était en cours, la mise éventuelle a été rendue.
cause-hints_off = Ici, les indices sont désactivés dans les parties avec mise.

cause-busy = Le serveur est occupé. Réessayez dans un instant.
cause-search_failed = Cela n’a pas marché. Veuillez réessayer.
cause-disk_full =
    { DOOR() ->
        [site] Ce navigateur n’a plus de place : cela n’a pas été enregistré. Libérez de l’espace sur l’appareil et réessayez.
       *[program] Le disque est plein. Rien n’a été modifié.
    }
cause-damaged = Les parties enregistrées sont endommagées. Rien n’a été modifié.
cause-unavailable = Vos parties sont inaccessibles pour le moment.
cause-storage_forbidden = Ce navigateur ne laisse pas Jackpeak conserver vos parties. Autorisez les données de site, ou quittez la navigation privée.
cause-data_too_new = Vos parties ont été enregistrées par une version plus récente de Jackpeak, et restent intactes. Rechargez pour obtenir cette version.
cause-malformed = Un problème est survenu. Rechargez la page et réessayez.
cause-not_found = Il n’y a rien à cette adresse.
cause-wrong_method = Un problème est survenu. Rechargez la page et réessayez.
cause-too_large = C’est trop gros pour être envoyé.
cause-too_slow = L’envoi a pris trop de temps. Veuillez réessayer.
cause-foreign = On ne peut pas jouer à Jackpeak à cette adresse.
cause-other_user = Ces parties appartiennent à un autre utilisateur de cet ordinateur. Lancez Jackpeak vous-même pour jouer les vôtres.
cause-needs_https = Ouvrez plutôt Jackpeak à l’adresse { $url }.
cause-rate_limited =
    { $seconds ->
        [one] Trop de demandes, trop vite. Réessayez dans { $seconds } seconde.
       *[other] Trop de demandes, trop vite. Réessayez dans { $seconds } secondes.
    }
cause-too_many_searches = Le coach doit souffler. Réessayez dans un instant.
cause-too_many_connections = Le serveur est plein pour le moment. Réessayez dans un instant.

cause-no_accounts = Ce Jackpeak est pour un seul joueur et n’a pas de comptes.
cause-other_player = Quelqu’un d’autre est maintenant connecté sur ce navigateur : rien n’a été fait.
cause-name_taken = Ce nom est déjà pris.
cause-name_looks_alike = Ce nom ressemble trop à « { $name } », qui joue déjà ici.
cause-already_named = Vous avez déjà un nom.
cause-wrong_password = Ce nom et ce mot de passe ne correspondent pas.
cause-name_length = Un nom compte de { $least } à { $most } caractères.
cause-password_length = Un mot de passe compte de { $least } à { $most } caractères.
cause-name_invisible = Un nom ne peut pas contenir de caractères invisibles.
cause-name_reserved = Ce nom est réservé. Choisissez-en un autre.
cause-name_no_letter = Un nom doit contenir une lettre ou un chiffre.
cause-not_named = Enregistrez d’abord un nom et un mot de passe.
cause-not_your_password = Ce n’est pas votre mot de passe.
cause-bad_link = Ce lien de connexion a déjà servi ou a expiré. Demandez-en un nouveau.

cause-save_too_large = Ce fichier est trop gros pour être une sauvegarde Jackpeak. Rien n’a été modifié.
cause-save_too_new = Ce fichier vient d’une version plus récente de Jackpeak. Faites la mise à jour pour le charger. Rien n’a été modifié.
cause-not_a_save = Ce fichier n’est pas une sauvegarde Jackpeak. Rien n’a été modifié.
cause-save_damaged = Cette sauvegarde est endommagée. Rien n’a été modifié.
cause-shared_house = Sur un serveur partagé, on ne peut ni charger un fichier ni repartir de zéro.
cause-moves_without_digits = Les coups après -M ne sont joués que si les chiffres de la donne sont sur la même ligne de commande.
