app-refused = Jackpeak ne peut pas vous accueillir pour le moment
app-no-cookies = Jackpeak a besoin d’un cookie pour retrouver vos parties. Autorisez les cookies pour ce site, puis rechargez.
app-missing = Cette page n’existe pas
app-missing-detail = L’adresse contient peut-être une faute.
app-broken = Cette page n’a pas pu être chargée
app-broken-detail =
    { DOOR() ->
        [site] Vérifiez votre connexion, puis rechargez.
       *[program] Vérifiez que Jackpeak est lancé, puis rechargez.
    }

screen-main = Menu principal
screen-play = Jouer
screen-practice = S’entraîner
screen-history = Historique
screen-statistics = Stats
screen-scores = Classement
screen-statement = Relevé
screen-balance = Solde
screen-account = Compte
screen-settings = Réglages
screen-draw = Cartes piochées au Klondike
screen-passes = Passages de la pioche
screen-any-passes = Passages illimités
screen-deal = Type de donne
screen-deal-name =
    { $grade ->
        [easy] Gagnable : facile
        [medium] Gagnable : moyenne
        [hard] Gagnable : difficile
       *[none] Donne au hasard
    }
screen-limit = Temps limite
screen-relaxed = Détente
screen-title = { $title } · Jackpeak

lobby-title = Choisissez un jeu
lobby-out-of-money = Vous n’avez plus d’argent fictif.
lobby-tripeaks = Trois pics contre la montre
lobby-vegas = Un passage. Chaque carte paie.
lobby-klondike = Le classique, à votre rythme.
lobby-choose-klondike = Changer le type de partie
lobby-jackpot = Jackpot
lobby-play-money = Argent fictif : ni achat ni retrait possible.
lobby-fair-deals = Donnes équitables
lobby-credits = Crédits
lobby-refill = Recevoir { MONEY($pence) }
lobby-resume-practice = Reprendre l’entraînement : { GAME($game) }
lobby-waiting = Votre partie vous attend
lobby-play = Jouer
lobby-resume = Reprendre
lobby-play-game = Jouer à { GAME($game) }
lobby-resume-game = Reprendre { GAME($game) }
lobby-play-named = Jouer au { $name }
lobby-resume-named = Reprendre : { $name }
lobby-daily-place = { PLACE($place) } sur { $players }
lobby-play-daily = Jouer la donne du jour : { GAME($game) }
lobby-winners = Gagnants du jackpot
lobby-won-with-hints = { $day }, avec indices
lobby-no-winners = Personne pour l’instant. Gagnez à Jackpot Vegas, et il est à vous.

welcome-rules = Règles
welcome-scores = Classement
welcome-play = Jouer
welcome-resume = Reprendre
welcome-waiting = Votre partie vous attend
welcome-lobby = Accueil
welcome-practice = Entraînement
