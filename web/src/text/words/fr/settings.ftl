settings-title = Réglages
settings-large = Grand et lisible
settings-large-note = Gros chiffres, gros texte et table unie.
settings-stock-below = Pioche en bas
settings-stock-below-note = Sous le pouce, sur un écran vertical.
settings-speed = Animation
settings-speed-name =
    { $speed ->
        [slow] Lente
        [fast] Rapide
        [off] Aucune
       *[normal] Normale
    }
settings-left-handed = Disposition pour gaucher
settings-left-handed-note = Inverse la table.
settings-sound = Son
settings-four-colour = Jeu à quatre couleurs
settings-four-colour-note = Deux teintes chaudes et deux froides.
settings-auto-flip = Retourner les cartes automatiquement
settings-auto-flip-note = Un retournement ne peut pas être annulé.
settings-auto-safe = Monter les cartes sans risque
settings-auto-safe-note = Celles dont le tableau n’a plus besoin.
settings-klondike-flip = Les cartes se retournent seules
settings-klondike-safe = Les cartes sans risque montent seules
settings-ask-marking = Demander avant qu’une annulation marque la partie « avec aide »
settings-practice = Entraînement
settings-light = Voyant « encore gagnable »
settings-light-note = Indique s’il reste une victoire possible.
settings-table = Table
settings-back = Dos des cartes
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
share-about = Il distribue les mêmes cartes, depuis le début.
share-copied = Lien copié.
share-by-hand = Le lien est sélectionné : copiez-le à la main.
share-local = Cette adresse ne s’ouvre que sur votre ordinateur. Un proche peut coller le lien dans la page Entraînement de son propre Jackpeak.
share-number = Numéro de donne
share-cards = Cartes
share-form = Format
share-copy-cards = Copier les cartes
share-cards-copied = Cartes copiées.
share-cards-by-hand = Les cartes sont sélectionnées : copiez-les à la main.
