settings-title = Réglages
settings-large = Grand et lisible
settings-large-note = Grandes cartes, gros texte et tapis uni.
settings-stock-below = Pioche en bas
settings-stock-below-note = Sur un écran vertical.
settings-speed = Animation
settings-speed-name =
    { $speed ->
        [slow] Lente
        [fast] Rapide
        [off] Aucune
       *[normal] Normale
    }
settings-left-handed = Disposition pour gaucher
settings-sound = Son
settings-play = En jeu
settings-tap-to-place = Toucher la carte, puis sa place
settings-four-colour = Jeu à quatre couleurs
settings-auto-flip = Retourner les cartes automatiquement
settings-auto-safe = Monter les cartes sans risque aux fondations
settings-klondike-figures = Afficher les points et le chrono
settings-warn-undo = Prévenir si annuler compte comme une aide
settings-table = Table
settings-back = Dos des cartes
settings-faces = Face des cartes
settings-faces-name =
    { $faces ->
        [picture] Classique
        [clear] Lisible
       *[auto] Auto
    }
settings-look =
    { $name ->
        [emerald] émeraude
        [midnight] nuit
        [claret] bordeaux
        [slate] ardoise
        [peaks] pics
        [deco] déco
        [lattice] treillis
       *[sunburst] soleil
    }

language-title = Langue
language-of-browser = Celle du navigateur
language-about = Les traductions sont faites par un modèle de langage, et aucun locuteur natif ne les a relues. Pour en corriger ou en ajouter une, voyez <b>docs/languages.md</b> dans les sources de Jackpeak.
language-failed = Cette langue n’a pas pu être chargée. La première fois, il faut une connexion, et un navigateur qui garde les données de site.

share-title = Partager cette donne
share-link = Lien
share-copy = Copier
share-about = Qui l’ouvre reçoit les mêmes cartes.
share-copied = Lien copié.
share-by-hand = Le lien est sélectionné : copiez-le à la main.
share-local = Cette adresse ne s’ouvre que sur votre ordinateur. Un proche peut coller le lien dans la page Entraînement de son propre Jackpeak.
share-more = Autres façons de partager
share-number = Numéro de donne
share-cards = Cartes
share-form = Format
share-copy-cards = Copier les cartes
share-cards-copied = Cartes copiées.
share-cards-by-hand = Les cartes sont sélectionnées : copiez-les à la main.
