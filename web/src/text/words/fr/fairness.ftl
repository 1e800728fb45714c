fair-title = Donnes équitables
fair-on-device = Ici, la maison est cet appareil. Il tire lui-même les cartes au hasard, et ses graines sont stockées dans ce navigateur, où quiconque l’utilise pourrait les lire. Un reçu vous montre donc qu’une donne n’a pas été changée, mais ne prouve rien à personne d’autre.
fair-commit = La maison s’engage
fair-commit-about = Elle tire une graine secrète et vous montre son empreinte SHA-256. Elle ne peut plus la changer sans que vous le voyiez.
fair-this-commitment = Engagement de cette partie
fair-next-commitment = Engagement de la prochaine donne
fair-cut = Vous coupez le jeu
fair-cut-about = Votre navigateur ajoute sa propre graine, et les deux ensemble décident du mélange.
fair-next-seed = Votre graine pour la prochaine donne
fair-type-seed = Saisir votre propre graine
fair-type-seed-note = Elle est gardée tant que vous ne la changez pas : la maison la connaît donc après une donne. Laissez vide pour une nouvelle graine aléatoire à chaque fois.
fair-check = Vous vérifiez
fair-check-about =
    { DOOR() ->
        [site] Après la partie, la maison révèle sa graine, et la page refait le mélange pour comparer. Les deux viennent du même site : pour un contrôle indépendant, lancez jackpeak verify sur le reçu.
       *[program] Après la partie, la maison révèle sa graine, et ce navigateur refait le mélange pour comparer. Cela prouve que la donne n’a pas été choisie. Cela ne cache pas les cartes à qui possède la base de données de la maison.
    }
fair-seed-too-long = Une graine peut faire { $most } octets, et celle-ci en fait { $bytes } : elle n’est pas utilisée.
fair-empty = (vide)

receipt-save = Enregistrer le reçu
receipt-checking = Vérification du reçu…
receipt-practice = Ce reçu n’a pas de graines à vérifier, car une donne d’entraînement est choisie et n’a rien de secret.
receipt-deal = Donne
receipt-failed = Ce reçu échoue à la vérification
receipt-partly = Le mélange correspond au reçu
receipt-fair = Donne équitable, vérifiée dans ce navigateur
receipt-commitment = Engagement
receipt-server-seed = Graine de la maison
receipt-client-seed = Votre graine
receipt-open = Vérifier un reçu enregistré
receipt-too-large = { $file } dépasse 1 Mo : c’est trop pour un reçu.
receipt-unsealed = { $file } n’est pas le reçu d’une vraie partie : il y manque l’engagement, une graine ou la donne.
receipt-not-json = { $file } n’est pas un reçu : ce n’est pas du JSON lisible.
receipt-no-seeds = Ce reçu échoue à la vérification. La maison n’y a pas mis les graines.
receipt-verify = Avec le fichier, <b>jackpeak verify</b> vérifie les coups et le paiement sans la maison.
receipt-by-browser = Vérifié dans ce navigateur
receipt-by-house = Vérifié par la maison
receipt-by-nobody = Non vérifié

receipt-bad-seed = La graine de la maison ne fait pas 64 chiffres hexadécimaux.
receipt-commitment-shown = L’engagement est celui qui a été montré avant la donne.
receipt-commitment-not-shown = L’engagement n’est pas celui qui a été montré avant la donne.
receipt-seed-sent = Votre graine est celle que ce navigateur a envoyée.
receipt-seed-not-sent = Votre graine n’est pas celle que ce navigateur a envoyée.
receipt-no-pledge = Ce navigateur n’a pas trace de ce qui a été montré avant la donne.
receipt-seed-matches = La graine de la maison correspond à son engagement.
receipt-seed-differs = La graine de la maison ne correspond pas à son engagement.
receipt-shuffle-matches = Les deux graines produisent cette donne.
receipt-shuffle-differs = Les deux graines ne produisent pas cette donne.
receipt-cards-differ = On vous a montré des cartes qui ne correspondent pas à cette donne.
receipt-cards-match =
    { $cards ->
        [one] Cette donne contient, à sa place, { $cards } carte vue ici.
       *[other] Cette donne contient les { $cards } cartes vues ici, chacune à sa place.
    }
receipt-as-recorded = Les coups, la mise et le paiement sont ceux que la maison a enregistrés pour cette partie.
receipt-not-as-recorded = Les coups, la mise ou le paiement ne sont pas ceux que la maison a enregistrés pour cette partie.
receipt-unreadable = Les coups et le paiement n’ont pas été vérifiés : ils manquent au reçu, ou sont illisibles.
receipt-house-silent = Les coups et le paiement n’ont pas été vérifiés.
